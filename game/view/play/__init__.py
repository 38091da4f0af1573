"""What the screens of all three games share: seats, playback, the log and the menus."""
