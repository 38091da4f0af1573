"""Times a general's turns on large maps, beside those of an older checkout of the game.

Run it as `python -m tests.benchmarks.conquest_speed FOLDER`, where the folder holds release 1d6d412 with its
engine compiled. It exits with 1 if a turn on 320x320 costs more than a tenth of the release's.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

from game.generator.levels import random_map

TARGET = 0.1
TURNS = {320: 24, 1024: 8}
# It uses only what the release exports, as both checkouts run it.
TIMER = """
import json, sys, time, game
from game.engine import COMPILED
assert COMPILED, "the engine is not compiled"
conquest, seconds = game.open_level(sys.argv[1], seed=1), []
for _ in range(int(sys.argv[3])):
    start = time.process_time()
    conquest.play_ai(sys.argv[2])
    seconds.append(time.process_time() - start)
print(json.dumps(seconds))
"""


def turns(checkout, level, player, count):
    """The CPU seconds of the first turns of a game, in a new process."""
    command = [sys.executable, "-c", TIMER, level, player, str(count)]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output(command, cwd=checkout, env=environment))


def with_castles_close(rows):
    """The second castle moves next door to the first, so that the generals have an enemy to think about."""
    rows = [row.replace("2", ".") for row in rows]
    y = next(y for y, row in enumerate(rows) if "1" in row)
    x = rows[y].index("1")
    towards = 1 if x < len(rows[y]) // 2 else -1
    cells = list(rows[y])
    for step, cell in enumerate(".$.....$.2", 1):
        cells[x + towards * step] = cell
    rows[y] = "".join(cells)
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    release, here, met = parser.parse_args().release.resolve(), Path(__file__).resolve().parents[2], True
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder) / "realm.toml"
        for side, is_close in ((320, False), (320, True), (1024, False)):
            realm = random_map("conquest", 10_000, (side, side))
            grid = "\n".join(with_castles_close(realm.rows) if is_close else realm.rows)
            level.write_text(realm.toml.replace(realm.grid, grid + "\n"), encoding="utf-8")
            before = mean(turns(release, level, "normal", TURNS[side]))
            name = f"{side}x{side}{', castles close' * is_close}"
            print(f"{name}: the release takes {before * 1000:,.0f} ms a turn")
            for player in ("easy", "normal", "hard"):
                now = turns(here, level, player, TURNS[side])
                missed = side == 320 and mean(now) > TARGET * before
                times = f"{mean(now) * 1000:.1f} ms, at most {max(now) * 1000:.0f}"
                print(
                    f"  {player:<7}{times}: {mean(now) / before:.3f} of it{', MISSED' * missed}", flush=True
                )
                met &= not missed
    sys.exit(not met)


if __name__ == "__main__":
    main()
