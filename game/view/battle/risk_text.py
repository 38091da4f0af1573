"""What the enemy could do to a unit where an order leaves it, in words."""

from collections import Counter
from collections.abc import Sequence, Set

from game.battle import Unit
from game.battle.advice.risks import Opening, Risk
from game.content.wording.terms import all_of
from game.content.words import pos_text
from game.messages import Message, listing, named, say, say_count, sentences

_KINDS_NAMED = 3
_BLOCKERS_NAMED = 2


def risk_text(unit: Unit, health: int, risk: Risk, is_vital: bool, slain: Set[str]) -> Message:
    """`slain` has the names of the enemies that the order kills."""
    if not risk.attackers:
        return _opening_text(risk.opening) if risk.opening else say("No enemy can reach it there.")
    words = {
        "who": kinds_of(risk.attackers, slain),
        "unit": named(unit.name),
        "damage": risk.damage,
        "health": health,
    }
    if risk.damage >= health and is_vital:
        return say(
            "The enemy's {who} could then kill your {unit} and win the battle: {damage} damage.", **words
        )
    if risk.damage >= health:
        return say(
            "The enemy's {who} could then kill your {unit}: {damage} damage, against {health} health.",
            **words,
        )
    harm = say(
        "The enemy's {who} could then hit your {unit} for {damage}, leaving {left} health.",
        left=health - risk.damage,
        **words,
    )
    if not risk.damage:
        harm = say("The enemy's {who} could then attack your {unit}, but for no damage.", **words)
    if not risk.opening:
        return harm
    blockers = risk.opening.blockers
    more = say_count(
        "More could if your {friends} falls or moves.", "More could if your {friends} fall or move.",
        len(blockers), friends=_placed(blockers),
    )  # fmt: skip
    return sentences([harm, more])


def risk_label(unit: Unit, health: int, risk: Risk, is_vital: bool) -> tuple[str, Message] | None:
    """An icon, and a few words to stand by the unit."""
    words, opening = {"unit": named(unit.name), "damage": risk.damage}, risk.opening
    if risk.attackers and risk.damage >= health and is_vital:
        return "skull", say("{unit} may take {damage} and lose the battle", **words)
    if risk.attackers and risk.damage >= health:
        return "skull", say("{unit} may take {damage} and die", **words)
    if risk.attackers:
        return "crosshair", say("{unit} may take {damage}", **words)
    if opening and opening.blockers:
        count, friends = len(opening.blockers), _placed(opening.blockers)
        return "tower", say_count("open if {friends} falls", "open if {friends} fall", count, friends=friends)
    return (
        ("crosshair", say("{unit} may come in reach", **words))
        if opening and opening.cause != "afar"
        else None
    )


def kinds_of(units: Sequence[Unit], slain: Set[str] = frozenset()) -> Message:
    kinds, names = Counter(unit.name for unit in units).most_common(), []
    for name, count in kinds[:_KINDS_NAMED]:
        kind = say("other {unit}", unit=named(name)) if name in slain else named(name)
        names.append(kind if count == 1 else say("{unit} ×{count}", unit=kind, count=count))
    if others := sum(count for _, count in kinds[_KINDS_NAMED:]):
        return say("{units} and {count} more", units=listing(names), count=others)
    return all_of(names)


def _opening_text(opening: Opening) -> Message:
    who = kinds_of(opening.attackers)
    match opening.cause:
        case "blocked":
            return say_count(
                "If your {friends} falls or moves, the enemy's {who} could reach it there.",
                "If your {friends} fall or move, the enemy's {who} could reach it there.",
                len(opening.blockers), friends=_placed(opening.blockers), who=who,
            )  # fmt: skip
        case "twice":
            return say("The enemy's {who} may have two turns before its next, and reach it there.", who=who)
        case "coming":
            return say("An enemy {who} may enter the battle in time to reach it there.", who=who)
        case "help":
            return say("The enemy's {who} might reach it there by an ability, its own or another's.", who=who)
        case "afar":
            return say("Only a spell or a long shot of the enemy's {who} could reach it there.", who=who)


def _placed(units: Sequence[Unit]) -> Message:
    names = [
        say("{unit} on {tile}", unit=named(unit.name), tile=pos_text(unit.pos))
        for unit in units[:_BLOCKERS_NAMED]
    ]
    if others := len(units) - len(names):
        return say("{units} and {count} more", units=listing(names), count=others)
    return all_of(names)
