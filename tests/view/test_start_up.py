import subprocess
import sys

import game
from game.saves.store import SaveStore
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
    assert not {"game.battle", "game.conquest", "game.engine.state", "PIL", "rich"} & words
