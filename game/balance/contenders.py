"""Who can play a side in a series: an AI by its name, a bot, or the plan of waiting."""

from game.battle import Battle, Game
from game.battle.bots import Bot
from game.battle.events import Event
from game.conquest import Conquest
from game.conquest.orders import Hire, March

Contender = str | Bot
WAITING = "waiting"


def play_turn(game: Game, contender: Contender) -> list[Event]:
    if contender != WAITING:
        return game.play_ai(contender)
    if isinstance(game, Conquest):
        return _wait_in_castle(game)
    assert isinstance(game, Battle)
    return _wait_in_line(game)


def _wait_in_line(battle: Battle) -> list[Event]:
    """Ends the turn unless a unit has a target, and then plays as `normal`."""
    units = [battle.active] if battle.active else [unit for unit in battle.units if unit.side == battle.side]
    return battle.play_ai("normal") if any(battle.targets(unit.pos) for unit in units) else battle.end_turn()


def _wait_in_castle(conquest: Conquest) -> list[Event]:
    """Like `_wait_in_line`, but it hires the dearest warriors that it can while it waits."""
    orders = conquest.legal_orders()
    met = (conquest.army_at(order.to) for order in orders if isinstance(order, March))
    if conquest.phase != "map" or any(army and army.side != conquest.side for army in met):
        return conquest.play_ai("normal")
    hires = [order for order in orders if isinstance(order, Hire)]
    if hires:
        return conquest.apply(max(hires, key=lambda hire: conquest.level.unit_types[hire.warrior].cost or 0))
    return conquest.end_turn()
