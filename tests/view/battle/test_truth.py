"""What the window tells a player in a battle is true, and says whom it is about."""

from math import dist

from game import load, open_level, save
from game.view.board.callouts import overlap
from game.view.paint.theme import PALETTE
from game.view.ui import Text
from tests.support.boards import board, log, unit_type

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


def test_the_card_of_a_shooter_with_no_arrows_shows_its_weak_blow(desk):
    desk.open(board("S.........t", players=HUMANS))
    desk.hover((0, 0))
    assert "Damage\n60\nRange\nany" in desk.text("card")
    empty = unit_type("S", like="S", abilities={"shoot": {"arrows": 0}})
    desk.open(board("S.........t", types=[empty], players=HUMANS))
    desk.hover((1, 0))
    desk.click((0, 0))
    assert "Damage\n12↓\nRange\n1 tile" in desk.text("card") and "any distance" not in desk.text("card")
    desk.hover("trait shoot")
    assert "Not enough arrows for it now." in desk.text()


def test_a_unit_that_has_attacked_but_can_still_step_does_not_look_fresh(desk):
    tokens = desk.open(board("Mt./M..", players=HUMANS)).board.troops.tokens
    desk.order((0, 0), (1, 0))
    desk.wait()
    desk.hover((0, 0))
    assert [each.look.only_walks for each in tokens.values()] == [True, False, False]
    assert "Damage\nused" in desk.text("card")
    desk.keys("space")
    desk.wait()
    assert not any(each.look.only_walks for each in tokens.values())


def test_a_card_has_its_range_in_tiles_its_initiative_and_its_pi_factor(desk):
    clumsy = unit_type("R", like="R", pi_factor=25, initiative=3)
    desk.open(board("R.K......m", types=[clumsy], players=HUMANS, turn_order="initiative"))
    desk.hover((0, 0))
    assert all(each in desk.text("card") for each in ("Range\n3 tiles", "Initiative\n3", "Pi factor\n25%"))
    desk.hover((2, 0))
    assert "Range\n2–5 tiles" in desk.text("card")


def log_lines(desk):
    widgets = desk.services.canvas.drawn["log"].pane.widget.walk()
    return {each.shown: each.color for each in widgets if isinstance(each, Text)}


def test_the_log_says_whose_unit_it_is_folds_the_walks_and_shows_a_loss_in_the_enemys_colour(desk):
    battle = desk.open(board("R....m/M...../M.....", players=("human", "easy"))).game
    for row, goal in ((1, 1), (2, 1), (0, 3)):
        desk.order((0, row), (goal, row))
    desk.keys("space")
    desk.wait()
    lines = log_lines(desk)
    assert [*lines] == [
        "Round 1", "3 of your units walk", "The enemy's Melee walks to 4,0",
        "The enemy's Melee hits your Ranged for 10", "Your Ranged dies", "Round 2",
    ]  # fmt: skip
    assert lines["Your Ranged dies"] == PALETTE[2].text
    assert "Melee hits Ranged for 10" in log(battle.events)
    desk.click("Seat 2")
    assert "Red Melee hits Green Ranged for 10" in log_lines(desk)


def test_the_log_names_the_passives_that_boosted_a_blow(desk, tmp_path):
    units = [{"type": "L", "side": 1, "at": [1, 0], "health": 5}]
    battle = desk.open(board("B^p", units=units, players=HUMANS, seed=3)).game
    desk.order((1, 0), (2, 0))
    desk.wait()
    assert " (base 10 raised to 28 by rage, hill and banner, " in desk.text("log")
    assert "rage" not in str(battle.events[0])
    save(battle, tmp_path / "save.json")
    assert load(tmp_path / "save.json").events == battle.events


def test_a_hint_says_why(desk):
    desk.open(board("M..r......t", players=HUMANS))
    desk.click((0, 0))
    desk.keys("h")
    desk.run(2)
    assert "That kills the enemy's Ranged." in desk.text("advice")


def test_dots_lead_from_a_label_that_a_crowd_keeps_away_to_its_tile(desk, monkeypatch):
    desk.open(board("TTTTTTT/TTTTTTT/TTTMtTT/TTTTTTT/TTTTTTT", players=HUMANS))
    desk.click((3, 2))
    desk.hover((4, 2))
    drawn, dots = desk.services.canvas.drawn["own chip"], []
    monkeypatch.setattr(
        drawn.painter, "sprite", lambda name, x, y, *_: name == "disc" and dots.append((x, y))
    )
    drawn.pane.widget.draw(drawn.painter, drawn.rect)
    assert drawn.rect.inset(-6, -6).contains(*dots[0])
    assert dist(dots[-1], desk.tile((3, 2))) < dist(desk.tile((3, 2)), desk.tile((4, 2))) / 2


def test_a_unit_that_the_order_kills_does_not_seem_to_strike_back(desk):
    desk.open(board("Mr..r", players=HUMANS))
    desk.click((0, 0))
    desk.hover((1, 0))
    assert "(kills).  The enemy's other Ranged could then hit" in desk.text("hint")
