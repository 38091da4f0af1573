"""How much a level's rules could do in one round. Every chain ends, but one could be too long to wait for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import Action, Body, Owner, Passive, Rules
from game.content.user_text import quoted

MAX_EFFECTS = 250_000  # in one round
IN_A_FIGHT = 12  # of Conquest: two full armies
_LOOKS_PER_EFFECT = 100  # looking at a unit for a condition is this much quicker
_OF_A_BLOW = ("hits", "is_hit", "kills", "dies")


def check_workload(kinds: Mapping[str, Rules], terrains: Iterable[Terrain], roster: Sequence[str]) -> None:
    """`roster` has each unit's type. Any unit is taken to have every status and to stand on every terrain."""
    crowd, grounds = len(roster), list(terrains)
    owners: list[Owner] = [*kinds.values(), *grounds]
    lent: list[Body] = list(grounds)
    for status in (status for owner in owners for status in owner.statuses.values()):
        lent += [status] * (status not in lent)
    answer = _passives(lent, crowd, _OF_A_BLOW)
    answer += max((_passives(kind.parts, crowd, _OF_A_BLOW) for kind in kinds.values()), default=0)
    lent_passives, lent_action = _passives(lent, crowd), _busiest_action(lent, crowd, answer)
    loads = Counter[str]()
    for key, count in Counter(roster).items():
        action = max(_busiest_action(kinds[key].parts, crowd, answer), lent_action)
        loads[key] = count * (action + lent_passives + _passives(kinds[key].parts, crowd))
    if loads.total() > MAX_EFFECTS:
        raise ValueError(
            f"the rules of this level could have {loads.total():,} effects in one round, above all those of "
            f"{quoted(loads.most_common(1)[0][0])}, and the most is {MAX_EFFECTS:,}; "
            'use fewer units or "uses", or a smaller "area" or "within"'
        )


def check_fights(warriors: Mapping[str, Rules]) -> None:
    for key in warriors:
        check_workload(warriors, (), [key] * IN_A_FIGHT)


def _busiest_action(bodies: Iterable[Body], crowd: int, answer: int) -> int:
    """`answer` is the most that one blow sets off."""
    return max((_action(each, crowd, answer) for body in bodies for each in body.actions.values()), default=0)


def _action(rule: Action, crowd: int, answer: int) -> int:
    """One effect for each target, or for each paid use, is free, as the released abilities have no bound."""
    targets = _units_within(None if rule.area == "all" else rule.area, crowd)
    free = max(targets, rule.most_uses if rule.cost else 1)
    return max(0, rule.most_uses * targets * (len(rule.do) + answer) - free)


def _passives(bodies: Iterable[Body], crowd: int, moments: Sequence[str] = ()) -> int:
    rules = (rule for body in bodies for rule in body.passives)
    return sum(_passive(rule, crowd) for rule in rules if not moments or rule.on in moments)


def _passive(rule: Passive, crowd: int) -> int:
    if rule.to is None:
        return len(rule.do)
    searches = sum(len(condition.searches) for condition in rule.conditions())
    return _units_within(rule.within, crowd) * (len(rule.do) + searches * crowd // _LOOKS_PER_EFFECT)


def _units_within(distance: int | None, crowd: int) -> int:
    """At the most."""
    return crowd if distance is None else min(crowd, (2 * (distance // 5) + 1) ** 2)
