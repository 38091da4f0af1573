"""What idle clips cost in the real window, with more and more units of one model in view.

python -m tests.benchmarks.figures MODEL.glb       (with no display, put `xvfb-run` first)
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from math import isqrt
from pathlib import Path

import game
from game.view.display import open_window
from tests.support.desk import Desk

UNIT = 'symbol = "Q"\nmovement_speed = 21\nmax_health = 9\nattack_damage = 3\nattack_range = 7\n'
COUNTS, FRAMES, SECONDS = (16, 100, 400), 30, 5


def opened(desk, folder, model, count, idle):
    (folder / "unittypes/figure.toml").write_text(f'{UNIT}[model]\nfile = "{model.name}"\n{idle}')
    (level := folder / "ranks.txt").write_text(f"{'Q' * isqrt(count)}\n" * isqrt(count))
    desk.services.assets.reread()
    return desk.open(game.open_level(level, mods=[folder]))


def frame_seconds(desk):
    """The CPU time of a frame that is due anyway, with the clips wound on before each."""
    engine, times = desk.app.base.graphicsEngine, []
    desk.app.window.set_active(True)
    for _ in range(FRAMES):
        began = time.process_time()
        desk.screen.stage.figures.idle(0.06, is_changing=True)
        engine.render_frame()
        engine.sync_frame()
        times.append(time.process_time() - began)
    return statistics.median(times)


def left_alone(desk):
    """The frames that are drawn in a second, and the share of the time that they take."""
    spent = []
    for is_counted in False, True:
        end = time.perf_counter() + SECONDS
        while (began := time.perf_counter()) < end:
            desk.app.base.task_mgr.step()
            if is_counted and desk.app.window.is_active():
                spent.append(time.perf_counter() - began)
    return len(spent) / SECONDS, sum(spent) / SECONDS


def main(model):
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEFRONT_HOME"] = home
        shutil.copytree(model.parent, (folder := Path(home, "ranks")) / "assets")
        (folder / "unittypes").mkdir()
        desk = Desk(open_window((1280, 720)), [folder], smooth_edges="never")
        for count in COUNTS:
            opened(desk, folder, model, count, 'idle = ""')
            still = frame_seconds(desk)
            opened(desk, folder, model, count, "")
            moving, (frames, share) = frame_seconds(desk), left_alone(desk)
            print(
                f"{count} units: frame {moving * 1e3:.0f} ms, {moving / still:.2f}x that of statues;", end=" "
            )
            print(f"left alone, {frames:.1f} frames a second, drawn in {share:.0%} of the time")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
