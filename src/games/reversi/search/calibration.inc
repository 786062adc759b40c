// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000, then the ratings of easy, hard
// and Skill 1 to 5.
{{65, 150, 230, 300, 357, 417, 486, 560, 655, 770, 870, 1000, 1160, 1350}, {400, 1500, 2100, 2300, 2500, 2700, 2800}},  // reversi
