"""What is said while a person arranges their units in the start zone."""

from game.battle import Battle, IllegalOrder, Unit
from game.content import Pos
from game.messages import Message, named, say


def is_placeable(battle: Battle, unit: Unit | None) -> bool:
    return bool(unit and battle.phase == "placing" and unit.side == 1 and unit.pos in battle.level.start)


def placing_hint(battle: Battle, selected: Unit | None, cursor: Pos | None) -> Message:
    if not (selected and selected.side == 1):
        return say(
            "Arrange your units inside the blue frame: select one, then click its place. Space begins."
        )
    unit, other = named(selected.name), battle.unit_at(cursor) if cursor else None
    if cursor and cursor != selected.pos and (cursor in battle.level.start or not other):
        try:
            battle.plan(selected.pos, cursor)
        except IllegalOrder as refusal:
            return refusal.message
        if other:
            return say("A right click swaps {unit} with {other}.", unit=unit, other=named(other.name))
    if not is_placeable(battle, selected):
        return say("{unit} stands outside the start zone, and stays there.", unit=unit)
    return say("Click a tile in the blue frame to place {unit} there. Space begins the battle.", unit=unit)
