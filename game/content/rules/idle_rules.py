"""Finds the parts of a rule that are allowed, but by the way the game works come to nothing."""

from collections.abc import Iterator

from pydantic import BaseModel

from game.content.definitions.fields import DIAGONAL, STRAIGHT
from game.content.definitions.operands import split_amount
from game.content.definitions.vocabulary import MAX_USES, Action, Condition, Effect, Passive, Status
from game.content.forms.shapes import KeyPath
from game.content.user_text import quoted

Finding = tuple[KeyPath, str]
OF_THE_OTHER = ("other", "within", "within_tiles", "itself")
LONELY_MOMENTS = ("turn_start", "turn_end")
_LONELY_STATS = ("movement_speed", "attack_range")


def idle_parts(rule: BaseModel) -> Iterator[Finding]:
    if isinstance(rule, Condition | Passive) and rule.within is not None and rule.within < STRAIGHT:
        yield ("within",), _too_near("within", rule.within)
    if isinstance(rule, Action):
        yield from _of_aiming(rule)
        yield from _of_using(rule)
    if isinstance(rule, Action | Passive):
        yield from _of_effects(rule)
    if (
        isinstance(rule, Passive)
        and rule.to is None
        and (asked := next(other_party(rule.when, ("if",)), None))
    ):
        for stat in (
            each for each in _LONELY_STATS if each in rule.add | rule.percent | rule.times | rule.set
        ):
            cause = f"{stat} does not depend on whom a unit fights, so {quoted(asked[-1])} never holds for it"
            yield asked, f'{cause}; did you mean "any_enemy"?'
    if isinstance(rule, Status) and rule.skips_turn and rule.actions:
        yield (
            ("actions",),
            "with skips_turn = true its bearer can never use these actions; remove one of them",
        )
    if isinstance(rule, Effect) and rule.until and rule.turns != 1:
        yield ("turns",), '"until" ends this status, so "turns" does not count; remove one of them'


def other_party(condition: Condition | None, path: KeyPath) -> Iterator[KeyPath]:
    """The keys that ask about it."""
    if condition:
        yield from ((*path, key) for key in OF_THE_OTHER if getattr(condition, key) is not None)
        yield from other_party(condition.unless, (*path, "unless"))


def _too_near(key: str, distance: int) -> str:
    tiles = max(distance, 1)
    cure = f"for {tiles} tiles write {tiles * STRAIGHT}" if tiles > 1 else "for the eight neighbours write 7"
    return f"{key} = {distance} reaches no other tile: a step counts 5, or 7 diagonally; {cure}"


def _is_a_distance(number: int) -> bool:
    return any((number - diagonals) % STRAIGHT == 0 for diagonals in range(0, number + 1, DIAGONAL))


def _of_aiming(rule: Action) -> Iterator[Finding]:
    if isinstance(rule.area, int) and 0 < rule.area < STRAIGHT:
        yield ("area",), _too_near("area", rule.area)
    if rule.affects != "all" and "area" not in rule.model_fields_set and rule.target != "tile":
        yield ("affects",), '"affects" only narrows an area; add "area", or did you mean "target"?'
    if not rule.needs_target or rule.range is None or rule.range == "any":
        return
    least, most = rule.range if isinstance(rule.range, tuple) else (0, rule.range)
    if most < STRAIGHT and (most or rule.target == "enemy"):
        yield ("range",), _too_near("range", most)
    elif not any(map(_is_a_distance, range(least, most + 1))):
        yield (
            ("range",),
            f"no tile is from {least} to {most} away: a step counts 5, or 7 diagonally; widen it",
        )
    elif rule.when and rule.when.within is not None and rule.when.within < least:
        cause = f"a target is at least {least} away, so within = {rule.when.within} never holds"
        yield ("if", "within"), f"{cause}; raise it, or lower the range"


def _of_using(rule: Action) -> Iterator[Finding]:
    if rule.uses > MAX_USES:
        yield ("uses",), f"an action is used at most {MAX_USES:,} times in a turn; lower the number"
    for key in ("acted", "attacked"):
        if rule.when and getattr(rule.when, key):
            yield (
                ("if", key),
                f'a unit that has {key} has no action left; for several in a turn, write "uses"',
            )
    if rule.when and rule.when.itself and rule.target == "enemy" and rule.needs_target:
        yield ("if", "itself"), 'an enemy is never the unit itself; did you mean target = "self"?'


def _of_effects(rule: Action | Passive) -> Iterator[Finding]:
    has_dealt = isinstance(rule, Passive) and rule.on not in LONELY_MOMENTS
    verbs: set[str] = set()  # so far
    for index, effect in enumerate(rule.do):
        place: KeyPath = ("do", index)
        if effect.of == "dealt" and not split_amount(getattr(effect, effect.verb))[1]:
            yield place, 'of = "dealt" needs a share; write the amount like "50%"'
        elif effect.of == "dealt" and not has_dealt and "damage" not in verbs:
            yield (
                place,
                'no damage has been dealt by then, so this is a share of nothing; put a "damage" before it',
            )
        is_dead = _falls_on_the_dead(effect, rule)
        if is_dead and effect.verb not in ("revive", "summon") and "revive" not in verbs:
            cure = 'aim it with "to" or at = "other", or put' if isinstance(rule, Passive) else "put"
            yield place, f'{quoted(effect.verb)} does nothing to a fallen unit; {cure} a "revive" before it'
        if effect.verb == "revive" and not is_dead and effect.at != "other" and "damage" not in verbs:
            cure = 'a passive revives its bearer with on = "dies" and no "to"'
            yield place, f"this falls on the living, so it revives nobody; {cure}"
        verbs.add(effect.verb)


def _falls_on_the_dead(effect: Effect, rule: Action | Passive) -> bool:
    if isinstance(rule, Action):
        return rule.target == "fallen" and rule.area == 0 and effect.at is None
    return rule.on == "dies" and (effect.at == "self" or (effect.at is None and rule.to is None))
