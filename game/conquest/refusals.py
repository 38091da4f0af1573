"""Why a call is refused, or None. The referee, the adviser and the AI all ask here."""

from typing import Literal

from game.conquest.state import State
from game.conquest.values import MAX_ARMIES, MAX_SUMS, MAX_WARRIORS, Army, Phase
from game.content import Pos, Side, UnitType, gap
from game.content.words import SIDE_NAMES, pos_text
from game.messages import Message, named, say

MarchKind = Literal["move", "merge", "attack"]
OVER = say("The game is over.")
_BUSY = {
    "battle": say("The battle must be fought out first."),
    "ransom": say("The ransom must be settled first."),
}
_IDLE = {"battle": say("There is no battle going on."), "ransom": say("There is no ransom going on.")}


def phase_refusal(state: State, phase: Phase) -> Message | None:
    if state.over:
        return OVER
    if state.phase == phase:
        return None
    return _BUSY[state.phase] if phase == "map" else _IDLE[phase]


def turn_refusal(state: State, side: Side) -> Message | None:
    if refusal := phase_refusal(state, "map"):
        return refusal
    return None if side == state.turn else say("It is {side}'s turn.", side=SIDE_NAMES[state.turn])


def hire_refusal(state: State, side: Side, kind: UnitType) -> Message | None:
    if refusal := turn_refusal(state, side):
        return refusal
    garrison = state.army_at(state.land.castles[side])
    if garrison and garrison.side != side:
        return say("An enemy stands on the castle.")
    if garrison and len(garrison.warriors) >= MAX_WARRIORS:
        return say("The army in the castle is full: it has {most} warriors.", most=MAX_WARRIORS)
    if not garrison and len(state.armies_of(side)) >= MAX_ARMIES:
        return say(
            "There are {most} armies already: bring one to the castle, or merge them.", most=MAX_ARMIES
        )
    if (kind.cost or 0) > state.gold[side]:
        return say(
            "{warrior} costs {cost} gold, and {side} has {gold}.",
            warrior=named(kind.name),
            cost=kind.cost,
            side=SIDE_NAMES[side],
            gold=state.gold[side],
        )
    return None


def march_kind(state: State, army: Army, goal: Pos) -> MarchKind:
    """What ordering the army to this cell means."""
    other = state.army_at(goal)
    if other is None or other.id == army.id:
        return "move"
    return "merge" if other.side == army.side else "attack"


def order_refusal(state: State, army: Army, goal: Pos) -> Message | None:
    if refusal := turn_refusal(state, army.side):
        return refusal
    if goal == army.pos:
        return say("The army is already there.")
    other = state.army_at(goal)
    if other and other.side != army.side:
        return _attack_refusal(army, other)
    return _move_refusal(state, army, goal, other)


def _attack_refusal(army: Army, enemy: Army) -> Message | None:
    if army.fought:
        return say("The army has already fought this turn.")
    if enemy.fought:
        return say("That army has already fought this turn.")
    if gap(army.pos, enemy.pos) > 1:
        return say("An army attacks only one cell away.")
    return None


def _move_refusal(state: State, army: Army, goal: Pos, friend: Army | None) -> Message | None:
    if state.land.kind(goal) == "mountain" and not army.flies:
        return say("Only an army in which every warrior flies can enter a mountain.")
    if army.resting:
        return say("The army is resting after its ransom.")
    if army.moved:
        return say("The army has already moved this turn.")
    if gap(army.pos, goal) > 1:
        return say(
            "An army moves one cell a turn, and {cell} is {steps} away.",
            cell=pos_text(goal),
            steps=gap(army.pos, goal),
        )
    if friend and (size := len(army.warriors) + len(friend.warriors)) > MAX_WARRIORS:
        return say("An army holds {most} warriors, and these two have {size}.", most=MAX_WARRIORS, size=size)
    return None


def offer_refusal(state: State, gold: object) -> Message | None:
    ransom = state.ransom
    if ransom is None:
        return phase_refusal(state, "ransom")
    if ransom.sums_left == 0:
        return say("{most} sums have been named: accept the last, or refuse.", most=MAX_SUMS)
    if isinstance(gold, bool) or not isinstance(gold, int) or not ransom.least <= gold <= ransom.most:
        return say(
            "A ransom is a whole number from {least} to {most}, all of {side}'s gold.",
            least=ransom.least,
            most=ransom.most,
            side=SIDE_NAMES[ransom.loser],
        )
    return None


def accept_refusal(state: State) -> Message | None:
    if state.ransom is None:
        return phase_refusal(state, "ransom")
    return None if state.ransom.can_accept else say("No sum has been named yet.")
