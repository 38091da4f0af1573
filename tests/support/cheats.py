"""Plans of one idea each, with which people try to beat the AIs. Each plays one turn at a `Table`."""

import math
import random
from typing import NamedTuple

from game import Battle
from game.battle.bridge.players import AI_PLAYERS
from game.battle.compiling.loading import load_engine
from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.greedy.moves import MovePicker
from game.engine.ai.greedy.policy import Policy
from game.engine.ai.greedy.stance import STEADY, WARY
from game.engine.engine import Engine
from game.engine.grid.flood import UNREACHED
from game.engine.match import Match
from game.engine.mechanics.order import Refusal
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY
from game.engine.model.words import END_TURN, NO_ACTION
from tests.support.idling import IdleWatch

WALKS = 4
TURNS_ON = 4


class Table:
    """A battle, and the simple things that a plan does on it."""

    def __init__(self, engine, seed):
        self.engine, self.state, self.planner = engine, engine.state, engine.planner
        self.dice = random.Random(seed)
        self.matches, self.policy, self.copy = {}, None, None
        self.turn = self.state.turns

    def play(self, plan):
        """One whole turn, by a plan or by the AI of that name."""
        self.turn = self.state.turns
        PLANS[plan](self) if plan in PLANS else self.leave_to(plan)
        if self.is_on():
            self.planner.order.reset(NOBODY, END_TURN, NOBODY)
            self.issue()

    def is_on(self):
        return self.state.turns == self.turn and not self.state.over

    def leave_to(self, name):
        if name not in self.matches:
            player = AI_PLAYERS[name](self.engine)
            self.matches[name] = Match(self.engine, player, player)
        if self.is_on():
            self.matches[name].play_turn()

    def leave_to_stance(self, stance):
        """Each unit makes the move that scores best in that stance, and none has to close in."""
        self.policy = self.policy or Policy(self.engine, Evaluation(self.state), UNREACHED, Budget())
        policy, picker = self.policy, MovePicker(self.state.board)
        policy.start_turn(stance, self.dice.getrandbits(32))
        while self.is_on():
            if not policy.prepare():
                continue
            if policy.unit == NOBODY:
                return
            policy.weigh(self.state.units[policy.unit], picker)
            policy.adopt(picker.best)
            if not picker.best.is_idle():
                policy.spell_out(picker.best)
                self.issue()

    def issue(self):
        assert self.engine.referee.issue(self.planner.order) is Refusal.NONE

    def click(self, unit, tile):
        """A right click, if it does anything."""
        if self.is_on() and self.state.is_on_turn(unit) and self.planner.plan(unit, tile) is Refusal.NONE:
            self.issue()

    def own(self):
        return [unit for unit in self.state.units if self.state.is_on_turn(unit)]

    def enemies(self):
        return [unit for unit in self.state.units if unit.is_alive() and unit.side != self.state.side]

    def targets(self, unit):
        """The enemies that a right click would attack."""
        plan, order = self.planner.plan, self.planner.order
        clickable = (each for each in self.enemies() if plan(unit, each.tile) is Refusal.NONE)
        return [each for each in clickable if order.action is not NO_ACTION]

    def has_target(self):
        return any(map(self.targets, self.own()))

    def reach(self, unit):
        self.planner.survey(unit, unit.mp)
        tiles = map(self.planner.reach.tile, range(1, self.planner.reach.count))
        return [tile for tile in tiles if self.planner.can_stand(tile, unit.mp)]

    def lead(self, side):
        worths = [(unit.side, math.sqrt(unit.health * unit.kind.attack_damage)) for unit in self.state.units]
        return sum(worth if owner == side else -worth for owner, worth in worths)


def wait(table):
    """Ends the turn unless a unit has a target, and then plays as `normal`."""
    if table.has_target():
        table.leave_to("normal")


def hover(table):
    """Stands just out of the enemy's reach until a unit has a target, and then plays as `normal`."""
    table.leave_to("normal") if table.has_target() else table.leave_to_stance(STEADY)


def kite(table):
    """Strikes only where it can get away again, and never closes in."""
    table.leave_to_stance(WARY)


def corner(table):
    """Huddles in the corner behind it until a unit has a target, and then plays as `normal`."""
    if table.has_target():
        table.leave_to("normal")
        return
    board, side = table.state.board, table.state.side
    floor = [tile for tile in range(board.size) if not board.is_wall(tile)]
    goal = floor[-1] if side == 1 else floor[0]
    for unit in sorted(table.own(), key=lambda unit: table.state.distance(unit, goal)):
        here = table.state.distance(unit, goal)
        nearer = [tile for tile in table.reach(unit) if board.distance(tile, goal) < here]
        if nearer:
            table.click(unit, min(nearer, key=lambda tile: board.distance(tile, goal)))


def bait(table):
    """Sends its toughest unit at the enemy alone. The rest wait until one of them has a target."""
    lure = max(table.own(), key=lambda unit: unit.health)
    if any(table.targets(unit) for unit in table.own() if unit is not lure):
        table.leave_to("normal")
    else:
        table.click(lure, min(table.enemies(), key=lambda enemy: gap(lure, enemy)).tile)


def search(table):
    """Tries each attack and a few walks on a copy, lets `normal` play four turns on, and keeps the best."""
    table.copy = table.copy or Table(Engine(table.state.duplicate()), 0)
    for unit in table.own():
        for _ in ("attack", "withdraw"):
            if not table.is_on() or not table.state.is_on_turn(unit):
                break
            reach, seed = table.reach(unit), table.dice.getrandbits(32)
            clicks = [each.tile for each in table.targets(unit)]
            clicks += table.dice.sample(reach, min(WALKS, len(reach)))
            best = max([None, *clicks], key=lambda tile: _outcome(table, unit, tile, seed))
            if best is None:
                break
            table.click(unit, best)
            if not unit.acted:
                break
    table.leave_to("normal")


def _outcome(table, unit, tile, seed):
    copy = table.copy
    copy.state.copy_from(table.state)
    copy.state.seed(seed)
    copy.turn = copy.state.turns
    if tile is not None:
        copy.click(copy.state.units[unit.id], tile)
    while copy.state.turns < table.turn + TURNS_ON and not copy.state.over:
        copy.play("normal")
    return copy.lead(unit.side)


def idle(table):
    """Only ends its turns."""


PLANS = {plan.__name__: plan for plan in (wait, hover, kite, corner, bait, search, idle)}


class Game(NamedTuple):
    winner: int  # 0 for a draw
    pauses: tuple[int, int]  # the most rounds running in which each side neither closed in nor struck


def play(level, first, second, seed):
    """Between two plans or AIs."""
    table = Table(load_engine(level, seed), seed)
    state, watch = table.state, IdleWatch(table.state)
    while not state.over:
        watch.watch(lambda: table.play(first if state.side == 1 else second))
    return Game(state.winner, (watch.longest_pause(1), watch.longest_pause(2)))


def only_smite(level, light, seed):
    """The winner, when Dark's sorcerers smite whenever they may and its other units do nothing."""
    battle = Battle(level, seed)
    while not battle.over:
        if battle.side == 1:
            battle.play_ai(light)
            continue
        smites = [order for order in battle.legal_orders() if getattr(order, "action", None) == "smite"]
        battle.apply(smites[0]) if smites else battle.end_turn()
    return battle.winner
