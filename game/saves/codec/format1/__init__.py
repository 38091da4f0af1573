"""Format 1, frozen: its shapes, its five abilities, and the way from it to format 2."""
