"""Why a hint is good, in facts that the forecasts bear out. The AI itself gives no reasons."""

from collections.abc import Iterable

from game.battle.advice.adviser import Adviser
from game.battle.advice.forecasts import Forecast
from game.battle.advice.hints import STAY, Hint
from game.battle.advice.risks import Risk
from game.battle.battle import Battle
from game.content import Pos
from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED
from game.messages import Message, named, say, say_count, sentences

_MOST = 2


def reason(battle: Battle, adviser: Adviser, hint: Hint) -> Message:
    unit, plan = hint.unit, hint.plan
    foreseen = adviser.forecasts(unit, plan)
    before, after = adviser.risk(unit, STAY), adviser.risk(unit, plan, foreseen)
    facts = [
        _deed(adviser, hint, foreseen),
        _goal(battle, adviser, hint),
        _escape(before, after),
        _ground(adviser, hint),
        None if foreseen else _approach(battle, hint),
        _shelter(before, after),
    ]
    if hint.stays and unit.acted:
        facts.insert(0, say("It has acted, and gains nothing by a step."))
    found = [fact for fact in facts if fact][:_MOST]
    return (
        sentences(found) if found else say("Nothing else did better when the AI played the next turns out.")
    )


def _deed(adviser: Adviser, hint: Hint, foreseen: list[Forecast]) -> Message | None:
    blows = [each for each in foreseen if each.sort == "damage" and each.target.side != hint.unit.side]
    if len(doomed := [each for each in blows if each.kill_chance == 1]) > 1:
        return say_count("That kills {count} enemy.", "That kills {count} enemies.", len(doomed))
    if blows:
        best = max(blows, key=lambda each: (each.kill_chance, each.usual))
        words = {"target": named(best.target.name), "damage": best.usual}
        if best.kill_chance:
            return (
                say("That kills the enemy's {target}.", **words)
                if doomed
                else say("That may kill the enemy's {target}.", **words)
            )
        if len(blows) > 1:
            return say_count("That hits {count} enemy.", "That hits {count} enemies at once.", len(blows))
        if best.usual:
            left = best.target.health - best.usual
            return say(
                "That hits the enemy's {target} for {damage}, leaving {left} health.", left=left, **words
            )
    return next(filter(None, (_effect(adviser, each) for each in foreseen)), None)


def _effect(adviser: Adviser, forecast: Forecast) -> Message | None:
    words = {"target": named(forecast.target.name), "amount": forecast.usual}
    match forecast.sort:
        case "heal":
            return say("{target} is wounded, and regains {amount} health.", **words)
        case "revive" | "summon":
            return say("That brings {target} into the fight.", **words)
        case "gain" if adviser.status(forecast.subject).rule.skips_turn:
            return say("That costs {target} its turn.", **words)
        case "gain":
            return say(
                "That leaves {target} {status}.", status=named(adviser.status(forecast.subject).name), **words
            )
        case "lose":
            return say(
                "{target} is then no longer {status}.",
                status=named(adviser.status(forecast.subject).name),
                **words,
            )
        case "give" if forecast.usual > 0:
            return say("That tops up {target}'s supplies.", **words)
    return None


def _goal(battle: Battle, adviser: Adviser, hint: Hint) -> Message | None:
    for progress in adviser.goals():
        goal = progress.goal
        is_own = goal.side == hint.unit.side
        counts = goal.unit is None or any(each.id == hint.unit.id for each in progress.units)
        tiles = [*goal.hold, *goal.reach * is_own] if counts or not is_own else []
        if hint.tile in tiles:
            return (
                say("It stands on your goal.") if is_own else say("It keeps the enemy from holding its goal.")
            )
        if tiles and _gain(battle, hint, tiles) > 0:
            return (
                say("It gets nearer to your goal.") if is_own else say("It gets nearer to the enemy's goal.")
            )
    return None


def _escape(before: Risk, after: Risk) -> Message | None:
    if after.damage >= before.damage:
        return None
    if after.is_safe:
        return say("It is then safe from the {damage} damage that threatens it.", damage=before.damage)
    return say(
        "The damage that threatens it falls from {before} to {after}.",
        before=before.damage,
        after=after.damage,
    )


def _ground(adviser: Adviser, hint: Hint) -> Message | None:
    terrain = adviser.terrain(hint.tile)
    changes = (
        [each for each in terrain.passives if not (each.to or each.when or each.unless)] if terrain else []
    )
    if terrain and any(each.add.get("armor", 0) > 0 for each in changes):
        return say("{terrain} gives it armour.", terrain=named(terrain.title))
    if terrain and any(each.percent.get("attack_damage", 0) > 100 for each in changes):
        return say("{terrain} strengthens its blows.", terrain=named(terrain.title))
    return None


def _approach(battle: Battle, hint: Hint) -> Message | None:
    enemies = [each.pos for each in battle.units if each.side != hint.unit.side]
    return say("It closes in on the enemy.") if enemies and _gain(battle, hint, enemies) > 0 else None


def _shelter(before: Risk, after: Risk) -> Message | None:
    return say("No enemy can reach it there.") if after.is_safe and not before.damage else None


def _gain(battle: Battle, hint: Hint, goals: Iterable[Pos]) -> int:
    """How much shorter the way round the walls to the nearest of them gets."""
    flood, tile = battle.engine.planner.probe, battle.adapter.tile
    flood.begin(UNREACHED, NO_UNITS, NOWHERE)
    for goal in goals:
        flood.add_source(tile(goal))
    return flood.spread_to(tile(hint.unit.pos)) - flood.spread_to(tile(hint.tile))
