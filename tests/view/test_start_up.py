import subprocess
import sys

import pytest

import game
from game.content import Library
from game.saves.store import SaveStore
from tests.support.desk import Desk
from tests.support.shared import CHECKOUT

OPEN_THE_MENU = """
import sys
from game.cli.parser import parse
from game.saves.settings import Settings
from game.view import window
from game.view.display import open_offscreen

parse([])
app = window.App(open_offscreen((640, 360)), window.Library(), Settings())
app.show_menu()
app.settle()
print(*(spot.button.name for spot in app.services.canvas.spots()), *sys.modules)
"""


def test_the_menu_opens_without_importing_the_games():
    store, battle = SaveStore(), game.open_level("sample")
    game.save(battle, store.autosave_folder / "autosave.json")
    run = subprocess.run([sys.executable, "-c", OPEN_THE_MENU], cwd=CHECKOUT, capture_output=True, text=True)
    words = set(run.stdout.split())
    assert {"Continue", "game.view.screens.menu"} <= words, run.stderr
    assert not {"game.battle", "game.conquest", "game.engine.model.state", "PIL", "rich"} & words
    assert not {"direct.gui.DirectGui", "pstats"} & words


@pytest.fixture
def opening(base, tmp_path):
    """The first frame of the menu, with a faulty mod; and the faults that have been told."""
    (tmp_path / "mod/unittypes").mkdir(parents=True)
    (tmp_path / "mod/unittypes/imp.toml").write_text("max_helth = 1")
    desk, told = Desk(base), []
    desk.services.assets.library = Library([tmp_path / "mod"], tell_later=told.extend)
    desk.app.show_menu(reread=False)
    desk.app.tick(0)
    yield desk, told
    desk.services.keeper.put_away()


def test_the_first_frame_has_every_button_and_the_next_reads_the_levels(opening):
    desk, told = opening
    library, buttons = desk.services.assets.library, desk.buttons()
    assert "Shelf conquest" in buttons and not library.is_read and not told
    desk.app.tick(0)
    assert desk.buttons() == buttons
    assert told == library.faults and "max_helth" in " ".join(map(str, told))


def test_a_game_opens_from_the_first_frame(opening):
    desk, _ = opening
    desk.click("Shelf skirmish")
    desk.click("Play")
    assert desk.screen.game.level.id == "first-steps"
