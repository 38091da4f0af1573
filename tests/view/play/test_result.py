import pytest

import game
from game.battle.events import Died
from game.view.play.tally import tally
from tests.support.boards import board, play_out


def test_the_result_gives_rounds_kills_and_losses(desk):
    battle = play_out(board("MMm.r"))
    desk.open(battle)
    desk.run(0.1)
    table = desk.text("dialog result").replace("\n", " ")
    assert "after 3 rounds. Green Red Kills 2 1 Losses 1 2 Damage dealt 30 15 " in table
    assert "Left standing 1 0" in table


@pytest.mark.parametrize("level", ["light-and-dark", "two-castles"])
def test_each_game_counts_every_death(desk, level):
    played = play_out(game.open_level(level, seed=2))
    desk.open(played)
    desk.run(0.1)
    deaths = [
        sum(isinstance(each, Died) and each.unit.side == side for each in played.events) for side in (1, 2)
    ]
    sides = tally(played.events)
    assert "Losses\n{}\n{}".format(*deaths) in desk.text("dialog result")
    assert 0 < sides[1].kills <= deaths[1] and 0 < sides[2].kills <= deaths[0]
    for side, figures in sides.items():
        if level == "two-castles":
            began, left = (
                figures.hired,
                sum(len(army.warriors) for army in played.armies if army.side == side),
            )
        else:
            began, left = 10, sum(unit.side == side for unit in played.units)
        assert began - figures.losses + figures.returned == left
    assert ("Battles won" in desk.text("dialog result")) == (level == "two-castles")


def test_a_unit_that_dies_of_poison_is_the_kill_of_the_side_that_poisoned_it():
    battle = board("N.r")
    battle.order((0, 0), (2, 0))
    while not battle.over:
        battle.end_turn()
    sides = tally(battle.events)
    assert (sides[1].kills, sides[2].losses, sides[2].kills) == (1, 1, 0)
