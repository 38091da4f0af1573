"""One turn on the map by heuristics, with no search: it hires, and then each army marches and attacks."""

from game.conquest.ai.aims import choose_aims
from game.conquest.ai.defence import find_alarm
from game.conquest.ai.doctrine import Aim, Doctrine, Plan
from game.conquest.ai.hiring import choose_recruits
from game.conquest.ai.outlook import Outlook
from game.conquest.ai.position import Force, Position
from game.conquest.ai.tactics import Tactics
from game.content import Pos, gap


def play_turn(position: Position, doctrine: Doctrine, plan: Plan) -> None:
    """Plays the whole turn, but does not end it."""
    done: list[int] = []
    outlook = _hire(Outlook(position, doctrine, plan))
    while waiting := [force for force in outlook.forces if force.id not in done]:
        alarm = find_alarm(outlook)
        aims = choose_aims(outlook, alarm)
        # The one that is nearer to its goal goes first, and so out of the other's way.
        waiting.sort(key=lambda force: position.theatre.land.flights_from(aims[force.id].goal)[force.pos])
        for force in waiting:
            start = force.pos
            has_met = Tactics(outlook, alarm, aims, force).act()
            if start != force.pos:
                done = [
                    each.id
                    for each in outlook.forces
                    if each.id in done and not _was_blocked(each, start, aims)
                ]
            done.append(force.id)
            if has_met or (start != force.pos and outlook.home in (start, force.pos)):
                outlook = _hire(Outlook(position, doctrine, plan))
                break


def _was_blocked(force: Force, vacated: Pos, aims: dict[int, Aim]) -> bool:
    return not force.moved and gap(force.pos, vacated) == 1 and aims[force.id].goal != force.pos


def _hire(outlook: Outlook) -> Outlook:
    position = outlook.position
    garrison = position.garrison(outlook.side)
    recruits = choose_recruits(outlook, garrison) if garrison and garrison.room else ()
    for recruit in recruits:
        position.hire(recruit)
    return Outlook(position, outlook.doctrine, outlook.plan) if recruits else outlook
