"""Builds a game that needs no Python: a folder, and an archive of it."""

import argparse
import platform
from pathlib import Path

from tools.standalone.bundle import assemble, publish
from tools.standalone.engine import require_compiled
from tools.standalone.steps import freeze, gather_wheels
from tools.wheels.archive import Wheel
from tools.wheels.packing import build_wheels
from tools.wheels.programs import add_output, build_in_scratch
from tools.wheels.targets import LINUX, LINUX_ARM, THIS_PYTHON, WINDOWS, Target

_PLATFORMS = {"linux": LINUX_ARM if platform.machine() == "aarch64" else LINUX, "windows": WINDOWS}


def build(target: Target, ready: Path | None, output: Path, scratch: Path) -> list[Path]:
    output.mkdir(parents=True, exist_ok=True)
    game = Wheel(ready or build_wheels([target], scratch, scratch / "game")[0])
    require_compiled(game, target)
    wheels = gather_wheels(game, target, scratch)
    system = "windows-x64" if target.platform.is_windows else f"linux-{platform.machine()}"
    folder = scratch / f"tilefront-{game.version}-{system}"
    assemble(folder, freeze(wheels, target, scratch), wheels, target)
    return publish(folder, output, target)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.standalone", description=__doc__)
    parser.add_argument("--platform", choices=_PLATFORMS, default="linux", help="default: linux")
    parser.add_argument("--wheel", type=Path, metavar="FILE", help="use this wheel instead of compiling one")
    add_output(parser)
    arguments = parser.parse_args()
    # build_apps freezes the bytecode of the Python that runs it.
    target = Target(_PLATFORMS[arguments.platform], THIS_PYTHON)
    build_in_scratch(parser.prog, lambda scratch: build(target, arguments.wheel, arguments.output, scratch))


main()
