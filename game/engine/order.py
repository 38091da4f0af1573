"""The one way to change a battle: this unit walks this path, then uses this action on that unit."""

from enum import Enum

from mypy_extensions import i64

from game.engine.board import Board
from game.engine.route import Route
from game.engine.unit import NOBODY


class Action(Enum):
    NONE = "none"
    STRIKE = "strike"
    SHOOT = "shoot"
    SMITE = "smite"
    HEAL = "heal"
    RESURRECT = "resurrect"
    RESUPPLY = "resupply"
    DEFEND = "defend"
    MEDITATE = "meditate"
    END_TURN = "end turn"


class Refusal(Enum):
    """Why an order cannot be given. In the text, {unit} and {target} stand for names."""

    NONE = ""
    OVER = "The battle is over."
    NOT_ITS_SIDE = "{unit} is not yours to command this turn."
    NOT_ITS_TURN = "Another unit has to finish its turn first."
    SPENT = "{unit} has had its turn this round."
    WALL = "That tile is a wall."
    SEALED = "Walls seal that tile off."
    ALREADY_THERE = "{unit} is already there."
    FRIEND = "A friend stands there."
    NO_MP = "{unit} has too few movement points left."
    NO_CLOSER = "{unit} can get no closer this turn."
    BAD_WALK = "{unit} cannot walk that way."
    ACTED = "{unit} has already acted this turn."
    NO_ABILITY = "{unit} does not have that ability."
    NO_ARROWS = "{unit} has no arrows left."
    HAS_ARROWS = "{unit} shoots for as long as it has arrows."
    NO_MANA = "{unit} does not have enough mana."
    NEEDS_ENEMY = "That needs a living enemy as its target."
    NEEDS_ALLY = "That needs a living ally as its target."
    NEEDS_FALLEN = "That needs a fallen ally as its target."
    OUT_OF_RANGE = "{target} is out of range."
    UNHURT = "{target} is at full health."
    NOT_OWED = "{target} is owed no arrows."
    NO_ROOM = "There is no free tile for {target} to return to."


class Order:
    def __init__(self, board: Board) -> None:
        self.unit: i64 = NOBODY
        self.walk = Route(board)
        self.action = Action.NONE
        self.target: i64 = NOBODY
        self.line = Route(board)  # the way a strike takes, from the walk's end to the target

    def reset(self, unit: i64, action: Action, target: i64) -> None:
        self.unit, self.action, self.target = unit, action, target
        self.walk.clear()
        self.line.clear()
