"""The screen of a Conquest: its map, its battles and its ransoms."""
