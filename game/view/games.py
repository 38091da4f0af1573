"""Picks the screen for a game."""

from game.battle import Battle, Game
from game.conquest import Conquest
from game.content.sources import Source
from game.view.battle.screen import BattleScreen
from game.view.conquest.screen import ConquestScreen
from game.view.routes import Routes
from game.view.services import Services
from game.view.ui import Screen


def screen_for(services: Services, routes: Routes, game: Game, source: Source, is_replay: bool) -> Screen:
    if isinstance(game, Conquest):
        return ConquestScreen(services, routes, game, source, is_replay)
    assert isinstance(game, Battle)
    return BattleScreen(services, routes, game, source, is_replay)
