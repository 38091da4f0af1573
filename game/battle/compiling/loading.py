"""From a level's definitions to the engine's state: the one place where a battle's buffers are made."""

from game.battle.compiling.rulebook import Rulebook
from game.battle.values import Duel
from game.content import WALL, Level
from game.engine.engine import Engine
from game.engine.grid.board import Board
from game.engine.model.state import State
from game.engine.model.unit import Unit
from game.engine.model.words import TURN_START


def engine_seed(seed: int) -> int:
    """Any whole number, cut down to what the engine can hold."""
    return seed & (2**63 - 1)


def load_engine(
    level: Level, seed: int = 0, duel: Duel | None = None, book: Rulebook | None = None, opens: bool = True
) -> Engine:
    """An engine at the start of the level's first turn; or, unless it `opens`, just before that."""
    book = book or Rulebook(level, duel)
    tiles = "".join(level.terrain)
    walls = _bytes_of(tiles, {WALL: 1})
    terrain = _bytes_of(tiles, {letter: number for number, letter in enumerate(level.terrains, 1)})
    board = Board(level.width, level.height, walls, level.options.cut_corners, terrain)
    state = State(board, book.rules, book.kinds, [_unit(book, number) for number in range(len(book.roster))])
    for unit in state.units[: len(level.placements)]:
        if duel:
            unit.health = duel.healths[unit.id]
        state.place(unit, unit.origin.tile)
    state.seed(engine_seed(seed))
    engine = Engine(state)
    if book.rules.moments & TURN_START:
        engine.unopened = state.duplicate()
    if opens:
        engine.referee.open_battle()
    return engine


def _unit(book: Rulebook, number: int) -> Unit:
    unit = Unit(number, book.kinds[book.kind_numbers[number]], book.roster[number].side, book.rules)
    unit.origin = book.origins[number]
    (unit.reset if book.roster[number].is_placed else unit.put_in_reserve)()
    return unit


def _bytes_of(tiles: str, numbers: dict[str, int]) -> bytes:
    """One for each tile, and 0 for a letter that has no number; none at all if no letter has one."""
    return (
        tiles.translate({ord(letter): numbers.get(letter, 0) for letter in set(tiles)}).encode()
        if numbers
        else b""
    )
