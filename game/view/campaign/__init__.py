"""A campaign between its missions."""
