"""The code that draws every icon and builds every model. `python -m tools.art` rewrites them."""
