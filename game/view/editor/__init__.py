"""The level editor's screen."""
