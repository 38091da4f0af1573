"""Reads level, campaign and solution files, and checks that they can be played."""
