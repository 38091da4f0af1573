"""Builds compiled wheels for every supported system and Python, from Linux: `python -m tools.wheels`."""
