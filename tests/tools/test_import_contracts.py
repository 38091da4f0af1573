"""Each contract of import-linter is broken by the import that it is there to stop."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.shared import CHECKOUT

LINT = "from importlinter.cli import lint_imports; lint_imports(no_cache=True)"
CIRCLE, SIBLINGS = "No circle of imports", "No circle between packages"
LAYERS, SERVICES = "The view is in layers", "A part is given values and callbacks, not the services"
SCREENS, BASES = "Only the top knows the screens", "A part does not know what a screen is built on"
BATTLE = "Only the top and the puzzles know the battle screen"


def for_types(module):
    return f"if TYPE_CHECKING:\n    import {module}"


def in_a_function(module):
    return f"def late():\n    import {module}"


@pytest.mark.parametrize(
    ("file", "addition", "broken"),
    [
        ("view/battle/hud.py", for_types("game.view.battle.screen"), {CIRCLE, SIBLINGS, BATTLE}),
        ("saves/disk.py", in_a_function("game.saves.store"), {CIRCLE, SIBLINGS}),
        ("view/ui/pager.py", "from game.view.ui import Text", {CIRCLE}),
        ("view/scene/stage.py", for_types("game.view.warriors"), {LAYERS}),
        ("view/stray.py", "", {LAYERS}),
        ("view/battle/cards.py", for_types("game.view.services"), {SERVICES}),
        ("view/battle/cards.py", for_types("game.view.play.screen"), {BASES}),
        ("view/screens/menu.py", in_a_function("game.view.screens.muster"), {SCREENS}),
    ],
)
def test_an_import_against_the_layers_is_refused(tmp_path, file, addition, broken):
    for folder in ("game", "tools"):
        skipped = shutil.ignore_patterns("__pycache__", "assets", "*.so", "*.pyd")
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=skipped)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    with (tmp_path / "game" / file).open("a", encoding="utf-8") as source:
        source.write(f"\n{addition}\n")
    command = [sys.executable, "-X", "utf8", "-c", LINT]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert set(re.findall(r"^(.*) BROKEN\b", run.stdout, re.M)) == broken, run.stdout + run.stderr
