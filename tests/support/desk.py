"""The real interface with no display: the same controls and screens, on a clock that the test winds."""

from game.content import Library
from game.saves.settings import Settings
from game.view.app import App
from game.view.controls import MOUSE
from game.view.scene.ground import tile_center
from tests.support.probe import Probe

_BUTTONS = {name: code for code, name in MOUSE.items()}
FRAME = 1 / 30


class Desk(Probe):
    def __init__(self, base, mods=(), **settings):
        super().__init__(App(base, Library(mods), Settings(**settings)))
        self.controls = self.app.controls
        self.services = self.app.services

    @property
    def screen(self):
        return self.app.screen

    def open(self, game=None):
        self.app.play(game) if game else self.app.show_menu()
        self.app.settle()
        return self.screen

    def choose(self, level_id):
        """Goes from the main menu to the level's details."""
        self.open()
        self.click(self.shelf(level_id))
        if self.screen.chosen.id != level_id:
            self.click(f"Level {level_id}")
        self.app.settle()
        return self.screen

    def hover(self, place):
        """Over a tile, or over a button by its name."""
        self.point(self.button(place) if isinstance(place, str) else self.tile(place))

    def point(self, pixel):
        self.controls.move(tuple(pixel))
        self.app.settle()

    def click(self, place=None, button="left"):
        if place is not None:
            self.hover(place)
        self.controls.down(_BUTTONS[button])
        self.controls.up(_BUTTONS[button])

    def order(self, pos, goal):
        self.click(pos)
        self.click(goal, "right")

    def drag(self, pixel, dx, dy, button="left"):
        self.point(pixel)
        self.controls.down(_BUTTONS[button])
        self.point((pixel[0] + dx, pixel[1] + dy))
        self.controls.up(_BUTTONS[button])

    def keys(self, *keys):
        for key in keys:
            names = key.split("+")
            for name in names:
                self.controls.down(name)
            for name in reversed(names):
                self.controls.up(name)

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.tick(FRAME)

    def wait(self):
        for _ in range(20_000):
            self.app.tick(0.1)
            if self.is_settled():
                return
        raise AssertionError("the screen never came to rest")


def drawn_units(troops):
    return {
        unit_id: (
            tuple(token.node.get_pos()),
            token.look.health,
            {gauge.id: gauge.amount for gauge in token.look.gauges},
            {badge.id: badge.turns for badge in token.look.badges},
        )
        for unit_id, token in troops.tokens.items()
    }


def true_units(battle):
    return {
        unit.id: (tuple(tile_center(unit.pos)), unit.health, unit.pools, unit.statuses)
        for unit in battle.units
    }
