"""Every single level has a par that can be met. After an edit, run: tilefront solve LEVEL --save"""

import pytest

from game.content import Library
from game.content.levels.solutions import fingerprint
from game.solutions.replays import losses_of, proven

LIBRARY = Library(off=())
SINGLE_LEVELS = sorted(path.stem for path in LIBRARY.level_file("sample").parent.glob("*.toml"))


@pytest.mark.parametrize("name", SINGLE_LEVELS)
def test_its_solution_wins_and_leaves_the_dice_free(name):
    (solution,) = LIBRARY.solutions(name).values()
    level = LIBRARY.level(name, {"players": ["human", solution.opponent]})
    assert solution.fingerprint == fingerprint(level)
    assert LIBRARY.mission_seed(level) is None

    game = proven(level, solution)
    assert (game.winner, game.round, losses_of(game)) == (1, solution.rounds, solution.losses)
