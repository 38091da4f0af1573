"""Conditions as clauses. A unit is only ever a clause's subject, so that no language need decline it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.definitions.ids import name_from
from game.content.definitions.vocabulary import Condition, Conditional
from game.content.wording.terms import IT, Glossary, all_of, distance, one_of, tiles
from game.messages import Message, listing, named, say, say_as

_SOME_ALLY, _NO_ALLY = say("an ally"), say("no ally")
_SOME_ENEMY, _NO_ENEMY = say("an enemy"), say("no enemy")
_THAT = say_as("relative pronoun", "that")
_SEARCHES = {
    "any_ally": (_SOME_ALLY, _NO_ALLY),
    "no_ally": (_NO_ALLY, _SOME_ALLY),
    "any_enemy": (_SOME_ENEMY, _NO_ENEMY),
    "no_enemy": (_NO_ENEMY, _SOME_ENEMY),
    "any_fallen": (say("a fallen ally"), say("no fallen ally")),
}


@dataclass(frozen=True)
class _Parties:
    who: Message
    other: Message

    @property
    def stranger(self) -> Message:
        """The one that does not bear the rule."""
        return self.other if self.who == IT else self.who


def condition_clause(rule: Conditional, glossary: Glossary, other: Message) -> Message | None:
    """All that `if` and `unless` ask for. `other` is what the other party is called."""
    parties = _Parties(IT, other)
    clauses = [
        *_clauses(rule.when, True, glossary, parties),
        *_clauses(rule.unless, False, glossary, parties),
    ]
    parts = (each for whole in (rule.when, rule.unless) if whole for each in whole.walk())
    if len(clauses) > 1 and sum(bool(getattr(each, key)) for each in parts for key in _SEARCHES) > 1:
        # Each search may have an "and" of its own.
        return say("{first}; and {last}", first=listing(clauses[:-1]), last=clauses[-1])
    return all_of(clauses) if clauses else None


def _clauses(rule: Condition | None, wanted: bool, glossary: Glossary, parties: _Parties) -> list[Message]:
    if rule is None:
        return []
    clauses = []
    for key, holds, what in _facts(rule, glossary, is_own=parties.who == IT):
        who = parties.stranger if key in ("within", "itself") else parties.who
        clauses.append(_forms(who, what)[key][holds != wanted])
    if theirs := _clauses(rule.other, wanted, glossary, _Parties(parties.other, parties.who)):
        clauses += theirs if wanted or len(theirs) == 1 else [say("either {choices}", choices=one_of(theirs))]
    is_wiped_out = wanted and rule.any_fallen == rule.no_ally
    if fallen := _all_fallen(rule.no_ally, glossary, parties.who) if is_wiped_out else None:
        clauses.append(fallen)
    for key, subjects in _SEARCHES.items():
        if (inner := getattr(rule, key)) and not (fallen and key in ("no_ally", "any_fallen")):
            clauses.append(_search(inner, subjects[not wanted], glossary, parties.who))
    return clauses + _clauses(rule.unless, not wanted, glossary, parties)


def _forms(who: Message, what: object) -> dict[str, tuple[Message, Message]]:
    """For each fact, the clause for when it holds and the clause for when it does not."""
    words = {"who": who, "what": what}
    return {
        "tag": (say("{who} is {what}", **words), say("{who} is not {what}", **words)),
        "ability": (
            say("{who} has the ability {what}", **words),
            say("{who} does not have the ability {what}", **words),
        ),
        "status": (
            say("{who} has the status {what}", **words),
            say("{who} does not have the status {what}", **words),
        ),
        "terrain": (say("{who} stands on {what}", **words), say("{who} does not stand on {what}", **words)),
        "health_below": (
            say("{who} is below {what}% health", **words),
            say("{who} has at least {what}% health", **words),
        ),
        "wounded": (say("{who} is wounded", **words), say("{who} is unhurt", **words)),
        "attacked": (say("{who} has attacked", **words), say("{who} has not attacked", **words)),
        "acted": (say("{who} has acted", **words), say("{who} has not acted", **words)),
        "can_move": (say("{who} can move", **words), say("{who} cannot move", **words)),
        "has": (say("{who} has at least {what}", **words), say("{who} has less than {what}", **words)),
        "has_any": (say("{who} has {what} left", **words), say("{who} has no {what} left", **words)),
        "spent": (
            say("{who} spent {what} in its last turn", **words),
            say("{who} spent no {what} in its last turn", **words),
        ),
        "within": (say("{who} is within {what}", **words), say("{who} is more than {what} away", **words)),
        "itself": (say("{who} is this very unit", **words), say("{who} is another unit", **words)),
    }


def _facts(rule: Condition, glossary: Glossary, is_own: bool) -> Iterator[tuple[str, bool, object]]:
    """Each is a key of _forms, whether it is to hold, and what it is about."""
    if rule.tag:
        yield "tag", True, one_of(named(tag.replace("_", " ")) for tag in rule.tag)
    if rule.ability:
        yield "ability", True, one_of(named(name_from(each)) for each in rule.ability)
    if rule.status:
        yield "status", True, one_of(map(glossary.status, rule.status))
    if rule.terrain:
        yield "terrain", True, one_of(map(glossary.title, rule.terrain))
    if rule.health_below is not None:
        yield "wounded" if rule.health_below == 100 else "health_below", True, rule.health_below
    for key in ("itself", "attacked", "acted", "can_move"):
        if (flag := getattr(rule, key)) is not None:
            yield key, flag, ""
    for pool, amount in rule.has.items():
        if amount in (0, 1):
            yield "has_any", True, glossary.pool(pool)
        else:
            yield "has", True, glossary.quantity(pool, amount, is_own)
    if rule.spent:
        yield "spent", True, glossary.pool(rule.spent)
    if rule.within is not None:
        yield "within", True, distance(rule.within)
    if rule.within_tiles is not None:
        yield "within", True, tiles(rule.within_tiles)


def _all_fallen(rule: Condition | None, glossary: Glossary, seeker: Message) -> Message | None:
    """Some such ally has fallen, and none lives."""
    if rule is None or any(each.other for each in rule.walk()):
        return None
    clauses = _clauses(rule, True, glossary, _Parties(_THAT, seeker))
    return say("every ally {conditions} has fallen", conditions=all_of(clauses)) if clauses else None


def _search(rule: Condition, who: Message, glossary: Glossary, seeker: Message) -> Message:
    clauses = _clauses(rule, True, glossary, _Parties(who, seeker))
    if not clauses:
        return say("there is {who}", who=who)
    if len(clauses) == 1 and not any(each.other for each in rule.walk()):
        return clauses[0]
    if not any(each.other or any(getattr(each, key) for key in _SEARCHES) for each in rule.walk()):
        clauses = _clauses(rule, True, glossary, _Parties(_THAT, seeker))
        return say("there is {who} {conditions}", who=who, conditions=all_of(clauses))
    clauses = _clauses(rule, True, glossary, _Parties(say("that unit"), seeker))
    return say("{who} fits this ({conditions})", who=who, conditions=all_of(clauses))
