"""Every screen, at the smallest and largest window, and with the worst names that a mod can have."""

import tempfile
from pathlib import Path

import pytest

import game
from game.content import Library
from tests.support.clipping import check_buttons, watch_for_clipping
from tests.support.desk import Desk
from tests.support.tour import tour

NASTY = "\\u0001red\\u0001[bold]<b>{unit}%s\\n\\u0002\\u202e" + "W" * 10_000


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """Its path is shown, so it is as short as a real one."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("TILEFRONT_HOME", folder)
        yield Path(folder)


@pytest.fixture
def clipped(monkeypatch):
    return watch_for_clipping(monkeypatch)


@pytest.mark.parametrize(
    ("size", "text_size"), [((1024, 600), 100), ((1280, 720), 100), ((2560, 1440), 100), ((1920, 1080), 125)]
)
def test_nothing_is_clipped_or_out_of_the_window(base, clipped, size, text_size):
    desk = Desk(base, text_size=text_size)
    desk.app.resize(*size)
    for where in tour(desk):
        desk.services.refresh()
        desk.app.settle()
        check_buttons(desk, where)
        cramped = [name for name, each in desk.services.canvas.drawn.items() if each.painter.makes_room]
        assert cramped == [] or where == "mods" or text_size > 100, (
            f"{where}: English must fit at the first try"
        )
    assert {fault for fault in clipped if not Path(fault[2]).is_absolute()} == set()


@pytest.mark.parametrize(
    ("level", "text_size"),
    [("hill-fort", 125), ("river-crossing", 125), ("the-keep", 100), ("wolf-wood", 125)],
)
def test_nothing_is_clipped_in_a_whole_battle_with_terrain_and_goals(desk, clipped, level, text_size):
    desk.services.settings.text_size = text_size
    desk.app.resize(1024, 600)
    desk.services.settings.speed = "Instant"
    battle = game.open_level(level, seed=1, options={"players": ["human", "human"]})
    screen = desk.open(battle)
    desk.keys("g", "escape")
    while not battle.over:
        for unit in {unit.type: unit for unit in battle.units if unit.side == battle.side}.values():
            desk.click(unit.pos)
            desk.keys("t")
            desk.app.settle()
            check_buttons(desk, unit)
        screen.played(battle.play_ai("normal"))
    desk.run(0.1)
    assert desk.text("dialog result") and clipped == set()


def test_a_name_of_markup_controls_and_ten_thousand_letters_breaks_no_screen(base, home):
    for level in ("first-steps", "light-and-dark", "two-castles"):
        for path in Library().source_files(level):
            copy = (
                home
                / "mods/nasty"
                / path.relative_to(next(p for p in path.parents if (p / "levels").is_dir()))
            )
            copy.parent.mkdir(parents=True, exist_ok=True)
            lines = path.read_text().splitlines()
            copy.write_text(
                "\n".join(f'name = "{NASTY}"' if line.startswith("name =") else line for line in lines)
            )
    desk, shown = Desk(base), ""
    for where in tour(desk):
        desk.services.refresh()
        desk.app.settle()
        check_buttons(desk, where)
        shown += desk.text()
    assert "[bold]<b>{unit}%s" in shown and not {"\x01", "\x02", "\u202e"} & set(shown)
