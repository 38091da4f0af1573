"""Picks the screen for a game."""

from typing import TYPE_CHECKING

from game.battle import Battle, Game
from game.conquest import Conquest
from game.content.sources import Source
from game.view.battle.screen import BattleScreen
from game.view.conquest.screen import ConquestScreen
from game.view.ui import Screen

if TYPE_CHECKING:
    from game.view.app import App


def screen_for(app: "App", game: Game, source: Source, is_replay: bool) -> Screen:
    if isinstance(game, Conquest):
        return ConquestScreen(app, game, source, is_replay)
    assert isinstance(game, Battle)
    return BattleScreen(app, game, source, is_replay)
