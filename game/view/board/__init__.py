"""What every screen with a 3D board shares, whether or not a game is played on it."""
