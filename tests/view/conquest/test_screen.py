import game
from game.view.conquest.screen import ConquestScreen


def at_war(desk, tmp_path, seed=0, **options):
    """Two green warriors have attacked a red giant and a goblin, away from the castles."""
    level = tmp_path / "strip.toml"
    level.write_text('mode = "conquest"\nraces = ["humans", "orcs"]\nmap = "1..2"\n')
    conquest = game.open_level(level, seed=seed, options={"unit.giant.cost": 60} | options)
    for warriors, pos, goal in (
        (("swordsman", "militia"), (0, 0), (1, 0)),
        (("giant", "goblin"), (3, 0), (2, 0)),
    ):
        for warrior in warriors:
            conquest.hire(warrior)
        conquest.order(pos, goal)
        conquest.end_turn()
    screen = desk.open(conquest)
    desk.order((1, 0), (2, 0))
    return screen


def test_any_cell_describes_itself_and_says_why_an_action_is_closed(desk):
    conquest = game.open_level("two-castles")
    conquest.hire("militia")
    conquest.order((0, 7), (1, 6))
    conquest.end_turn()
    conquest.end_turn()
    assert isinstance(desk.open(conquest), ConquestScreen)
    desk.click((2, 5))
    assert "Mountain" in desk.text("popup")
    desk.click("Move here from 1,6")
    assert "mountain" in desk.services.notices.texts[0]
    assert conquest.armies[0].pos == (1, 6)


def test_hiring_leaves_the_buttons_where_they_are(desk):
    desk.open(game.open_level("two-castles"))
    desk.click((0, 7))
    place = desk.button("Hire Militia")
    for _ in range(5):
        desk.click("Hire Militia")
        assert desk.button("Hire Militia") == place
    assert len(desk.screen.game.armies[0].warriors) == 5


def test_a_click_on_the_map_as_a_fight_begins_strikes_nobody(desk, tmp_path):
    screen = at_war(desk, tmp_path)
    steps = screen.game.history.position
    assert screen.fight is None and screen.game.phase == "battle"
    desk.click((2, 0), "right")
    assert screen.game.history.position == steps


def test_a_stray_blow_is_plainly_shown(desk, tmp_path):
    screen = at_war(desk, tmp_path, **{"unit.giant.pi_factor": 100})
    desk.wait()
    desk.click((2, 0))
    desk.wait()
    desk.hover((2, 3))
    assert "100% likely to hit a friend instead" in desk.text("hint")
    desk.click((2, 3))
    desk.run(0.7)
    assert "Red Giant hits its own Goblin by mistake for 26" in desk.text("log")
    assert not screen.stage.effects.find("**/label").is_empty()


def test_a_side_is_handed_to_the_ai_for_one_battle_only(desk, tmp_path):
    screen = at_war(desk, tmp_path)
    desk.wait()
    desk.click("Hand over 1")
    desk.wait()
    assert screen.game.phase == "battle" and screen.game.side == 2
    desk.click("Hand over 2")
    desk.wait()
    assert screen.game.phase == "ransom" and screen.seats.human_decides

    desk.keys("control+z")
    assert screen.game.phase == "map" and screen.fight is None and screen.haggling is None


def test_a_player_whose_castle_is_about_to_fall_is_warned(desk, tmp_path):
    (level := tmp_path / "strip.toml").write_text('mode = "conquest"\nmap = "1.2"\n')
    conquest = game.open_level(level)
    conquest.hire("militia")
    for pos, goal in (((0, 0), (1, 0)), ((1, 0), (2, 0))):
        conquest.order(pos, goal)
        conquest.end_turn()
        conquest.end_turn()
    desk.open(conquest)
    desk.click((2, 0))
    assert "Keep this army here for 1 turn" in desk.text("hint")
    desk.click("End Turn")
    assert "Your castle falls in 1 turn" in desk.text("hint")
