"""Questions that change nothing: which order reaches a goal, and who could attack where."""
