"""Builds the game that needs no Python, for Linux or Windows: `python -m tools.standalone`."""
