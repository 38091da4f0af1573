"""Why an order is refused, in words."""

from game.battle.bridge.reader import StateReader
from game.engine.mechanics.order import Refusal
from game.engine.model.unit import NOBODY
from game.engine.model.words import Action
from game.messages import Message, named, say, say_count

OVER = say("The battle is over.")


def _plain(refusal: Refusal, words: dict[str, Message]) -> Message | None:
    return {
        Refusal.OVER: OVER,
        Refusal.NOT_ITS_SIDE: say("{unit} is not yours to command this turn.", **words),
        Refusal.NOT_ITS_TURN: say("Another unit has to finish its turn first."),
        Refusal.SPENT: say("{unit} has had its turn this round.", **words),
        Refusal.WALL: say("That tile is a wall."),
        Refusal.SEALED: say("Walls seal that tile off."),
        Refusal.ALREADY_THERE: say("{unit} is already there.", **words),
        Refusal.FRIEND: say("A friend stands there."),
        Refusal.NO_MP: say("{unit} has too few movement points left.", **words),
        Refusal.NO_CLOSER: say("{unit} can get no closer this turn.", **words),
        Refusal.BAD_WALK: say("{unit} cannot walk that way.", **words),
        Refusal.ACTED: say("{unit} has already acted this turn.", **words),
        Refusal.SKIPS_TURN: say("{unit} can neither move nor act in this turn.", **words),
        Refusal.NO_ABILITY: say("{unit} does not have that ability.", **words),
        Refusal.NEEDS_ENEMY: say("That needs a living enemy as its target."),
        Refusal.NEEDS_ALLY: say("That needs a living ally as its target."),
        Refusal.NEEDS_FALLEN: say("That needs a fallen ally as its target."),
        Refusal.OUT_OF_RANGE: say("{target} is out of range.", **words),
        Refusal.NO_ROOM: say("There is no free tile for {target} to return to.", **words),
        Refusal.IMPASSABLE: say("That terrain bars the way."),
        Refusal.NO_WAY: say("{unit} has no way to get there.", **words),
        Refusal.TAKEN: say("That tile is not free."),
        Refusal.AT_LIMIT: say("{unit} has summoned as many as it may.", **words),
    }.get(refusal)


def explain(
    reader: StateReader, refusal: Refusal, unit_id: int, action: Action, target: int = NOBODY
) -> Message:
    """The action and the target count only for the refusals that are about them."""
    words = {
        key: named(reader.name(each))
        for key, each in (("unit", unit_id), ("target", target))
        if each != NOBODY
    }
    if refusal is Refusal.OUT_OF_RANGE and target == NOBODY:
        return say("That tile is out of range.")
    if sentence := _plain(refusal, words):
        return sentence
    unit, named_action = reader.state.units[unit_id], reader.book.names.actions[action.index]
    words = {"target": words["unit"], "action": named_action.title} | words
    if refusal is Refusal.COOLING:
        return say_count(
            "{unit} must wait {count} more turn to use {action}.",
            "{unit} must wait {count} more turns to use {action}.",
            unit.cooldown_of(action), **words,
        )  # fmt: skip
    if refusal is Refusal.UNMET:
        if named_action.rule.refusal:
            return named(named_action.rule.refusal, **words)
        return say("The conditions of {action} do not hold.", **words)
    cost = next(
        each
        for each in action.costs
        if unit.amount(each.pool) < each.amount.of(unit.kind.capacities[each.pool])
    )
    key = reader.book.names.pools[cost.pool]
    pool = reader.book.pools[unit.kind.index].get(key)
    words["pool"] = named((pool and pool.name) or key.replace("_", " "))
    if named_action.rule.cost[key] == 1:
        return say("{unit} has no {pool} left.", **words)
    return say("{unit} does not have enough {pool}.", **words)
