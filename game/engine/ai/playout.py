"""One guess at the future: a move, and then both sides playing on by judgement for a few rounds."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.captain import Captain
from game.engine.ai.effort import Effort
from game.engine.ai.moves import Menu, Move
from game.engine.ai.stage import Stage
from game.engine.ai.stance import CHARGING, Patience, Stance
from game.engine.state import opponent
from game.engine.unit import NOBODY

ROUNDS: Final = 3
SIGHT: Final = 250  # in MP; it bounds a playout's floods on a vast board


class Playout:
    """`outcome` sums the side's lead in worth at the end of each round, so an early gain counts most."""

    def __init__(self, stage: Stage, leader: Captain, patience: Patience, effort: Effort) -> None:
        """`leader` is playing the real turn."""
        self.stage = stage
        self.state = stage.state
        self.leader = leader
        self.patience = patience
        self.worth = leader.ground.worth
        self.effort = effort
        self.captain = Captain(stage.engine, self.worth, SIGHT, effort)
        self.menu = Menu(stage.state.board, 0)
        self.side: i64 = 1
        self.turn: i64 = 0
        self.round: i64 = 0
        self.rounds_left: i64 = 0
        self.enemy_charges = False
        self.outcome: i64 = 0

    def begin(self, move: Move, stance: Stance, seed: i64) -> None:
        """The rest of this turn is played in `stance`. Against odd seeds, the enemy charges."""
        stage, state, captain = self.stage, self.state, self.captain
        stage.reset(seed)
        self.effort.spend(4 * len(state.units))
        self.side, self.turn, self.round = state.side, state.turns, state.round
        self.rounds_left, self.outcome = ROUNDS, 0
        self.enemy_charges = seed % 2 == 1
        captain.start_turn(stance, state.ai_dice.roll())
        for unit in state.units:
            if not self.leader.is_waiting(stage.battle.units[stage.actors[unit.id]]):
                captain.dismiss(unit.id)
        opening = self.menu.best
        opening.copy_from(move)
        opening.unit, opening.target = stage.roles[move.unit], stage.roles[move.target]
        self.make(opening)

    def step(self) -> bool:
        """Plays one move at the most, and says whether the playout is over."""
        state, captain = self.state, self.captain
        if state.over:
            self.outcome += self.lead() * (self.rounds_left + 1)
            return True
        if state.turns != self.turn:
            if state.round != self.round and state.side == self.side:
                self.round = state.round
                self.rounds_left -= 1
                self.outcome += self.lead()
                if self.rounds_left == 0:
                    self.outcome += self.lead()  # the last counts twice
                    return True
            self.turn = state.turns
            charges = self.enemy_charges and state.side != self.side
            captain.start_turn(CHARGING if charges else self.patience.stance(state), state.ai_dice.roll())
        if not captain.prepare():
            return False
        if captain.unit == NOBODY:
            self.stage.engine.referee.events.clear()
            self.stage.engine.referee.apply(captain.end_of_turn())
        else:
            captain.weigh(state.units[captain.unit], self.menu)
            self.make(self.menu.best)
        return False

    def make(self, move: Move) -> None:
        self.captain.adopt(move)
        if move.is_idle():
            return
        order, referee = self.stage.engine.planner.order, self.stage.engine.referee
        order.reset(move.unit, move.action, move.target)
        if move.cost > 0:
            order.walk.leap(move.tile, move.cost)
        referee.events.clear()
        referee.apply(order)

    def lead(self) -> i64:
        return self.worth.of_side(self.state, self.side) - self.worth.of_side(self.state, opponent(self.side))
