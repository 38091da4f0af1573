"""Why a call is refused, or None. The referee, the adviser and the AI all ask here."""

from typing import Literal

from game.conquest.state import State
from game.conquest.values import MAX_ARMIES, MAX_SUMS, MAX_WARRIORS, Army, Phase
from game.content import Pos, Side, UnitType, gap
from game.content.words import SIDE_NAMES, pos_text

Deed = Literal["move", "merge", "attack"]
OVER = "The game is over."
_BUSY = {"battle": "The battle must be fought out first.", "ransom": "The ransom must be settled first."}


def phase_refusal(state: State, phase: Phase) -> str | None:
    if state.over:
        return OVER
    if state.phase == phase:
        return None
    return _BUSY[state.phase] if phase == "map" else f"There is no {phase} going on."


def turn_refusal(state: State, side: Side) -> str | None:
    if refusal := phase_refusal(state, "map"):
        return refusal
    return None if side == state.turn else f"It is {SIDE_NAMES[state.turn]}'s turn."


def hire_refusal(state: State, side: Side, kind: UnitType) -> str | None:
    if refusal := turn_refusal(state, side):
        return refusal
    garrison = state.army_at(state.land.castles[side])
    if garrison and garrison.side != side:
        return "An enemy stands on the castle."
    if garrison and len(garrison.warriors) >= MAX_WARRIORS:
        return f"The army in the castle is full: it has {MAX_WARRIORS} warriors."
    if not garrison and len(state.armies_of(side)) >= MAX_ARMIES:
        return f"There are {MAX_ARMIES} armies already: bring one to the castle, or merge them."
    if (kind.cost or 0) > state.gold[side]:
        return f"{kind.name} costs {kind.cost} gold, and {SIDE_NAMES[side]} has {state.gold[side]}."
    return None


def deed_at(state: State, army: Army, goal: Pos) -> Deed:
    """What ordering the army to this cell means."""
    other = state.army_at(goal)
    if other is None or other.id == army.id:
        return "move"
    return "merge" if other.side == army.side else "attack"


def order_refusal(state: State, army: Army, goal: Pos) -> str | None:
    if refusal := turn_refusal(state, army.side):
        return refusal
    if goal == army.pos:
        return "The army is already there."
    other = state.army_at(goal)
    if other and other.side != army.side:
        return _attack_refusal(army, other)
    return _move_refusal(state, army, goal, other)


def _attack_refusal(army: Army, enemy: Army) -> str | None:
    if army.fought:
        return "The army has already fought this turn."
    if enemy.fought:
        return "That army has already fought this turn."
    if gap(army.pos, enemy.pos) > 1:
        return "An army attacks only one cell away."
    return None


def _move_refusal(state: State, army: Army, goal: Pos, friend: Army | None) -> str | None:
    if state.land.kind(goal) == "mountain" and not army.flies:
        return "Only an army in which every warrior flies can enter a mountain."
    if army.resting:
        return "The army is resting after its ransom."
    if army.moved:
        return "The army has already moved this turn."
    if gap(army.pos, goal) > 1:
        return f"An army moves one cell a turn, and {pos_text(goal)} is {gap(army.pos, goal)} away."
    if friend and (size := len(army.warriors) + len(friend.warriors)) > MAX_WARRIORS:
        return f"An army holds {MAX_WARRIORS} warriors, and these two have {size}."
    return None


def offer_refusal(state: State, gold: object) -> str | None:
    ransom = state.ransom
    if ransom is None:
        return phase_refusal(state, "ransom")
    if ransom.sums_left == 0:
        return f"{MAX_SUMS} sums have been named: accept the last, or refuse."
    if isinstance(gold, bool) or not isinstance(gold, int) or not ransom.least <= gold <= ransom.most:
        purse = f"all of {SIDE_NAMES[ransom.loser]}'s gold"
        return f"A ransom is a whole number from {ransom.least} to {ransom.most}, {purse}."
    return None


def accept_refusal(state: State) -> str | None:
    if state.ransom is None:
        return phase_refusal(state, "ransom")
    return None if state.ransom.can_accept else "No sum has been named yet."
