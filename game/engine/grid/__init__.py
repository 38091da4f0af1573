"""Tiles, movement costs and floods. Nothing here knows of units or rules."""
