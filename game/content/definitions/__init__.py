"""Checked, frozen definitions: all that the rest of the game knows of units, rules and levels."""
