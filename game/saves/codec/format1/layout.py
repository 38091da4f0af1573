"""The parts of a file of format 1. A row is read into a table of its fields."""

from game.content import MAX_SIDE_TILES
from game.content.files.soundness import MAX_COUNT
from game.saves.codec import layout
from game.saves.codec.event_rows import EVENT_ROWS, AnyEvent
from game.saves.codec.shapes import COUNT, FLAG, NAME, STAT, Choice, Many, Number, Row, Shape, Table, Text

ARMY = EVENT_ROWS["army_lost"].fields["army"]
_POS = Many(Number(0, MAX_SIDE_TILES - 1), 2, 2)
_WHO = Row(lambda **fields: [*fields.values()], id=COUNT, name=NAME, side=Choice(1, 2), pos=_POS)
_BLOW = Row(
    dict, (False, False, 1, 0, False, False),
    base=STAT, critical=FLAG, long_shot=FLAG, divisor=STAT, armor=STAT, shielded=FLAG, evaded=FLAG,
)  # fmt: skip

# Those that format 2 writes otherwise.
CHANGED_ROWS = {
    "struck": Row(
        dict, (False,),
        unit=_WHO, target=_WHO, action=Choice("strike", "shoot", "smite"),
        line=Many(_POS, 1, MAX_SIDE_TILES**2), damage=COUNT, health=STAT, arrows=STAT, mana=STAT,
        blow=_BLOW, stray=FLAG,
    ),
    "healed": Row(dict, unit=_WHO, target=_WHO, amount=STAT, health=STAT, blow=_BLOW),
    "resurrected": Row(dict, unit=_WHO, target=_WHO, health=STAT, mana=STAT),
    "resupplied": Row(dict, unit=_WHO, target=_WHO, amount=STAT, arrows=STAT),
    "meditated": Row(dict, unit=_WHO, amount=STAT, mana=STAT),
    "guarded": Row(dict, unit=_WHO, shield=FLAG, vanish=FLAG),
    "unguarded": Row(dict, unit=_WHO, shield=FLAG, vanish=FLAG),
    "battle_ended": Row(dict, winner=Choice(1, 2, None), resigned=FLAG),
    "redefined": Row(dict, name=NAME, changes=Many(Text(120), 1, 6000)),
    "army_lost": Row(dict, army=ARMY, reason=Text(120)),
}  # fmt: skip
_SAME = """
    moved died turn_ended turn_began army_healed held captured income_paid hired marched merged fight_began
    fight_ended ransom_opened ransom_offered ransom_refused ransomed conquest_ended
"""
ROWS = CHANGED_ROWS | {name: EVENT_ROWS[name] for name in _SAME.split()}

_EVENTS = Many(AnyEvent(ROWS), 0, MAX_COUNT)
LAYOUT = layout.Layout(
    save=Table(
        **{key: shape for key, shape in layout.SAVE.fields.items() if key not in ("requires", "opening")}
        | {"players": Many(Choice("human", "easy", "normal", "hard"), 2, 2)}
    ),
    step=Table(by=Choice("person", "ai"), events=_EVENTS, changes=layout.Records()),
    reload=Table(
        by=Choice("reload"), events=_EVENTS, changes=layout.Records(), unit_types=Shape(), races=Shape()
    ),
    events=_EVENTS,
)
