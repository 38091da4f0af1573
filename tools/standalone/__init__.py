"""Builds a Linux game that needs no Python: `python -m tools.standalone`."""
