"""Picks the screen for a game."""

from typing import TYPE_CHECKING

from game.battle import Battle, Game
from game.view.battle.screen import BattleScreen
from game.view.ui import Screen

if TYPE_CHECKING:
    from game.view.app import App


def screen_for(app: "App", game: Game) -> Screen:
    assert isinstance(game, Battle)
    return BattleScreen(app, game)
