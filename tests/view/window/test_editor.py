import pytest

from game.content import Library

pytestmark = pytest.mark.window


def stroke(window, start, end):
    window.xdotool("mousemove", *window.pixel(start), "mousedown", 1)
    window.ask("None")
    window.xdotool("mousemove", *window.pixel(end))
    window.ask("None")
    window.xdotool("mouseup", 1)


def test_a_mirrored_level_is_drawn_playtested_saved_found_in_the_menu_and_won(launch):
    window = launch("edit")
    for place in ("A new battle", "Turned round", "Ground water", "Line"):
        window.click(place)
    stroke(window, (0, 5), (3, 5))
    for place in ("Ground forest", "Rectangle"):
        window.click(place)
    stroke(window, (1, 7), (3, 8))
    for place in ("Brush", "Unit tank", (6, 10), "Unit cavalry", (9, 8)):
        window.click(place)
    window.keys("g")
    for place in ("Add a goal", "Reach", "pick tiles", (8, 6)):
        window.click(place)
    window.shot("editor-marking")
    window.keys("Escape")
    window.shot("editor-goal")
    for place in ("Done", "Done", "Name, story"):
        window.click(place)
    window.xdotool("type", "Twin Lakes")
    window.keys("Return")
    window.wait("'Easy: ' in probe.text('sidebar') or 'Medium: ' in probe.text('sidebar')")
    window.drag((6, 5), 60, 10, "right")
    window.shot("editor")

    camera = window.ask("screen.stage.camera.heading")
    window.keys("p")
    window.order((6, 10), (6, 9))
    assert window.ask("screen.game.unit_at((6, 9)).type") == "tank" and camera
    window.shot("editor-playtest")
    window.keys("p")
    assert window.ask("screen.stage.camera.heading") == camera
    window.keys("ctrl+z")
    assert "New level" in window.text("sidebar")
    window.keys("ctrl+y", "ctrl+s", "Escape")
    window.click("Main menu")

    level = Library().level("my-levels/twin-lakes")
    assert level.terrain == tuple(row[::-1] for row in reversed(level.terrain))
    assert (level.terrain[5], level.terrain[7]) == ("~~~~.....~~~~", ".%%%.........")
    assert [(unit.type, unit.side, unit.pos) for unit in level.placements] == [
        ("tank", 2, (6, 0)),
        ("cavalry", 2, (3, 2)),
        ("cavalry", 1, (9, 8)),
        ("tank", 1, (6, 10)),
    ]
    window.choose("my-levels/twin-lakes")
    window.click("Play")
    window.order((9, 8), (8, 6))
    window.wait("'Victory' in probe.text()")
