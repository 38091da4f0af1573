"""No mouse is used here."""

import game
from tests.support.tour import tour


def reach(desk, name):
    """Tabs to a button, and presses it."""
    for _ in range(60):
        if desk.services.canvas.focused().button.name == name:
            desk.keys("enter")
            return
        desk.keys("tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_every_button_of_every_screen_has_a_key_or_takes_the_focus(desk):
    # Sliders have buttons beside them; the others only explain, or select what the tile cursor can.
    shortcuts = (
        "Sum",
        "Timeline",
        "Army ",
        "Group ",
        "goal ",
        "losses",
        "minimap",
        "difficulty",
        "par",
        "Brought ",
        "Warrior ",
        "Queue ",
        "pool ",
        "stat ",
        "status ",
        "trait ",
        "par",
        "Brought ",
    )
    # In the editor, Tab, X, C and M step through these, and Esc opens the menu.
    shortcuts += ("Ground ", "Unit ", "units: ", "Side ", "Stance ", "Mirror ", "menu")
    for where in tour(desk):
        desk.services.refresh()
        desk.app.settle()
        canvas = desk.services.canvas
        for spot in canvas.spots():
            takes_focus = canvas.drawn[spot.pane].pane.focusable and spot.button.takes_focus
            is_open = spot.button.key or takes_focus or spot.button.refusal
            assert is_open or spot.button.name.startswith(shortcuts), (where, spot.id)


def test_a_conquest_is_set_up_hired_marched_fought_and_haggled(desk, home):
    (level := home / "mods/strip/levels/strip.toml").parent.mkdir(parents=True)
    level.write_text('mode = "conquest"\nmap = "1..2"\n')
    desk.open()
    reach(desk, "Shelf others")
    reach(desk, "muster")
    reach(desk, "Race 2: orcs")
    reach(desk, "play")
    conquest = desk.screen.game

    for warrior, arrow in (("knight", "arrow_right"), ("goblin", "arrow_left")):
        desk.keys("c")
        reach(desk, f"hire {warrior}")
        desk.keys("escape", arrow, "enter", "enter", "space")
    desk.keys("tab", "t", "shift+enter")
    desk.wait()
    assert conquest.phase == "battle"
    desk.keys("t", "enter")
    desk.wait()
    desk.keys("7", "enter")
    reach(desk, "Accept")
    desk.wait()
    assert conquest.gold == {1: 17, 2: 73} and conquest.armies[1].pos == (3, 0)


def test_a_caster_is_commanded_from_the_action_bar(desk):
    battle = game.open_level("light-and-dark", seed=1)
    while battle.active.type != "monk" or battle.round < 2:
        battle.play_ai()
    desk.open(battle)
    desk.keys("f2", "3", "t", "enter")
    assert str(battle.events[-2]).startswith("Monk heals")
