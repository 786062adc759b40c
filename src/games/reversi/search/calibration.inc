// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000, then the ratings of easy, hard
// and Skill 1 to 5.
{{0, 80, 160, 240, 320, 400, 480, 560, 640, 720, 800, 880, 950, 1020}, {400, 1500, 2100, 2300, 2500, 2700, 2800}},  // reversi
