"""Every unit that a battle can ever have, by id: those placed, those that events bring, and the summoned."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.content.definitions.fields import Pos, Side
from game.content.definitions.scenario import LevelEvent, Placement, Terrain, Traits
from game.content.definitions.vocabulary import Body, Rules
from game.content.user_text import quoted

MAX_UNITS = 2_000
SUMMONING_DEPTH = 3  # what is summoned may summon, and so on, this many times
_PLAIN = Traits.model_construct()


class Recruit(NamedTuple):
    type: str
    side: Side
    pos: Pos | None  # None for one that is summoned
    traits: Traits
    event: int | None = None  # that brings it
    summoner: int | None = None

    @property
    def is_placed(self) -> bool:
        return self.event is None and self.summoner is None


def summons_of(bodies: Iterable[Body]) -> dict[str, int]:
    """How many of each type may live at once."""
    limits: dict[str, int] = {}
    for effect in (effect for body in bodies for effect in body.effects()):
        if effect.summon:
            limits[effect.summon] = max(effect.limit, limits.get(effect.summon, 0))
    return limits


def draw_up(
    placements: Sequence[Placement],
    events: Sequence[LevelEvent],
    kinds: Mapping[str, Rules],
    terrains: Iterable[Terrain],
) -> list[Recruit]:
    """Raises ValueError if a type is missing, or there would be too many."""
    roster = [Recruit(each.type, each.side, each.pos, each) for each in placements]
    for number, event in enumerate(events):
        roster += [Recruit(each.type, each.side, each.pos, each, number) for each in event.spawn]
    statuses = [status for kind in kinds.values() for status in kind.statuses.values()]
    lent = summons_of([*statuses, *(body for terrain in terrains for body in terrain.bodies)])
    own = {key: summons_of(kind.parts) for key, kind in kinds.items()}
    first = 0
    for depth in range(SUMMONING_DEPTH + 1):
        summoners, first = range(first, len(roster)), len(roster)
        for number in summoners:
            key, side = roster[number][:2]
            if key not in kinds:
                raise ValueError(f"the unit type {quoted(key)} is not defined")
            limits = {} if depth == SUMMONING_DEPTH else own[key] if depth else lent | own[key]
            for summoned, limit in limits.items():
                roster += [Recruit(summoned, side, None, _PLAIN, summoner=number)] * limit
            if len(roster) > MAX_UNITS:
                raise ValueError(
                    f"a level may have at most {MAX_UNITS:,} units, with all that can be summoned or spawned"
                )
    return roster
