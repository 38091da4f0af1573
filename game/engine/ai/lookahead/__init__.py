"""The search of the normal and hard AIs: plans for a whole turn, judged by playouts."""
