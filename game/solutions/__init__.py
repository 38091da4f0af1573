"""Finds wins for side 1, proves that they still hold, and measures a player's own against them."""
