"""Small battles, drawn as text."""

from game.battle import Battle, IllegalOrder
from game.content import FLOOR, WALL, Level, Library, Options, Placement
from game.content.definitions.summons import summoned_by
from game.content.faults import Report
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import ScenarioForm, in_reading_order
from tests.support.plain_units import terrain_from, unit_type_from

LIBRARY = Library()
OWN_TYPES = {kind.symbol: kind for kind in LIBRARY.unit_types.values() if kind.cost is None}
OWN_TERRAINS = {each.symbol: each for each in LIBRARY.terrains.values()}


def unit_type(symbol, *, like="M", **keys):
    """A new type: one of the game's own, with these keys of a unit file in place of its own."""
    keys = {key: value for key, value in keys.items() if value is not None or key != "abilities"}
    return unit_type_from({"id": f"type-{symbol}", "symbol": symbol, **keys}, LIBRARY, like=OWN_TYPES[like])


def terrain(terrain_id, symbol, **keys):
    """A new terrain, from the keys of a terrain file."""
    return terrain_from(terrain_id, {"symbol": symbol, **keys}, LIBRARY)


def level(picture, *, types=(), terrains=(), units=(), goals=(), events=(), side_names=None, **options):
    """`/` separates rows, `*` is a wall, and upper case is side 1. Terrain is `% ~ = ^ +`, or of `terrains`.

    `units`, `goals` and `events` are tables as a level file has them. A unit's type is an id or a symbol.
    """
    rows = picture.split("/")
    ground = OWN_TERRAINS | {each.symbol: each for each in terrains}
    ground = {char: each for char, each in ground.items() if char in picture}
    by_symbol = OWN_TYPES | {kind.symbol: kind for kind in types}
    by_id = LIBRARY.unit_types | {kind.id: kind for kind in types}
    given = {"units": units, "goals": goals, "events": events, "side_names": side_names}
    given |= {"start": options.pop("start")} if "start" in options else {}
    answers = FormValues(ScenarioForm, given, Report(None))
    form = answers.fill(ScenarioForm)
    answers.report.raise_errors()

    def type_of(name):
        return (by_id.get(name) or by_symbol[name]).id

    placements = [entry.placed(type_of) for entry in form.units] + [
        Placement(type=by_symbol[char.upper()].id, side=1 if char.isupper() else 2, pos=(x, y))
        for y, row in enumerate(rows)
        for x, char in enumerate(row)
        if char.isalpha() and char not in ground
    ]
    events = tuple(entry.event(type_of) for entry in form.events)
    drawn_types = [
        by_symbol[char.upper()]
        for char in sorted(set(picture) - set(ground), key=str.upper)
        if char.isalpha()
    ]
    kinds = {kind.id: kind for kind in drawn_types}
    needed = [each.type for each in (*placements, *(each for event in events for each in event.spawn))]
    needed += [name for owner in (*ground.values(), *kinds.values()) for name in summoned_by(owner)]
    for name in needed:
        if name not in kinds:
            kinds[name] = by_id[name]
            needed += summoned_by(kinds[name])
    return Level(
        id="board",
        name="Board",
        terrain=tuple(
            "".join(char if char == WALL or char in ground else FLOOR for char in row) for row in rows
        ),
        terrains=ground,
        placements=in_reading_order(placements),
        unit_types=kinds,
        goals=tuple(entry.goal() for entry in form.goals),
        events=events,
        side_names=form.side_names,
        start=tuple(form.start),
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
    """The game's own levels that are battles, but for the campaign's."""
    library = Library()
    return [name for name in library.single_levels if library.level(name).mode == "battle"]
