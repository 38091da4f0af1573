import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.cli.process import finish, launch
from tests.support.shared import CHECKOUT
from tests.support.window import virtual_display


def test_it_draws_a_level_with_no_display(tmp_path):
    path = tmp_path / "Доска 1.png"
    assert finish(launch("render", "sample", "-o", path)) == (0, "", "")
    with Image.open(path) as picture:
        assert (picture.format, picture.size) == ("PNG", (1280, 720))
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1280 * 720)}
    assert any(green > red + 60 for red, green, _ in colours), "no green army"
    assert any(red > green + 60 for red, green, _ in colours), "no red army"


def test_the_size_and_the_format_are_as_asked(tmp_path):
    process = launch("render", "first-steps", "-o", "board.JPG", "--size", "333x201", cwd=tmp_path)
    assert finish(process) == (0, "", "")
    with Image.open(tmp_path / "board.JPG") as picture:
        assert (picture.format, picture.size) == ("JPEG", (333, 201))


@pytest.mark.parametrize("name", ["missing/board.png", "folder.png"])
def test_an_output_that_cannot_be_written_is_one_message(tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    code, out, err = finish(launch("render", "first-steps", "-o", tmp_path / name, "--size", "64x64"))
    assert (code, out) == (1, "")
    assert err.startswith(f"{tmp_path / name}: cannot be written: ") and err.count("\n") == 1


@pytest.mark.window
def test_it_leaves_a_display_alone():
    program = "from game.view.display import open_offscreen; print(open_offscreen((8, 8)).pipe.get_type())"
    with virtual_display() as display:
        environment = os.environ | {"DISPLAY": display}
        run = subprocess.run(
            [sys.executable, "-c", program], cwd=CHECKOUT, env=environment, capture_output=True
        )
    assert (run.stdout, run.stderr) == (b"TinyOffscreenGraphicsPipe\n", b"")
