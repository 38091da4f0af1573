"""Effects as clauses. A new verb needs a function here, and its entry in CLAUSES."""

from collections.abc import Callable

from game.content.definitions.operands import split_amount
from game.content.definitions.vocabulary import Effect
from game.content.wording.conditions import condition_clause
from game.content.wording.terms import IT, Glossary, all_of, exactly, tiles
from game.messages import Message, say, say_count

_IGNORED = {"armor": say("armour"), "evasion": say("evasion"), "critical": say("critical hits")}


def _damage(effect: Effect, who: Message, glossary: Glossary) -> Message:
    number, share = _amount(effect, glossary)
    if share:
        return say("{who} takes {share}", who=who, share=share)
    return say("{who} takes {number} damage", who=who, number=number)


def _heal(effect: Effect, who: Message, glossary: Glossary) -> Message:
    number, share = _amount(effect, glossary)
    if share:
        return say("{who} heals by {share}", who=who, share=share)
    return say("{who} regains {number} health", who=who, number=number)


def _status(effect: Effect, who: Message, glossary: Glossary) -> Message:
    words = {"who": who, "status": glossary.status(effect.status or "")}
    if effect.until:
        return say("{who} gets {status} until its next turn", **words)
    return say_count(
        "{who} gets {status} for {count} turn", "{who} gets {status} for {count} turns", effect.turns, **words
    )


def _cure(effect: Effect, who: Message, glossary: Glossary) -> Message:
    return say("{who} is no longer {status}", who=who, status=glossary.status(effect.cure or ""))


def _give(effect: Effect, who: Message, glossary: Glossary) -> Message:
    def gift(pool: str, amount: int | str, who: Message) -> Message:
        if amount == "spent":
            return say("{who} gets back the {pool} of its last turn", who=who, pool=glossary.pool(pool))
        quantity = glossary.quantity(pool, amount, is_own=who == IT)
        if split_amount(amount)[0] < 0:
            return say("{who} loses {quantity}", who=who, quantity=quantity)
        return say("{who} regains {quantity}", who=who, quantity=quantity)

    again = IT if who == IT else say("that unit")
    gifts = [gift(*item, again if index else who) for index, item in enumerate((effect.give or {}).items())]
    return all_of(gifts) if gifts else say("{who} gets nothing", who=who)


def _revive(effect: Effect, who: Message, glossary: Glossary) -> Message:
    number, is_share = split_amount(effect.revive or 0)
    if is_share:
        return say("{who} returns with {percent}% of its health", who=who, percent=number)
    return say("{who} returns with {number} health", who=who, number=number)


def _push(effect: Effect, who: Message, glossary: Glossary) -> Message:
    steps = effect.push or 0
    if steps < 0:
        return say("{who} is pulled {distance} closer", who=who, distance=tiles(-steps))
    return say("{who} is pushed {distance} away", who=who, distance=tiles(steps))


def _summon(effect: Effect, who: Message, glossary: Glossary) -> Message:
    unit = glossary.title(effect.summon or "")
    return say("one {unit} is summoned (at most {limit} at a time)", unit=unit, limit=effect.limit)


def _jump(effect: Effect, who: Message, glossary: Glossary) -> Message:
    return say("it jumps there")


CLAUSES: dict[str, Callable[[Effect, Message, Glossary], Message]] = {
    "damage": _damage,
    "heal": _heal,
    "status": _status,
    "cure": _cure,
    "give": _give,
    "revive": _revive,
    "push": _push,
    "summon": _summon,
    "jump": _jump,
}


def effect_clause(effect: Effect, who: Message, glossary: Glossary) -> Message:
    """`who` is the unit that it falls on."""
    clause = CLAUSES[effect.verb](effect, who, glossary)
    ignored = [word for key, word in _IGNORED.items() if {key, "all"} & {*effect.ignores}]
    if ignored and effect.verb != "heal":  # which nothing defends against
        clause = say("{effect}, ignoring {defences}", effect=clause, defences=all_of(ignored))
    if division := effect.divide:
        words = {"effect": clause, "divisor": division.by}
        if condition := condition_clause(division, glossary, say("the target")):
            clause = say("{effect}, or 1/{divisor} of that if {condition}", condition=condition, **words)
        else:
            clause = say("{effect}, divided by {divisor}", **words)
    if effect.chance < 100:
        clause = say("{effect} ({percent}% chance)", effect=clause, percent=effect.chance)
    return clause


def _amount(effect: Effect, glossary: Glossary) -> tuple[int, Message | None]:
    """Of a blow or a heal: its number, and if that is a percentage, the share in words."""
    amount = getattr(effect, effect.verb)
    number = exactly(amount, None if effect.of == "dealt" else glossary.attack_damage)
    if number is not None:
        return number, None
    percent = split_amount(amount)[0]
    if effect.of == "dealt":
        return percent, say("{percent}% of the damage dealt", percent=percent)
    return percent, say("{percent}% of this unit's damage", percent=percent)
