import os
from random import Random

import pytest

import game
from game.view.play.screen import PlayScreen
from tests.support.desk import Desk
from tests.support.monkey import Monkey, check_picture

INPUTS = 1200
SEEDS = range(int(os.environ.get("TILEFRONT_MONKEYS", "1")))


def started(level, seed):
    """A Conquest is taken up at its first battle, as random hands seldom reach one."""
    opened = game.open_level(level, seed=seed, options={"players": ["human", "easy"]})
    while getattr(opened, "phase", "battle") != "battle" and not opened.over:
        opened.play_ai()
    return opened


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", ["first-steps", "sample", "light-and-dark", "two-castles"])
def test_random_input_breaks_nothing_and_the_picture_catches_up(base, level, seed):
    desk = Desk(base)
    monkey, checks, changes = Monkey(desk, Random(seed)), 0, set()
    for number in range(INPUTS):
        if number % 400 == 0 or (number % 40 == 0 and not isinstance(desk.screen, PlayScreen)):
            desk.open(started(level, seed + number))
        monkey.act()
        screen = desk.screen
        if isinstance(screen, PlayScreen) and not screen.playback.is_moving:
            check_picture(screen)
            checks += 1
            changes.add((id(screen), screen.game.revision))
    assert checks > INPUTS / 10 and len(changes) > 15
