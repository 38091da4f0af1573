"""Programs for working on the game; none of them is installed with it."""
