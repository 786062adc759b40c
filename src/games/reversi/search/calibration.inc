// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000, then the ratings of easy, hard
// and Skill 1 to 5.
{{96, 184, 247, 305, 357, 415, 498, 581, 696, 808, 900, 1068, 1266, 1497}, {120, 1430, 2080, 2210, 2340, 2570, 2700}},  // reversi
