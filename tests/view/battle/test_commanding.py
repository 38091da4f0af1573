import game
from tests.support.boards import board
from tests.support.desk import drawn_units, true_units

FIELD = "m......../........./........./........./........./........./........./MM......M"


def test_the_overlays_are_the_rules_own_answers(desk):
    battle = board("m.*..../..*..../......./...M..R")
    overlays = desk.open(battle).board.overlays
    assert overlays.danger.tiles == battle.threatened(by=2)
    desk.click((3, 3))
    desk.hover((6, 0))
    plan = battle.plan((3, 3), (6, 0))
    assert overlays.reach.tiles == set(battle.reachable((3, 3)))
    assert overlays.danger.tiles == battle.threatened(by=2, leaving=(3, 3))
    assert overlays.path.tiles == {*plan.walk, *plan.rest}
    assert (0, 0) in overlays.zone.tiles
    desk.keys("x")
    assert not overlays.danger.tiles


def test_targets_and_threats_are_marked_and_the_risk_is_told(desk):
    tokens = desk.open(board("m.......c..../............./..M........../.............")).board.troops.tokens
    desk.click((2, 2))
    desk.hover((3, 1))
    marks = [(tokens[number].look.targeted, tokens[number].look.threatening) for number in (0, 1)]
    assert marks == [(True, True), (False, True)]
    assert "Melee and Cavalry could then kill your Melee: 20 damage, against 15 health" in desk.text("hint")


def test_an_enemy_can_be_inspected_but_not_commanded(desk):
    battle = board(FIELD)
    screen, before = desk.open(battle), battle.digest()
    desk.order((0, 0), (2, 0))
    assert screen.board.overlays.reach.tiles == set(battle.reachable((0, 0)))
    assert "not yours" in desk.text("hint")
    assert battle.digest() == before


def test_a_refused_order_says_why(desk):
    desk.open(board("M.*...../.......m"))
    desk.order((0, 0), (2, 0))
    assert desk.text("hint") == "That tile is a wall.\n2,0"


def test_a_click_on_a_disabled_button_over_the_board_reaches_nothing(desk):
    battle = board(FIELD)
    screen, before = desk.open(battle), battle.digest()
    desk.click((1, 7))
    camera = screen.stage.camera
    camera.look_at((0, 7), tile_pixels=150)
    for _ in range(5):
        (x, y), (ux, uy) = desk.button("Undo"), desk.tile((0, 7))
        camera.focus += camera.floor_point((ux, uy)) - camera.floor_point((x, y))
        camera.pan(0, 0)
    assert screen.stage.picker.pick(desk.button("Undo"))
    desk.click("Undo")
    desk.click("Undo", "right")
    assert (screen.board.selected.pos, battle.digest()) == ((1, 7), before)
    assert desk.services.notices.texts == ["There is nothing to undo."]


def test_orders_in_mid_slide_give_the_same_game_as_slow_play(desk):
    digests = []
    for pause in (desk.wait, lambda: desk.run(0.1)):
        screen = desk.open(board(FIELD))
        for order in (((0, 7), (1, 4)), ((1, 7), (1, 3))):
            desk.order(*order)
            pause()
        desk.order((1, 4), (1, 4))
        desk.keys("space")
        desk.wait()
        assert screen.game.round == 2
        assert drawn_units(screen.board.troops) == true_units(screen.game)
        digests.append(screen.game.digest())
    assert digests[0] == digests[1]


def test_two_units_sent_to_one_tile_in_mid_slide_do_not_share_it(desk):
    screen = desk.open(board(FIELD))
    desk.order((0, 7), (1, 4))
    desk.order((1, 7), (1, 4))
    assert desk.text("hint") == "A friend stands there.\n1,4"
    desk.keys("space")
    assert screen.playback.is_busy
    desk.wait()
    assert drawn_units(screen.board.troops) == true_units(screen.game)


def test_separate_walks_play_together_and_crossing_ones_wait(desk):
    tokens = desk.open(board("MM......./*********/M.......m")).board.troops.tokens
    for order in (((1, 0), (5, 0)), ((0, 0), (4, 0)), ((0, 2), (3, 2))):
        desk.order(*order)
    desk.run(0.3)
    assert [tokens[number].node.get_x() > start for number, start in ((0, 0.5), (1, 1.5), (2, 0.5))] == [
        False,
        True,
        True,
    ]


def test_damage_shows_only_after_the_blinks(desk):
    screen = desk.open(board("Mt......./........M"))
    desk.order((0, 0), (1, 0))
    victim, alphas = screen.board.troops.tokens[1], set()
    while victim.look.health == 30:
        desk.run(1 / 30)
        alphas.add(round(victim.node.get_color_scale()[3], 2))
    assert (victim.look.health, alphas) == (20, {0.35, 1})
    assert "Your Melee hits the enemy's Tank for 10" in desk.text("log")


def test_tab_walks_through_the_units_that_can_still_act(desk):
    screen = desk.open(board("M.M.M/...../...../...../...../...../....m"))
    desk.order((2, 0), (2, 4))
    visited = []
    for _ in range(3):
        desk.keys("tab")
        visited.append(screen.board.selected.pos)
    assert visited == [(4, 0), (0, 0), (4, 0)]
    desk.wait()
    assert [token.look.dim for token in screen.board.troops.tokens.values()] == [False, True, False, False]


def test_two_people_take_turns_on_one_screen(desk):
    screen = desk.open(board(FIELD, players=("human", "human")))
    desk.keys("space")
    assert "Red's turn" in desk.text("turn")
    assert screen.board.overlays.danger.tiles == screen.game.threatened(by=1)
    desk.order((0, 0), (2, 0))
    assert screen.game.unit_at((2, 0))


def test_resigning_asks_first_and_play_again_starts_afresh(desk):
    screen = desk.open(board(FIELD))
    desk.keys("escape")
    desk.click("Resign")
    assert not screen.game.over
    desk.click("Resign")
    desk.run(0.1)
    assert "Defeat\nGreen resigns: Red wins" in desk.text()
    desk.click("Play again")
    assert not desk.screen.game.over


def test_a_hint_is_shown_until_it_is_followed(desk):
    battle = desk.open(board("M...r...m/M........")).game
    desk.keys("h")
    assert "Select one of your units" in desk.text("notices")
    desk.click((0, 0))
    desk.click("Hint")
    while not desk.screen.advice.hint:
        desk.run(0.1)
    desk.hover((1, 1))
    assert "then use Strike on Ranged" in desk.text("advice")
    assert desk.screen.advice.hint.tile in desk.screen.board.overlays.hint.tiles
    assert battle.events == []

    desk.keys("h")
    assert str(battle.events[-1]) == "Ranged dies"
    assert desk.text("advice") == "" and not desk.screen.board.overlays.hint.tiles
    desk.keys("control+z")
    assert battle.events == []


def test_ending_a_turn_with_an_attack_unused_asks_until_that_is_switched_off(desk):
    desk.services.settings.ask_before_ending_turn = True
    battle = desk.open(board("M.t", players=("human", "human"))).game
    desk.keys("space")
    assert "Melee could still attack." in desk.text() and battle.side == 1
    desk.keys("enter")
    assert battle.side == 2
    desk.keys("space")
    desk.click("End it, and never ask again")
    desk.keys("space")
    assert (battle.round, battle.side, desk.services.dialogs.top) == (2, 2, None)


def test_a_victory_offers_the_next_level(desk):
    battle = game.open_level("first-steps")
    battle.resign(2)
    desk.open(battle)
    desk.run(0.1)
    desk.click("Next")
    assert desk.screen.game.level.id == "sample"
