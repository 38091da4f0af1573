"""The puzzles: the screen that offers them, and that on which one is played."""
