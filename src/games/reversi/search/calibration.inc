// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000, then the ratings of easy, hard
// and Skill 1 to 5.
{{83, 170, 242, 299, 355, 421, 496, 576, 688, 804, 927, 1129, 1340, 1571}, {160, 1460, 2070, 2240, 2330, 2570, 2690}},  // reversi
