"""The path to a goal that is more than one turn away."""
