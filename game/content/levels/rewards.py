"""What a campaign's rewards do to a mission: recruits join, and units get better stats."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.content.definitions.campaigns import Reward
from game.content.definitions.fields import MAX_STAT, Pos
from game.content.definitions.scenario import Placement
from game.content.definitions.types import Level, UnitType
from game.content.faults import Fault, OptionError
from game.content.forms.scenario_forms import UnitEntry
from game.content.levels.campaign_files import Campaign
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import quoted

REWARDS = "rewards"  # the option that names them
_PERCENTS = ("armor", "evasion", "critical_chance")
_AROUND = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))


def chosen_rewards(campaign: Campaign | None, mission: str, given: object) -> dict[str, Reward]:
    """From the option's value, in the campaign's order. Raises OptionError."""
    names = given if isinstance(given, list | tuple) else str(given).strip("[] ").replace('"', "").split(",")
    offered, keys = campaign.offered_before(mission) if campaign else {}, set[str]()
    for name in filter(None, (str(each).strip() for each in names)):
        if not (key := recognize(name, offered)):
            hint = suggest_or_list(name, offered) if offered else ""
            raise OptionError(Fault(None, None, f"no reward {quoted(name)} is won before this level{hint}"))
        keys.add(key)
    return {key: reward for key, reward in offered.items() if key in keys}


def recruits_for(level: Level, rewards: Mapping[str, Reward], types: Mapping[str, str]) -> list[UnitEntry]:
    """On the free tiles of the start zone, and then on the nearest ones; as many as there is room for."""
    recruits = (dict(each.recruit) | {"type": types[key]} for key, each in rewards.items() if each.recruit)
    tiles = _free_tiles(level)
    return [
        UnitEntry.model_validate(each | {"side": 1, "at": tile})
        for each, tile in zip(recruits, tiles, strict=False)
    ]


def with_bonuses(level: Level, rewards: Mapping[str, Reward]) -> Level:
    """A unit that gains something gets a type of its own, whose id ends in that of its plain type."""
    kinds, numbers = dict(level.unit_types), dict[tuple[str, ...], int]()

    def raised(placed: Placement) -> Placement:
        kind = level.unit_types[placed.type]
        tags = kind.all_tags.union(placed.tags)
        keys = tuple(key for key, each in rewards.items() if each.add and (not each.to or each.to in tags))
        if placed.side != 1 or not keys:
            return placed
        type_id = f"veteran-{numbers.setdefault(keys, len(numbers) + 1)}/{kind.id}"
        kinds[type_id] = _with_more(kind, [rewards[key] for key in keys]).model_copy(update={"id": type_id})
        return placed.model_copy(update={"type": type_id})

    placements = tuple(map(raised, level.placements))
    events = tuple(each.model_copy(update={"spawn": tuple(map(raised, each.spawn))}) for each in level.events)
    changes = {"placements": placements, "events": events, "unit_types": kinds, REWARDS: tuple(rewards)}
    return level.model_copy(update=changes)


def _with_more(kind: UnitType, rewards: list[Reward]) -> UnitType:
    added = sum((Counter(reward.add) for reward in rewards), Counter[str]())
    most = dict.fromkeys(_PERCENTS, 100)
    stats = {key: min(getattr(kind, key) + more, most.get(key, MAX_STAT)) for key, more in added.items()}
    return kind.model_copy(update=stats)


def _free_tiles(level: Level) -> Iterator[Pos]:
    taken = {each.pos for each in level.placements} | {tile for goal in level.goals for tile in goal.reach}
    ground = {letter for letter, terrain in level.terrains.items() if terrain.cost_for(set()) is None}
    queue = list(level.start or (each.pos for each in level.placements if each.side == 1))
    seen = set(queue)
    for x, y in queue:  # which grows on the way
        if level.is_floor((x, y)) and level.terrain[y][x] not in ground:
            if (x, y) not in taken:
                yield x, y
            around = [tile for dx, dy in _AROUND if (tile := (x + dx, y + dy)) not in seen]
            seen.update(around)
            queue += around
