"""The screen of a battle."""
