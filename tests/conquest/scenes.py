"""Small Conquests, drawn as text."""

from game.battle.records.history import History
from game.conquest import Army, Conquest, Warrior
from game.content import Library
from tests.released.games import MOD

LIBRARY = Library()
# The release's warriors, so that tuning the game's own changes no story that is told with their numbers.
RELEASED = Library([MOD])


def scene(
    picture,
    armies=None,
    *,
    gold=(100, 100),
    owners=(),
    races=("humans", "orcs"),
    seed=1,
    options=(),
    types=(),
):
    """`/` separates rows. `armies` is {cell: "knight militia:5"}, with a health after the colon.

    An army belongs to the side whose race has its warriors. `types` replace those with their ids.
    """
    level = RELEASED.level("two-castles", {"races": races, **dict(options)})
    kinds = level.unit_types | {kind.id: kind for kind in types}
    level = level.model_copy(update={"terrain": tuple(picture.split("/")), "unit_types": kinds})
    conquest = Conquest(level, seed)
    state = conquest.state
    state.gold, state.owners = dict(zip((1, 2), gold, strict=True)), dict(owners)
    for pos, names in (armies or {}).items():
        warriors = []
        for name, _, health in (word.partition(":") for word in names.split()):
            kind = level.unit_types[name]
            state.hired += 1
            warriors.append(Warrior.of(kind, state.hired, int(health or kind.max_health)))
        state.founded += 1
        side = 1 if warriors[0].type in state.races[1].warriors else 2
        state.armies[state.founded] = Army(state.founded, side, pos, tuple(warriors))
    conquest.history = History(conquest.snapshot())
    return conquest


def roster(conquest, pos):
    return " ".join(f"{warrior.type}:{warrior.health}" for warrior in conquest.army_at(pos).warriors)


def next_round(conquest, rounds=1):
    """Both sides end their turns. Returns the events of the last."""
    for _ in range(2 * rounds):
        events = conquest.end_turn()
    return events


def strike(conquest, place=0):
    """The warrior on turn strikes the living enemy at this place in the row."""
    battle = conquest.battle
    enemies = [unit for unit in battle.units if unit.side != conquest.side]
    return conquest.order(battle.active.pos, enemies[place].pos)


def fight(conquest, pos, goal):
    """An attack in which everyone strikes the first living enemy."""
    events = conquest.order(pos, goal)
    while conquest.phase == "battle":
        events = events + strike(conquest)
    return events


def settle(conquest, gold):
    conquest.offer_ransom(gold)
    return conquest.accept_ransom()
