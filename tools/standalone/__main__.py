"""Builds a Linux game that needs no Python: a folder, and an archive of it."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.standalone.bundle import assemble, publish
from tools.standalone.engine import require_compiled
from tools.standalone.steps import CHECKOUT, build_wheel, freeze, gather_wheels
from tools.standalone.wheels import PLATFORM, BuildError, Wheel


def build(ready: Path | None, output: Path, scratch: Path) -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("the standalone game can be built only on Linux, and only for it")
    output.mkdir(parents=True, exist_ok=True)
    game = Wheel(ready) if ready else build_wheel(scratch)
    require_compiled(game)
    wheels = gather_wheels(game, scratch)
    name = f"tilefront-{game.version}-{PLATFORM.replace('_', '-', 1)}"
    assemble(scratch / name, freeze(wheels, scratch), wheels)
    return publish(scratch / name, output)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.standalone", description=__doc__)
    parser.add_argument("--wheel", type=Path, metavar="FILE", help="use this wheel instead of compiling one")
    parser.add_argument(
        "-o", "--output", type=Path, default=CHECKOUT / "dist", metavar="DIR", help="default: dist"
    )
    arguments = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="tilefront-") as scratch:
            print(*build(arguments.wheel, arguments.output, Path(scratch)), sep="\n")
    except (BuildError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


main()
