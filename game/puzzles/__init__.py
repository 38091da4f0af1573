"""Puzzles: levels that are to be won in one turn, with no dice, each proven by an exact solver."""
