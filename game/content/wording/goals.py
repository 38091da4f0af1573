"""A level's goals as sentences."""

from collections.abc import Sequence

from game.content.definitions.scenario import Goal
from game.content.definitions.types import Level, opponent
from game.content.wording.terms import all_of, one_of
from game.content.words import pos_text
from game.messages import Message, named, say, say_count, sentences

_MAX_NAMED = 3


def goal_text(goal: Goal, level: Level) -> list[Message]:
    """What its side is to do, and then the small print."""
    if goal.kill:
        if names := _names(level, opponent(goal.side), goal.kill):
            return [say("Defeat {units}.", units=all_of(names))]
        return [say("Defeat every enemy marked “{tag}”.", tag=_tag(goal.kill))]
    if goal.survive:
        return [say("Survive until round {round} ends.", round=goal.survive)]
    who, count = _bearer(goal, level), len(set(goal.tiles))
    words = {"who": who, "tile": pos_text(goal.tiles[0]), "rounds": _rounds(goal.rounds)}
    if goal.reach:
        return [
            say_count(
                "Bring {who} to the marked tile, {tile}.",
                "Bring {who} to one of the {count} marked tiles.",
                count,
                **words,
            )
        ]
    return [
        say_count(
            "Hold the marked tile for {rounds}.", "Hold the marked tiles for {rounds}.",
            count, **words,
        ),
        say_count(
            "A round counts if it ends with {who} on the tile.",
            "A round counts if it ends with {who} on one of them, and no enemy on any.",
            count, **words,
        ),
    ]  # fmt: skip


def side_goals_text(side: Message, goals: Sequence[Goal], level: Level) -> Message:
    """Without the small print, and of many only the first few."""
    first, *others = (goal_text(goal, level)[0] for goal in goals[:_MAX_NAMED])
    ways = sentences([first, *(say("Or: {goal}", goal=each) for each in others)])
    return say("The goal of {side}: {goal}", side=side, goal=ways)


def _rounds(count: int) -> Message:
    return say_count("{count} round", "{count} rounds running", count)


def _bearer(goal: Goal, level: Level) -> Message:
    if goal.unit is None:
        return say("any unit")
    names = _names(level, goal.side, goal.unit, need_all=False)
    return one_of(names) if names else say("a unit marked “{tag}”", tag=_tag(goal.unit))


def _tag(tag: str) -> Message:
    return named(tag.replace("_", " "))


def _names(level: Level, side: int, tag: str, need_all: bool = True) -> list[Message]:
    """Of the side's units with the tag; none if they are too many, or if others have the same names."""
    tagged: dict[str, int] = {}
    others, proper = set(), set()
    for recruit in (each for each in level.roster if each.side == side):
        kind = level.unit_types[recruit.type]
        name = recruit.traits.name or kind.name
        if recruit.traits.name or name.startswith("The "):
            proper.add(name)
        if tag in kind.all_tags or tag in recruit.traits.tags:
            tagged[name] = tagged.get(name, 0) + 1
        else:
            others.add(name)
    if len(tagged) > _MAX_NAMED or others & tagged.keys():
        return []

    def called(name: str, count: int) -> Message:
        unit = named(name)
        if count == 1:
            return unit if name in proper else say("the {unit}", unit=unit)
        return say("every {unit}", unit=unit) if need_all else say("any {unit}", unit=unit)

    return [called(*each) for each in tagged.items()]
