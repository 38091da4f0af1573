"""The save format: a game to bytes and back, and the migrations from older formats."""
