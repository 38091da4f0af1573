"""Which mods there are, what lies in each, and which of their files an id means."""
