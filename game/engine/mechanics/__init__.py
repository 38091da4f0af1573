"""The rules at work. `referee.py` checks and applies every order."""
