// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000, then the ratings of easy, hard
// and Skill 1 to 5.
{{78, 176, 248, 308, 357, 413, 505, 585, 691, 795, 916, 1114, 1319, 1550}, {160, 1480, 2050, 2230, 2400, 2550, 2740}},  // reversi
