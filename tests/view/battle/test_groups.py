import pytest

import game
from tests.support.boards import board, picture_of

FIELD = "/".join(["MR......................*m", "MR......................**", "." * 26, "T" + "." * 25])


def open_field(desk, picture=FIELD, **options):
    battle = board(picture, players=("human", "easy"), **options)
    return battle, desk.open(battle)


def with_shift(desk, deed, *arguments):
    desk.controls.down("shift")
    deed(*arguments)
    desk.controls.up("shift")


def places(battle):
    return [unit.pos for unit in battle.units if unit.side == 1]


def chosen(screen):
    return {screen.game.unit(each).pos for each in screen.board.group}


def test_a_group_is_selected_by_a_box_by_shift_clicks_and_by_keys(desk):
    _, screen = open_field(desk)
    (left, top), (right, bottom), heading = desk.tile((0, 0)), desk.tile((1, 1)), screen.stage.camera.heading
    with_shift(desk, desk.drag, (left, top), right - left, bottom - top)
    assert chosen(screen) == {(0, 0), (1, 0), (0, 1), (1, 1)} and screen.stage.camera.heading == heading
    assert "4 units" in desk.text("card")
    with_shift(desk, desk.click, (0, 3))
    with_shift(desk, desk.click, (1, 1))
    with_shift(desk, desk.click, (25, 0))
    assert chosen(screen) == {(0, 0), (1, 0), (0, 1), (0, 3)} and "your own units" in desk.text("hint")
    assert {
        key for key, token in screen.board.troops.tokens.items() if token.look.selected
    } == screen.board.group
    desk.keys("escape")
    assert not chosen(screen) and not desk.services.dialogs.top
    desk.hover((0, 0))
    desk.keys("shift+arrow_down", "shift+arrow_right")
    assert len(chosen(screen)) == 4
    desk.keys("control+enter")
    assert chosen(screen) == {(0, 0), (1, 0), (0, 1)}
    desk.keys("control+a")
    assert len(chosen(screen)) == 5
    desk.click((0, 3))
    assert not chosen(screen) and screen.board.selected.pos == (0, 3)


def test_the_largest_level_is_marched_with_one_click_and_then_with_end_turn(desk):
    battle = game.open_level("open-field", seed=1)
    screen, start = desk.open(battle), places(battle)
    desk.keys("home", "control+a")
    desk.hover((24, 14))
    desk.run(0.5)
    foretold = set(screen.group.preview.stops.values())
    assert "28 units walk now" in desk.text("hint") and foretold <= screen.group.layer.tiles
    desk.click(button="right")
    assert set(places(battle)) == foretold and len(battle.history.steps) == 1
    desk.keys("space")
    desk.wait()
    desk.run(0.5)
    second = places(battle)
    assert "End Turn first marches 28 units on" in desk.text("hint") and screen.marches.layer.tiles
    desk.keys("space")
    desk.wait()
    assert all(now[1] < before[1] for now, before in zip(places(battle), second, strict=True))
    desk.keys("control+z")
    desk.run(1)
    assert places(battle) == second and battle.round == 2
    desk.keys("control+z", "control+z")
    assert places(battle) == start and "march" not in desk.buttons() and not screen.marches.layer.tiles


@pytest.mark.parametrize("turn_order", ["sides", "alternate", "initiative"])
def test_end_turn_alone_brings_a_group_to_its_goal(desk, turn_order):
    desk.services.settings.speed = "Instant"
    battle, _ = open_field(desk, turn_order=turn_order)
    start = places(battle)
    desk.wait()
    desk.keys("control+a")
    desk.click((20, 1), "right")
    desk.wait()
    while "halt" in desk.buttons():
        assert battle.round < 8
        desk.keys("space")
        desk.wait()
    assert places(battle) == [(x + 20, y) for x, y in start]


def test_a_march_that_meets_danger_says_so_and_leaves_the_turn_open(desk):
    battle, screen = open_field(desk, "M..........m......*/.......*...........")
    battle.set_players(["human", "human"])
    desk.order((0, 0), (10, 0))
    if battle.side == 1:
        desk.keys("space")
    assert battle.side == 2 and "halt" not in desk.buttons() and not screen.marches.layer.tiles
    desk.keys("space")
    assert "The march stops in this turn" in desk.text("hint")
    desk.keys("space")
    assert (battle.side, battle.round) == (1, 2) and screen.board.selected.pos == (5, 0)
    assert "The march has stopped. The way on leads where the enemy could attack." in desk.text("notices")
    assert "halt" not in desk.buttons()


def test_march_keeps_the_turn_and_halt_takes_the_selected_units_or_else_all(desk):
    battle, screen = open_field(desk)
    desk.keys("control+a")
    desk.click((20, 1), "right")
    desk.wait()
    desk.click((4, 3))
    desk.keys("backspace")
    assert len(screen.marches.group_orders.far_orders(1)) == 4
    desk.click((10, 2))
    desk.keys("m")
    assert (battle.side, battle.round, places(battle)[0], places(battle)[-1]) == (1, 2, (8, 0), (4, 3))
    desk.click("Halt")
    assert not screen.marches.group_orders.far_orders(1)


def test_a_group_attacks_an_enemy_in_reach(desk):
    battle, _ = open_field(desk, "M..m.....m/M........./M.........")
    desk.keys("control+a")
    desk.hover((3, 0))
    assert "3 of them can attack Melee" in desk.text("hint")
    desk.click(button="right")
    assert picture_of(battle).count("m") == 1


def test_a_replay_has_no_groups_and_no_far_orders(desk):
    battle, _ = open_field(desk)
    desk.order((0, 3), (20, 3))
    desk.app.watch(battle)
    desk.keys(".", "control+a")
    assert not desk.screen.board.group and "halt" not in desk.buttons()
