"""Builds wheels with the engine compiled, for every supported system and Python."""

import argparse
from pathlib import Path

from tools.wheels.packing import build_wheels
from tools.wheels.programs import add_output, build_in_scratch
from tools.wheels.targets import PLATFORMS, PYTHONS, Target


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wheels", description=__doc__)
    parser.add_argument("--platform", nargs="+", choices=PLATFORMS, default=PLATFORMS, help="default: all")
    parser.add_argument("--python", nargs="+", choices=PYTHONS, default=PYTHONS, help="default: all")
    add_output(parser)
    arguments = parser.parse_args()
    targets = [Target(PLATFORMS[name], python) for python in arguments.python for name in arguments.platform]

    def build(scratch: Path) -> list[Path]:
        return build_wheels(targets, scratch, arguments.output)

    build_in_scratch(parser.prog, build)


main()
