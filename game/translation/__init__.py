"""The window's other languages: gettext catalogues of the game and of its mods."""
