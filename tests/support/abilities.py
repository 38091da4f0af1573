"""Small battles of units with abilities, in which the dice play no part unless a test asks for them."""

from game.battle.events import TurnEnded
from tests.support.boards import OWN_TYPES, board, log, unit_type

ROSTER = "XPOSGWA"


def luckless(symbol, **changes):
    """One of the game's own types, with no critical hits and no evasion."""
    like = changes.pop("like", symbol)
    stats = {"id": OWN_TYPES[like].id + symbol, "critical_chance": 0, "evasion": 0} | changes
    return unit_type(symbol, like=like, **stats)


def arena(picture, *types, **options):
    """With the options of Light and Dark. `types` add to the luckless roster, or replace part of it."""
    defaults = {"turn_order": "initiative", "move_after_attack": False}
    return board(picture, types=[*map(luckless, ROSTER), *types], **defaults | options)


def dummy(symbol="D", **changes):
    """A target that stands still, acts last and does no harm."""
    stats = {"name": "Dummy", "max_health": 1000, "attack_damage": 0, "movement_speed": 0, "initiative": 9}
    return unit_type(symbol, **stats | changes)


def pass_until(battle, pos):
    """Ends turns until the unit on `pos` is the active one."""
    while battle.active.pos != pos:
        battle.end_turn()
    return battle


def set_unit(battle, pos, **values):
    """Puts a living unit into a state that would take many turns to play up to. A key may be a pool."""
    unit, pools = battle.engine.state.units[battle.unit_at(pos).id], battle.adapter.book.names.pools
    for name, value in values.items():
        if name in pools:
            unit.fill(pools.index(name), value)
        else:
            setattr(unit, name, value)


def story(events):
    """The log, without the ends of turns."""
    return log(event for event in events if not isinstance(event, TurnEnded))
