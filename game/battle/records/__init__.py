"""A game's past: snapshots of its state, the steps between them, and the checks of those from a file."""
