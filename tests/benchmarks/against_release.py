"""What the window costs beside an earlier release's, in CPU time; a miss makes it exit with 1.

python -m tests.benchmarks.against_release PATH_OF_ITS_CHECKOUT
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.shared import CHECKOUT
from tests.support.window import virtual_display

# What `window_costs.py` measures: how many times, and the most that ours may cost for each 1 of the release.
PARTS = {"frame": (5, 1.5), "idle": (3, 1), "start-up": (15, 1), "full-menu": (7, None)}


def cost(checkout, part, display):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"DISPLAY": display, "TILEFRONT_HOME": home, "PYTHONPATH": str(checkout)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-P", Path(__file__).with_name("window_costs.py"), part]
        done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
        assert not done.returncode, done.stderr
        return json.loads(done.stdout)


def main(release, only=None):
    missed = False
    with virtual_display() as display:
        for part, (runs, most) in PARTS.items():
            if only in (None, part):
                pairs = [[cost(each, part, display) for each in (release, CHECKOUT)] for _ in range(runs)]
                theirs, ours = map(statistics.median, zip(*pairs, strict=True))
                print(f"{part}: {ours:.1f} ms against {theirs:.1f} ms, {ours / theirs:.2f}x (target: {most})")
                missed |= most is not None and ours > most * theirs
        if only in (None, "huge"):
            print("1024x1024 with 2,000 units:", cost(CHECKOUT, "huge", display))
    return missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), *sys.argv[2:]))
