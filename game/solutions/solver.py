"""Searches for a win for side 1, and then for a better one.

It plays whole games against the opponent itself, with the true dice. Each try goes back to some turn of the
best game so far, begins that turn with a few random orders, and lets an AI play on. Work is counted in rounds
and never in time, so every machine finds the same solution.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.battle import Battle, Game
from game.battle.advice.adviser import Adviser
from game.battle.advice.progress import Progress
from game.battle.records.history import History
from game.content import Level, gap
from game.content.levels.solutions import OPPONENTS, Opponent, Solution
from game.opening import start
from game.solutions.replays import losses_of, solution_from, steps_by_side

WORK = 5_000  # at an effort of 1
_WORK_OF_A_ROUND = {"easy": 1, "normal": 1, "hard": 30}
_PATIENCE = 60  # tries in a row that do not better a win, at an effort of 1
_TRIES_A_SEED = 40  # that come no nearer to a first win
_ROUNDS_A_LOSS = 3  # of two wins, the better has the lower sum
_HARD_EVERY = 12  # tries; the others are `normal`'s


class _Attempt(NamedTuple):
    merit: tuple[int, float]  # whether it is a win; and how good a one, or how near to one
    history: History
    turns: list[int]  # the positions at which side 1 had to decide


class Solver:
    def __init__(self, level: Level, opponent: Opponent, seed: int = 0, effort: float = 1) -> None:
        self._level, self._opponent, self._effort = level, opponent, effort
        self._dice = Random(seed)
        self._game = start(level, seed)
        self._best: _Attempt | None = None
        self._idle_tries = 0
        self.budget = round(WORK * effort)
        self.spent = 0

    @property
    def solution(self) -> Solution | None:
        if not (self._best and self._has_won):
            return None
        self._go_to(self._best.history, self._best.history.position)
        return solution_from(self._game, self._opponent)

    def improve_on(self, won: Game) -> None:
        self._game = won
        self._judge([position for position, (side, _) in enumerate(steps_by_side(won)) if side == 1])

    def search(self) -> Iterator[int]:
        """Yields the work spent after each round. It may be dropped at any point."""
        for player in OPPONENTS:
            yield from self._try(player, None)
        tries = 0
        while self.spent < self.budget and not (
            self._has_won and self._idle_tries > _PATIENCE * self._effort
        ):
            tries += 1
            if not self._has_won and self._idle_tries > _TRIES_A_SEED:
                self._game, self._best = start(self._level, self._game.seed + 1), None
            is_hard = tries % _HARD_EVERY == 0 or (self._opponent == "hard" and tries % 3 != 0)
            turn = self._dice.randrange(len(self._best.turns)) if self._best and self._best.turns else None
            yield from self._try("hard" if is_hard else "normal", turn)

    @property
    def _has_won(self) -> bool:
        return bool(self._best and self._best.merit[0])

    def _try(self, player: str, turn: int | None) -> Iterator[int]:
        """From that turn of the best game, which it varies; or plainly from the start."""
        game, best, turns = self._game, self._best, []
        self._idle_tries += 1
        self.spent += 1
        if best and turn is not None:
            turns = best.turns[: turn + 1]
            self._go_to(best.history, turns[-1])
            self._vary()
        else:
            game.seek(0)
        paid = 0
        while not game.over:
            if game.round > paid:
                paid = game.round
                self.spent += _WORK_OF_A_ROUND[player] + _WORK_OF_A_ROUND[self._opponent]
                yield self.spent
                if self.spent >= self.budget or (best and best.merit > (1, self._merit_of_a_win())):
                    return
            if game.side == 1:
                turns.append(game.history.position)
                self._play_as_a_person(player)
            else:
                game.play_ai(self._opponent)
        self._judge(turns)

    def _play_as_a_person(self, player: str) -> None:
        """The AIs share a stream of dice. A person draws nothing from it, and would meet other replies."""
        game, position = self._game, self._game.history.position
        game.play_ai(player)
        orders = game.history.steps[-1].orders
        game.seek(position)
        game.apply_together(orders)

    def _go_to(self, history: History, position: int) -> None:
        self._game.history = history.copy()
        self._game.seek(position)

    def _vary(self) -> None:
        game, dice = self._game, self._dice
        for _ in range(dice.choice((1, 1, 2, 3))):
            if game.over or game.side != 1:
                return
            orders = game.legal_orders()
            drawn = [dice.choice(orders) for _ in range(dice.choice((1, 30)))]
            # Walks far outnumber the rest. The last order passes, which may be what it takes.
            order = next((each for each in drawn if each.kind != "walk"), drawn[0])
            game.apply(orders[-1] if dice.random() < 0.1 else order)

    def _judge(self, turns: list[int]) -> None:
        game = self._game
        merit = (1, self._merit_of_a_win()) if game.winner == 1 else (0, _nearness(game))
        if self._best is None or merit > self._best.merit:
            self._idle_tries = 0
        if self._best is None or merit >= self._best.merit:
            self._best = _Attempt(merit, game.history.copy(), turns)

    def _merit_of_a_win(self) -> float:
        return -self._game.round - _ROUNDS_A_LOSS * losses_of(self._game)


def _nearness(game: Game) -> float:
    """How near side 1 came to a win, in a game that it has not won."""
    if not isinstance(game, Battle):
        return game.round
    enemies = [unit for unit in (*game.units, *game.fallen) if unit.side == 2]
    felled = sum(2 - unit.health / unit.max_health - bool(unit.health) for unit in enemies)
    goals = [_share(game, each) for each in Adviser(game).goals() if each.goal.side == 1]
    return felled / (2 * len(enemies) or 1) + max(goals, default=0)


def _share(battle: Battle, progress: Progress) -> float:
    goal = progress.goal
    own = (unit for unit in (*battle.units, *battle.fallen) if unit.side == 1)
    runners = [unit for unit in own if not goal.unit or goal.unit in unit.tags]
    steps = min((gap(unit.pos, tile) for unit in runners for tile in goal.tiles), default=0)
    wounds = sum(1 - unit.health / unit.max_health for unit in progress.units) if goal.kill else 0
    return (progress.done + wounds) / max(1, progress.needed) - steps / max(battle.width, battle.height)
