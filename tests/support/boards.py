"""Small battles, drawn as text."""

from game.battle import Battle, IllegalOrder
from game.content import FLOOR, WALL, Level, Library, Options, Placement, unit_type_from

LIBRARY = Library()
OWN_TYPES = {kind.symbol: kind for kind in LIBRARY.unit_types.values() if kind.cost is None}


def unit_type(symbol, *, like="M", **keys):
    """A new type: one of the game's own, with these keys of a unit file in place of its own."""
    keys = {key: value for key, value in keys.items() if value is not None or key != "abilities"}
    return unit_type_from({"id": f"type-{symbol}", "symbol": symbol, **keys}, LIBRARY, like=OWN_TYPES[like])


def level(picture, *, types=(), **options):
    """`/` separates rows, `*` is a wall, and upper case is side 1."""
    rows = picture.split("/")
    kinds = OWN_TYPES | {kind.symbol: kind for kind in types}
    placements = tuple(
        Placement(type=kinds[char.upper()].id, side=1 if char.isupper() else 2, pos=(x, y))
        for y, row in enumerate(rows)
        for x, char in enumerate(row)
        if char.isalpha()
    )
    return Level(
        id="board",
        name="Board",
        terrain=tuple("".join(WALL if char == WALL else FLOOR for char in row) for row in rows),
        placements=placements,
        unit_types={kinds[char].id: kinds[char] for char in sorted(set(picture.upper())) if char.isalpha()},
        options=Options(**options),
    )


def board(picture, *, seed=1, **details):
    return Battle(level(picture, **details), seed)


def log(events):
    return [str(event) for event in events]


def picture_of(battle):
    return str(battle).replace("\n", "/")


def drawn(battle, tiles):
    """The board as a picture, with `x` on these tiles."""
    rows = enumerate(str(battle).splitlines())
    return "/".join(
        "".join("x" if (x, y) in tiles else char for x, char in enumerate(row)) for y, row in rows
    )


def refusal(call, *arguments):
    """Why one of a battle's methods refuses, having changed nothing."""
    battle = call.__self__
    before = battle.digest(), battle.events
    try:
        call(*arguments)
    except IllegalOrder as error:
        assert (battle.digest(), battle.events) == before
        return error.reason
    raise AssertionError("the order was accepted")


def play_out(battle):
    while not battle.over:
        battle.play_ai("easy")
    return battle


def battle_level_ids():
    """The game's own levels that are battles."""
    library = Library()
    return [name for name in library.level_ids if library.level(name).mode == "battle"]
