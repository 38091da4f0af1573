"""The screens and dialogs outside a game."""
