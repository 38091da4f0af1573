"""From the command to the menu's first frame, against an empty Panda3D window's.

python -m tests.benchmarks.start_up
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import game
from tests.support.shared import CHECKOUT
from tests.support.window import virtual_display

RUNS = 15
# Both stop the clock once a frame has been drawn and read back.
DRAWN = "base.win.get_screenshot(); print('drawn', flush=True); os._exit(0)"
EMPTY = f"""
import os
from panda3d.core import load_prc_file_data
load_prc_file_data("", "audio-library-name null\\nwin-size 1280 720")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
base.task_mgr.step()
{DRAWN}
"""
MENU = f"""
import os
from direct.task.Task import TaskManager
step = TaskManager.step

def first_frame(manager):
    step(manager)
    {DRAWN}

TaskManager.step = first_frame
from game.cli import main
main([])
"""


def seconds_to_draw(program, environment):
    began = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(
        command, cwd=CHECKOUT, env=environment, stdout=-1, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout.readline() == b"drawn\n"
        return time.perf_counter() - began


def main():
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"DISPLAY": display, "TILEFRONT_HOME": home}
        game.save(game.open_level("sample"), Path(home, "saves/auto/autosave.json"))
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        runs = [[seconds_to_draw(program, environment) for program in (EMPTY, MENU)] for _ in range(RUNS + 1)]
    empty, menu = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"empty window {empty:.3f} s, menu {menu:.3f} s: {menu / empty:.2f}x (target: at most 2)")


if __name__ == "__main__":
    main()
