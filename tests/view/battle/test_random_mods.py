"""Whatever a mod can say, the window shows it truly."""

import os
from random import Random

import pytest

from tests.support.desk import drawn_units, true_units
from tests.support.random_rules import random_battle, random_order

BATTLES = int(os.environ.get("TILEFRONT_MONKEYS", "1")) * 12


def standing(units):
    return {
        key: (tuple(round(length, 2) for length in pos), health) for key, (pos, health, *_) in units.items()
    }


def point_about(desk, dice):
    screen, battle = desk.screen, desk.screen.game
    screen.inspect(dice.choice(battle.units or [None]))
    if (selection := screen.board.selection) and selection.commanded:
        selection.aiming = dice.choice([None, *(each for each in selection.offers if not each.refusal)])
        screen.board.show_reach()
    for _ in range(3):
        screen.put_cursor((dice.randrange(battle.width), dice.randrange(battle.height)))
        desk.app.settle()
    desk.keys("i")
    desk.services.dialogs.close_all()


@pytest.mark.parametrize("seed", range(BATTLES))
def test_the_tokens_stay_true_through_play_undo_and_redo(desk, seed):
    dice = Random(seed)
    battle = random_battle(dice)
    battle.set_players(["human", "human"])
    screen = desk.open(battle)
    desk.wait()
    while not battle.over and battle.history.position < 12:
        point_about(desk, dice)
        events = battle.play_ai("easy") if dice.random() < 0.2 else battle.apply(random_order(battle, dice))
        screen.played(events)
        screen.playback.advance(600)
        assert standing(drawn_units(screen.board.troops)) == standing(true_units(battle))
        screen.start_afresh()
    for move in (screen.undo, screen.undo, screen.redo, lambda: screen.seek(0), screen.redo):
        screen.inspect(battle.units[-1] if battle.units else None)
        move()
        assert drawn_units(screen.board.troops) == true_units(battle)
