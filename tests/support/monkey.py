"""A player who presses anything, but leans toward what gets a game going."""

from game.view.battle.screen import BattleScreen
from game.view.conquest.screen import ConquestScreen
from game.view.scene.ground import tile_center
from tests.support.desk import drawn_units, true_units

KEYS = [
    *"wasdqetfxnchlm123456789,.[]", "space", "enter", "shift+enter", "tab", "shift+tab", "escape", "home",
    "backspace", "arrow_up", "arrow_down", "arrow_left", "arrow_right", "page_up", "page_down",
    "f1", "f2", "f3", "control+z", "control+y", "control+s", "control+a", "control+a", "control+enter",
    "shift+arrow_down", "shift+arrow_right",
]  # fmt: skip
SIZES = [(1024, 600), (1280, 720), (2560, 1440), (800, 1000), (1900, 500), (1, 1)]
LEAVING = ("quit", "main menu", "menu", "resign", "start again")


class Monkey:
    def __init__(self, desk, dice):
        self.desk = desk
        self.dice = dice
        self.deeds = {
            self.click_anywhere: 4, self.press_a_button: 16, self.press_a_key: 16, self.drag: 3,
            self.turn_the_wheel: 2, self.resize: 0.5, self.order_a_piece: 22, self.let_time_pass: 12,
            self.close_a_dialog: 8, self.type_something: 1,
        }  # fmt: skip

    def act(self):
        (deed,) = self.dice.choices(list(self.deeds), list(self.deeds.values()))
        deed()

    def pixel(self):
        return [self.dice.uniform(-5, length + 5) for length in self.desk.app.size]

    def click_anywhere(self):
        self.desk.point(self.pixel())
        self.desk.click(button=self.dice.choice(["left", "middle", "right"]))

    def press_a_button(self):
        spots = self.desk.services.canvas.spots()
        spots = [spot for spot in spots if spot.button.name not in LEAVING or self.dice.random() < 0.03]
        if spots:
            top = [spot for spot in spots if spot.pane == spots[0].pane]
            self.desk.click(self.dice.choice(self.dice.choice([top, spots])).button.name)

    def press_a_key(self):
        self.desk.keys(self.dice.choice(KEYS))

    def type_something(self):
        self.desk.controls.typed(self.dice.choice("a/.Я \x01*"))

    def drag(self):
        dx, dy = (self.dice.uniform(-300, 300) for _ in range(2))
        self.desk.drag(self.pixel(), dx, dy, self.dice.choice(["left", "middle", "right"]))

    def turn_the_wheel(self):
        self.desk.point(self.pixel())
        self.desk.controls.down(self.dice.choice(["wheel_up", "wheel_down"]))

    def resize(self):
        self.desk.app.resize(*self.dice.choice(SIZES))
        self.desk.app.settle()
        if self.desk.app.size == (1, 1):
            self.resize()

    def let_time_pass(self):
        for _ in range(self.dice.choice([1, 2, 8])):
            self.desk.app.tick(self.dice.choice([0.02, 0.1, 0.4]))

    def close_a_dialog(self):
        if self.desk.services.dialogs.top:
            self.desk.keys("escape")

    def order_a_piece(self):
        screen = self.desk.screen
        if self.desk.services.dialogs.top or not hasattr(screen, "game"):
            return
        game, side = screen.game, screen.game.side
        board = getattr(game, "battle", None) or game
        pieces = board.units if hasattr(board, "units") else board.armies
        own = [piece.pos for piece in pieces if piece.side == side] or [screen.home_tile()]
        enemies = [piece.pos for piece in pieces if piece.side != side] or own
        (x, y), goal = self.dice.choice(own), self.dice.choice(enemies)
        if board is game and isinstance(screen, ConquestScreen):
            goal = x + (goal[0] > x) - (goal[0] < x), y + (goal[1] > y) - (goal[1] < y)
        self.desk.keys("home")
        self.desk.click((x, y))
        self.desk.click(goal, "right")


def check_picture(screen):
    """What is drawn equals the state. It holds whenever nothing is moving."""
    if isinstance(screen, BattleScreen):
        assert drawn_units(screen.board.troops) == true_units(screen.game)
    elif screen.game.battle:
        assert drawn_units(screen.fight.troops) == true_units(screen.game.battle)
    else:
        conquest, board = screen.game, screen.map
        drawn = {
            key: (token.node.get_pos(), token.look.health, token.look.count)
            for key, token in board.tokens.items()
        }
        assert drawn == {
            army.id: (tile_center(army.pos), army.health, len(army.warriors)) for army in conquest.armies
        }
        assert screen.fight is None and board.gold == conquest.gold
        assert all(conquest.cell(pos).owner == side for pos, side in board.owners.items())
