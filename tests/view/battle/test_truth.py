"""What the window tells a player in a battle is true, and says whom it is about."""

from math import dist

from game import load, open_level
from game.view.board.callouts import overlap
from tests.support.boards import board, unit_type

HUMANS = ("human", "human")


def test_a_tile_that_opens_if_a_unit_falls_is_marked_and_the_forecast_names_that_unit(desk):
    screen = desk.open(open_level("last-stand", seed=0))
    desk.order((7, 15), (8, 12))
    desk.order((9, 15), (8, 13))
    desk.keys("space")
    desk.wait()
    desk.order((8, 12), (8, 10))
    desk.wait()
    desk.click((8, 13))
    desk.hover((8, 11))
    assert "No enemy can reach" not in desk.text("hint")
    assert "on 8,10 falls or moves, the enemy's" in desk.text("hint")
    assert desk.text("own chip").endswith("on 8,10 falls")
    overlays = screen.board.overlays
    assert (8, 11) in overlays.exposed.tiles - overlays.danger.tiles
    assert (8, 11) not in screen.game.threatened(2, leaving=(8, 13))


def test_a_label_stands_by_the_unit_that_it_is_about(desk):
    desk.open(board("S..........o/............", players=HUMANS))
    desk.click((0, 0))
    desk.hover((11, 0))
    assert desk.text("own chip").startswith("Sniper may take") and "may take" not in desk.text("chip")
    own, other = (desk.services.canvas.drawn[name].rect for name in ("own chip", "chip"))
    assert dist(own.center, desk.tile((0, 0))) < dist(own.center, desk.tile((11, 0)))
    assert dist(other.center, desk.tile((11, 0))) < dist(other.center, desk.tile((0, 0)))


def test_two_labels_do_not_cover_each_other(desk):
    desk.open(board("....../.Mi.../......", players=HUMANS))
    desk.click((1, 1))
    desk.hover((2, 1))
    assert "in return: 6" in desk.text("own chip")
    assert not overlap(*(desk.services.canvas.drawn[name].rect for name in ("own chip", "chip")))


def test_one_press_returns_from_the_replay_whose_rounds_agree(desk):
    battle = board("M" + "." * 30 + "m", players=HUMANS, max_rounds=20)
    desk.open(battle)
    for _ in range(5):
        desk.keys("space")
    desk.keys("escape")
    desk.click("watch the replay")
    for _ in range(40):
        desk.run(0.1)
        assert desk.text("turn").splitlines()[1] + " of 3" in desk.text("timeline")
    desk.keys("escape")
    assert desk.screen.game is battle and not desk.screen.seats.is_replay and not desk.services.dialogs.top
    desk.keys("space")
    desk.run(0.1)
    assert desk.services.keeper.unsaved() is None and load(desk.services.keeper.autosave_path).round == 4


def test_starting_again_asks_first(desk):
    battle = desk.open(board("M........m", players=HUMANS)).game
    desk.order((0, 0), (1, 0))
    desk.keys("escape")
    desk.click("start again")
    assert "Start again?" in desk.text() and desk.screen.game is battle
    desk.click("agree")
    assert desk.screen.game is not battle


def test_the_ring_follows_the_acting_unit_once_its_side_is_the_ais(desk):
    screen = desk.open(board("M.M" + "." * 20 + "m.m", players=("human", "easy"), turn_order="initiative"))
    assert screen.board.selected
    desk.click("Seat 1")
    ringed = set()
    for _ in range(60):
        desk.run(0.1)
        rings = [key for key, token in screen.board.troops.tokens.items() if token.look.selected]
        assert rings == [screen.board.acting.id] or screen.game.over
        ringed.update(rings)
    assert len(ringed) > 1


def test_a_grave_is_clicked_to_resurrect_and_one_that_is_shared_asks_whom(desk):
    frail, priest = unit_type("F", max_health=1), unit_type("Q", abilities={"magic": {"mana": 1}})
    battle = board("QFFFm/.....", types=[frail, priest], players=HUMANS)
    for step, goal in ((None, (3, 0)), (((2, 0), (3, 0)), (3, 0)), (None, (1, 0))):
        if step:
            battle.order(*step)
        battle.end_turn()
        battle.order(battle.unit(4).pos, goal)
        battle.end_turn()
    screen = desk.open(battle)
    desk.click((0, 0))
    desk.click("action resurrect")
    assert not desk.services.dialogs.top and screen.board.overlays.reach.tiles == {(1, 0), (3, 0)}
    desk.click((1, 0))
    assert battle.unit(1).health
    desk.keys("control+z")
    desk.click("action resurrect")
    desk.click((3, 0))
    desk.click("Fallen 3")
    assert battle.unit(3).health and not battle.unit(2).health
