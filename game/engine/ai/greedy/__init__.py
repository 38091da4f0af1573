"""The greedy policy of the normal and hard AIs: the best move for one unit, with no search."""
