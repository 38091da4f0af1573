"""Whether a side has been standing or pacing about. It is all that a general takes from the game's past."""

from collections.abc import Iterable
from enum import IntEnum

from game.battle.events import Event
from game.conquest.ai.position import Position
from game.conquest.events import FightBegan, Hired, Marched, Merged, TurnBegan
from game.conquest.state import State
from game.content import Pos, gap

_TURNS = 2

Rut = set[tuple[int, Pos]]  # army ids, each with the cells that it has lately stood on


class Progress(IntEnum):
    NONE = 0
    OLD_GROUND = 1  # the only way out of a dead end
    NEW_GROUND = 2  # or it has hired, merged, attacked or worked at a capture


def find_rut(state: State, latest_first: Iterable[Event]) -> Rut:
    """Empty unless, in its last two turns, the side on turn has done nothing and got nowhere."""
    side, turns = state.turn, 0
    places = {army.id: army.pos for army in state.armies_of(side)}
    rut = set(places.items())
    for event in latest_first:
        match event:
            case Hired(army=army) | Merged(army=army) | FightBegan(attacker=army) if army.side == side:
                break
            case Marched(army=army, start=start) if army.id in places:
                if gap(start, places[army.id]) > 1:
                    break
                rut.add((army.id, start))
            case TurnBegan() if event.side == side:
                turns += 1
                if turns > _TURNS:
                    return rut
    return set()


def progress_from(before: Position, after: Position, rut: Rut) -> Progress:
    """How far the turn between these two positions gets the side out of its rut."""
    were, forces = before.forces_of(before.turn), after.forces_of(before.turn)
    if [each.troop for each in forces] != [each.troop for each in were] or any(
        each.fought or after.is_capturing(each) or (each.id, each.pos) not in rut for each in forces
    ):
        return Progress.NEW_GROUND
    has_marched = [each.pos for each in forces] != [each.pos for each in were]
    return Progress.OLD_GROUND if has_marched else Progress.NONE
