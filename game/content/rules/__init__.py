"""Reads unit, race, ability, status and terrain files, and checks their rules."""
