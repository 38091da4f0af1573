"""How far from its castle each army may be, and still be back when the enemy comes."""

from typing import NamedTuple

from game.conquest.ai.outlook import Outlook
from game.conquest.ai.position import Force
from game.conquest.ai.troops import NOBODY, Troop, beats
from game.conquest.values import TURNS_TO_CAPTURE

_HOLD = TURNS_TO_CAPTURE["castle"]
# Steps from the castle. To keep guard against an enemy who is farther off costs too many fields.
_SIGHT = 4
_LAST_STAND = 3  # at which both armies come home, though neither is a match for the raider


class Alarm(NamedTuple):
    raider: Force
    lead: int  # its steps to the castle
    leashes: dict[int, int]  # by army id, the most steps from the castle at which it may end this turn
    is_dire: bool  # no one army is a match for the raider, even with all that can be hired in time


def find_alarm(outlook: Outlook) -> Alarm | None:
    """For the nearest enemy that the castle could not beat off by hiring alone."""
    sight = outlook.rounds_left if outlook.plan.is_wary else _SIGHT
    for raider in sorted(outlook.threats, key=lambda each: outlook.steps(each, outlook.home)):
        lead = outlook.steps(raider, outlook.home)
        if lead > sight:
            break
        if not (lead and outlook.can_found and beats(_at_home(outlook, NOBODY, lead - 1), raider.troop)):
            return _call_guards(outlook, raider, lead)
    return None


def is_guarding(outlook: Outlook) -> bool:
    """Whether both sides have an army within sight of the castle."""
    steps = outlook.theatre.steps_to(outlook.home, flies=False)
    return all(any(steps[each.pos] <= _SIGHT for each in side) for side in (outlook.forces, outlook.enemies))


def _call_guards(outlook: Outlook, raider: Force, lead: int) -> Alarm:
    # An enemy on the castle can still be beaten off in the turns that it needs to capture it.
    last_chance = lead + _HOLD - raider.turns_held * (lead == 0)
    near = [force for force in outlook.forces if outlook.steps(force, outlook.home) <= last_chance + 1]
    near.sort(key=lambda force: outlook.steps(force, outlook.home))
    for force in near:
        if beats(force.troop, raider.troop) and (lead < _HOLD or not beats(raider.troop, force.troop)):
            return Alarm(raider, lead, {force.id: max(1, last_chance - 1)}, False)
    for force in near:
        steps = outlook.steps(force, outlook.home)
        if steps <= lead and not beats(
            raider.troop, _at_home(outlook, force.troop, max(steps - 1, lead - 2))
        ):
            return Alarm(raider, lead, {force.id: max(0, lead - 2)}, False)
    return Alarm(
        raider,
        lead,
        {force.id: max(0, lead - 2) for force in near if lead <= _LAST_STAND or outlook.plan.is_wary},
        True,
    )


def _at_home(outlook: Outlook, troop: Troop, turns: int) -> Troop:
    """The troop, with those that can be hired in that many turns."""
    return outlook.market.reinforced(troop, outlook.position.gold_after(outlook.side, turns))
