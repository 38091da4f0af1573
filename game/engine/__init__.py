"""The battle engine. Its layers, lowest first: grid, model, paths, mechanics, planning and ai.
Every buffer is sized when a level loads, and nothing here allocates after that. Results stay in those
buffers and are good until the next call. docs/architecture.md lists what the compiler would allocate for.
"""

from game.engine.native import choose_engine

COMPILED = choose_engine()
