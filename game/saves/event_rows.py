"""How each event is written: its name, then its fields in this order.

This table is the format, not a mirror of the classes: when a class changes, the names and rows stay.
"""

from typing import Any

from game.battle import events as battle
from game.battle.events import Event
from game.battle.reloading import MAX_CHANGE_LENGTH
from game.conquest import Army, Warrior
from game.conquest import events as conquest
from game.content import MAX_SIDE_TILES, MAX_UNITS
from game.content.definitions import MAX_ID_LENGTH
from game.content.soundness import Unsound
from game.content.user_text import quoted
from game.saves.shapes import COUNT, FLAG, NAME, STAT, Choice, Many, Number, Row, Shape, Text

SIDE = Choice(1, 2)
SIDE_OR_NONE = Choice(1, 2, None)
POS = Many(Number(0, MAX_SIDE_TILES - 1), 2, 2)
TILES = Many(POS, 1, MAX_SIDE_TILES**2)
PRIZE = Choice("field", "castle")

WHO = Row(battle.Who, id=COUNT, name=NAME, side=SIDE, pos=POS)
BLOW = Row(
    battle.Blow,
    (False, False, 1, 0, False, False),
    base=STAT,
    critical=FLAG,
    long_shot=FLAG,
    divisor=STAT,
    armor=STAT,
    shielded=FLAG,
    evaded=FLAG,
)
WARRIOR = Row(
    Warrior, id=COUNT, type=Text(MAX_ID_LENGTH), name=NAME,
    health=STAT, max_health=STAT, strength=STAT, cost=STAT, flies=FLAG,
)  # fmt: skip
ARMY = Row(
    Army, id=COUNT, side=SIDE, pos=POS, warriors=Many(WARRIOR, 0, MAX_UNITS),
    moved=FLAG, fought=FLAG, ransomed=FLAG, rest=STAT, turns_held=STAT,
)  # fmt: skip

EVENT_ROWS = {
    "moved": Row(battle.Moved, unit=WHO, path=TILES, cost=STAT, mp=STAT),
    "struck": Row(
        battle.Struck, (False,),
        unit=WHO, target=WHO, action=Choice("strike", "shoot", "smite"), line=TILES,
        damage=COUNT, health=STAT, arrows=STAT, mana=STAT, blow=BLOW, stray=FLAG,
    ),
    "died": Row(battle.Died, unit=WHO),
    "healed": Row(battle.Healed, unit=WHO, target=WHO, amount=STAT, health=STAT, blow=BLOW),
    "resurrected": Row(battle.Resurrected, unit=WHO, target=WHO, health=STAT, mana=STAT),
    "resupplied": Row(battle.Resupplied, unit=WHO, target=WHO, amount=STAT, arrows=STAT),
    "meditated": Row(battle.Meditated, unit=WHO, amount=STAT, mana=STAT),
    "guarded": Row(battle.Guarded, unit=WHO, shield=FLAG, vanish=FLAG),
    "unguarded": Row(battle.Unguarded, unit=WHO, shield=FLAG, vanish=FLAG),
    "turn_ended": Row(battle.TurnEnded, side=SIDE, round=STAT),
    "battle_ended": Row(battle.BattleEnded, winner=SIDE_OR_NONE, resigned=FLAG),
    "redefined": Row(battle.Redefined, name=NAME, changes=Many(Text(MAX_CHANGE_LENGTH), 1, 3 * MAX_UNITS)),
    "turn_began": Row(conquest.TurnBegan, side=SIDE, round=STAT),
    "army_healed": Row(conquest.ArmyHealed, army=ARMY, amount=COUNT),
    "held": Row(conquest.Held, army=ARMY, kind=PRIZE, turns_left=STAT),
    "captured": Row(conquest.Captured, army=ARMY, kind=PRIZE, former_owner=SIDE_OR_NONE),
    "income_paid": Row(conquest.IncomePaid, side=SIDE, fields=TILES, amount=COUNT, gold=COUNT),
    "hired": Row(conquest.Hired, army=ARMY, warrior=WARRIOR, founded=FLAG, gold=COUNT),
    "marched": Row(conquest.Marched, army=ARMY, start=POS),
    "merged": Row(conquest.Merged, army=ARMY, joined=ARMY),
    "fight_began": Row(conquest.FightBegan, attacker=ARMY, defender=ARMY),
    "fight_ended": Row(conquest.FightEnded, attacker=ARMY, defender=ARMY, winner=SIDE_OR_NONE),
    "ransom_opened": Row(conquest.RansomOpened, army=ARMY),
    "ransom_offered": Row(conquest.RansomOffered, side=SIDE, amount=COUNT, by_loser=FLAG),
    "ransom_refused": Row(conquest.RansomRefused, side=SIDE),
    "ransomed": Row(conquest.Ransomed, army=ARMY, start=POS, amount=COUNT, gold=Many(COUNT, 2, 2)),
    "army_lost": Row(conquest.ArmyLost, army=ARMY, reason=Text(120)),
    "conquest_ended": Row(
        conquest.ConquestEnded, winner=SIDE_OR_NONE, cause=Choice("castle", "resignation", "rounds", "ruin")
    ),
}  # fmt: skip
_NAMES = {row.build: name for name, row in EVENT_ROWS.items()}


class AnyEvent(Shape):
    wanted = "a list that begins with an event's name"

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and bool(value) and isinstance(value[0], str)

    def read(self, value: object) -> Any:
        name, *fields = super().read(value)
        if name not in EVENT_ROWS:
            raise Unsound(f"there is no event {quoted(name)}")
        try:
            return EVENT_ROWS[name].read(fields)
        except Unsound as fault:
            raise Unsound(f"{name}: {fault}") from None

    def write(self, value: Event) -> list[object]:
        name = _NAMES[type(value)]
        return [name, *EVENT_ROWS[name].write(value)]
