"""From a won game to a solution, and back."""

from collections.abc import Iterator

from game.battle import Game, IllegalOrder
from game.battle.events import Died
from game.battle.records.history import Step
from game.content import Level, Side
from game.content.levels.solutions import Opponent, Solution, fingerprint
from game.opening import start


class Stale(Exception):
    """A solution does not win this level. The text says where it fails."""


def losses_of(game: Game) -> int:
    return sum(isinstance(event, Died) and event.unit.side == 1 for event in game.events)


def steps_by_side(game: Game) -> Iterator[tuple[Side, Step]]:
    """The steps that are not undone, each with the side that had to decide."""
    twin = game.clone()
    for position, step in enumerate(game.history.steps[: game.history.position]):
        twin.seek(position)
        yield twin.side, step


def solution_from(won: Game, opponent: Opponent) -> Solution:
    orders: dict[Side, list[str]] = {1: [], 2: []}
    for side, step in steps_by_side(won):
        orders[side] += map(str, step.orders)
    return Solution(
        opponent=opponent, seed=won.seed, rounds=won.round, losses=losses_of(won),
        fingerprint=fingerprint(won.level), orders=tuple(orders[1]), replies=tuple(orders[2]),
    )  # fmt: skip


def proven(level: Level, solution: Solution) -> Game:
    """The game in which side 1's orders meet the AI itself. Raises Stale."""
    return _won(level, solution, replies=None)


def recalled(level: Level, solution: Solution) -> Game:
    """The same game from the replies that were noted, which takes no thought. Raises Stale."""
    return _won(level, solution, iter(solution.replies))


def _won(level: Level, solution: Solution, replies: Iterator[str] | None) -> Game:
    game, orders = start(level, solution.seed), iter(solution.orders)
    game.set_players(["human", solution.opponent])
    while not game.over:
        source = orders if game.side == 1 else replies
        if source is None:
            game.play_ai(solution.opponent)
        elif (text := next(source, None)) is None:
            raise Stale(f"its orders run out in round {game.round}")
        else:
            try:
                # As the AI's, so that whoever takes over from it earns no stars.
                game.apply_together([game.parse_order(text)], by_ai=True)
            except IllegalOrder as refusal:
                raise Stale(f'in round {game.round}, "{text}" is refused ({refusal.reason})') from None
    if game.winner != 1:
        raise Stale(f"it ends in a {'defeat' if game.winner else 'draw'} in round {game.round}")
    return game
