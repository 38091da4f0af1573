"""What a frame and a hover cost in the real window, on `sample` and on a large level.

python -m tests.benchmarks.frames       (with no display, put `xvfb-run -s "-screen 0 1280x720x24"` first)
"""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import game
from game.view.display import open_window
from tests.support.desk import Desk

SIZE, UNITS, ROUNDS = 256, 200, 5


def large_level(folder):
    """A tenth walls, with the armies in two blocks that are in view and in each other's reach."""
    dice = Random(1)
    rows = [["*" if dice.random() < 0.1 else "." for _ in range(SIZE)] for _ in range(SIZE)]
    middle = SIZE // 2
    for number in range(UNITS // 2):
        rank, x = number // 25, middle - 12 + number % 25
        rows[middle - 4 - rank][x] = rows[middle + 3 + rank][x] = "MRTC"[number % 4]
    (path := Path(folder, "large.txt")).write_text("\n".join(map("".join, rows)))
    return game.open_level(path)


def measure(desk, battle):
    """With a unit selected, the pointer moves to a new tile for each frame."""
    screen = desk.open(battle)
    x, y = screen.home_tile()
    while battle.unit_at((x, y - 1)):
        y -= 1
    desk.click((x, y))
    frames, hovers = [], []
    for tile in [(x + dx, y - dy) for dy in range(1, 13, 2) for dx in range(-7, 8, 2)]:
        pixel = desk.tile(tile)
        began = time.perf_counter()
        desk.point(pixel)
        hovered = time.perf_counter()
        desk.app.base.graphicsEngine.render_frame()
        desk.app.base.graphicsEngine.sync_frame()
        frames.append(time.perf_counter() - hovered)
        hovers.append(hovered - began)
        assert screen.board.selected and screen.cursor
    return frames, hovers


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEFRONT_HOME"] = home
        base = open_window((1280, 720))
        base.clock.set_mode(base.clock.M_normal)
        desk = Desk(base)
        battles = {"sample": game.open_level("sample"), "large": large_level(home)}
        times = {name: ([], []) for name in battles}
        for _ in range(ROUNDS):
            for name, battle in battles.items():
                for kept, more in zip(times[name], measure(desk, battle), strict=True):
                    kept += more
    medians = {name: [statistics.median(each) for each in pair] for name, pair in times.items()}
    for name, (frame, hover) in medians.items():
        print(f"{name}: frame {frame * 1e3:.1f} ms, hover {hover * 1e3:.2f} ms")
        print(f"  hover / frame: {hover / frame:.2f} (target: under 0.1)")
    print(f"large frame / sample frame: {medians['large'][0] / medians['sample'][0]:.2f} (target: at most 2)")


if __name__ == "__main__":
    main()
