"""Every mission is winnable at every difficulty. After an edit, run: tilefront solve MISSION --save"""

import pytest

from game.content.levels.solutions import OPPONENTS, fingerprint
from game.engine import COMPILED
from game.solutions.replays import losses_of, proven, recalled
from tests.support.campaign import LIBRARY, MISSIONS


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("mission", MISSIONS, ids=lambda level: level.id)
def test_its_solution_beats_the_ai_itself_within_par(mission, opponent):
    if opponent == "hard" and not COMPILED:
        pytest.skip("the interpreted hard AI takes minutes for a turn")
    level = LIBRARY.level(mission.id, {"players": ["human", opponent]})
    solution = LIBRARY.solutions(mission.id)[opponent]
    assert solution.fingerprint == fingerprint(level)
    assert LIBRARY.mission_seed(level) == solution.seed

    game = proven(level, solution)
    assert (game.winner, game.round, losses_of(game)) == (1, solution.rounds, solution.losses)
    assert game.round <= solution.par.rounds and losses_of(game) <= solution.par.losses
    assert recalled(level, solution).events == game.events
