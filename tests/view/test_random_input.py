import os
from random import Random

import pytest

import game
from game.view.play.screen import PlayScreen
from tests.support import saga
from tests.support.desk import Desk
from tests.support.monkey import Monkey, check_picture

# Where units act one at a time, fewer inputs are orders.
INPUTS = {"first-steps": 600, "sample": 600, "light-and-dark": 1200, "two-castles": 600}
SEEDS = range(int(os.environ.get("TILEFRONT_MONKEYS", "1")))


def started(level, seed):
    """A Conquest is taken up at its first battle, as random hands seldom reach one."""
    opened = game.open_level(level, seed=seed, options={"players": ["human", "easy"]})
    while getattr(opened, "phase", "battle") != "battle" and not opened.over:
        opened.play_ai()
    return opened


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", INPUTS)
def test_random_input_breaks_nothing_and_the_picture_catches_up(base, level, seed):
    desk = Desk(base)
    monkey, checks, changes = Monkey(desk, Random(seed)), 0, set()
    for number in range(INPUTS[level]):
        if number % 400 == 0 or (number % 40 == 0 and not isinstance(desk.screen, PlayScreen)):
            desk.open(started(level, seed + number))
        monkey.act()
        screen = desk.screen
        if isinstance(screen, PlayScreen) and not screen.playback.is_moving:
            check_picture(screen)
            checks += 1
            changes.add((id(screen), screen.game.revision))
    assert checks > INPUTS[level] / 10 and len(changes) > 15


@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_breaks_nothing_in_a_campaign(base, seed):
    """Random hands are set down at each of its stages in turn."""
    folder, seen = saga.install().folder, set()
    desk = Desk(base)
    monkey = Monkey(desk, Random(seed))

    def mission():
        return game.open_level("one", mods=[folder], seed=seed, options={"players": ["human", "easy"]})

    def win():
        desk.open(saga.win(mission()))
        desk.run(0.1)

    stages = (
        lambda: desk.open(mission()),
        win,
        lambda: desk.app.show_campaign("saga/saga", "saga/one", has_won=True),
        lambda: desk.app.show_campaign("saga/saga"),
    )
    for begin in stages * 4:
        begin()
        desk.app.settle()
        for _ in range(20):
            screen, dialog = desk.screen, desk.services.dialogs.top
            seen.add(dialog.name if dialog else type(screen).__name__)
            if isinstance(screen, PlayScreen) and not screen.playback.is_moving:
                seen.add(screen.game.phase)
                check_picture(screen)
            monkey.act()
    assert seen >= {"CampaignScreen", "reward", "placing", "result"}
