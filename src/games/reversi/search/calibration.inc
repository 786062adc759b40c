// Written by scripts/calibrate: the dial for the ratings 400, 600, ... 3000.
{0, 80, 160, 240, 320, 400, 480, 560, 640, 720, 800, 880, 950, 1020},  // reversi
