"""Small battles, drawn as text."""

from game.battle import Battle
from game.content import FLOOR, WALL, Abilities, Level, Library, Options, Placement, UnitType

OWN_TYPES = {kind.symbol: kind for kind in Library().unit_types.values() if kind.cost is None}


def unit_type(symbol, *, like="M", abilities=None, **stats):
    """A new type: one of the game's own, with changes."""
    changes = {"id": f"type-{symbol}", "symbol": symbol, **stats}
    if abilities is not None:
        changes["abilities"] = Abilities.model_validate(abilities)
    return UnitType(**{**dict(OWN_TYPES[like]), **changes})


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
