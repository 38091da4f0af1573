"""From a level's definitions to the engine's state: the one place where a battle's buffers are made."""

from game.battle.rulebook import Rulebook
from game.battle.values import Duel
from game.content import WALL, Level
from game.engine.board import Board
from game.engine.engine import Engine
from game.engine.state import State
from game.engine.unit import Unit

_WALL_BYTES = bytes(int(code == ord(WALL)) for code in range(256))


def engine_seed(seed: int) -> int:
    """Any whole number, cut down to what the engine can hold."""
    return seed & (2**63 - 1)


def load_engine(
    level: Level, seed: int = 0, duel: Duel | None = None, book: Rulebook | None = None
) -> Engine:
    """An engine at the start of the level's first turn."""
    book = book or Rulebook(level, duel)
    walls = "".join(level.terrain).encode().translate(_WALL_BYTES)
    board = Board(level.width, level.height, walls, level.options.cut_corners)
    kinds = dict(zip(level.unit_types, book.kinds, strict=True))
    units = [
        Unit(number, kinds[each.type], each.side, book.rules) for number, each in enumerate(level.placements)
    ]
    state = State(board, book.rules, book.kinds, units)
    for unit, placed in zip(units, level.placements, strict=True):
        if duel:
            unit.health = duel.healths[unit.id]
        state.place(unit, board.tile(*placed.pos))
    state.seed(engine_seed(seed))
    engine = Engine(state)
    engine.referee.open_battle()
    return engine
