"""What a stroke costs in the editor on a large map, and how soon the first verdict comes.

python -m tests.benchmarks.editor       (with no display, put `xvfb-run -s "-screen 0 1280x720x24"` first)
"""

import os
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from game.content import Library
from game.editor.document import Document
from game.editor.jury import Jury
from game.generator import random_map
from game.view.display import open_window
from tests.support.desk import Desk

INKS = ("Ground *", "Ground forest", "Ground water", "Unit melee")


def document_of(folder, size, seed):
    (path := Path(folder, f"{size[0]}-{seed}.toml")).write_text(
        random_map("battle", seed, size, terrain=True).toml
    )
    return partial(Document.open, origin=path)


def strokes(desk):
    """The CPU seconds of each step of a stroke, up to its new panes, and of the frame after it."""
    steps, frames, engine = [], [], desk.app.base.graphicsEngine
    desk.screen.stage.camera.look_at((128, 128), 24)
    desk.screen.camera_moved()
    for row, ink in enumerate(INKS * 2):
        desk.click(ink)
        desk.hover((116, 120 + 2 * row))
        desk.controls.down("mouse1")
        for x in range(117, 140):
            pixel, began = desk.tile((x, 120 + 2 * row)), time.process_time()
            desk.point(pixel)
            stepped = time.process_time()
            engine.render_frame()
            engine.sync_frame()
            steps.append(stepped - began)
            frames.append(time.process_time() - stepped)
        desk.controls.up("mouse1")
    assert desk.screen.document.revision > len(steps) / 2
    return steps, frames


def first_verdict(document):
    """The CPU seconds of the jury's process, its start included, up to its first verdict."""
    jury, before = Jury(Library()), sum(os.times()[2:4])
    jury.hear(document, with_heat=False)
    while not (jury.findings and jury.findings.has_verdict):
        jury.poll()
        time.sleep(0.002)
    jury.close()
    return sum(os.times()[2:4]) - before


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEFRONT_HOME"] = home
        verdicts = [first_verdict(document_of(home, (21, 19), seed)(Library())) for seed in range(10)]
        base = open_window((1280, 720))
        base.clock.set_mode(base.clock.M_normal)
        desk = Desk(base)
        desk.app.edit(document_of(home, (256, 256), 1))
        desk.app.settle()
        steps, frames = strokes(desk)
    frame, step, slow = (
        statistics.median(frames),
        statistics.median(steps),
        statistics.quantiles(steps, n=20)[-1],
    )
    print(f"a frame {frame * 1e3:.1f} ms; a step {step * 1e3:.1f} ms, and 1 in 20 over {slow * 1e3:.1f}")
    print(f"  step / frame: {step / frame:.2f}, and {slow / frame:.2f} (target: at most 2)")
    print(f"the first verdict: {statistics.median(verdicts):.2f} s, at worst {max(verdicts):.2f} (target: 2)")
    sys.exit(slow > 2 * frame or max(verdicts) > 2)


if __name__ == "__main__":
    main()
