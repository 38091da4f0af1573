"""What the window tells a player in a battle is true, and says whom it is about."""

from math import dist

from game import open_level
from game.view.board.callouts import overlap
from tests.support.boards import board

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
