"""Makes a wheel with no compiled code, and then a copy of it with each target's engine."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.wheels import toolchain
from tools.wheels.archive import Wheel
from tools.wheels.engine import compiled_engine
from tools.wheels.programs import CHECKOUT, announce, run
from tools.wheels.targets import Target

_SOURCE_FOLDERS = ("game", "assets", "levels", "rules", "unittypes")
_SOURCE_FILES = ("setup.py", "setup.cfg", "pyproject.toml", "README.md")


def build_wheels(targets: Sequence[Target], scratch: Path, output: Path) -> list[Path]:
    output.mkdir(parents=True, exist_ok=True)
    builder, sources = toolchain.builder(targets[0].python), _copy_sources(scratch / "sources")
    announce("Packing the game")
    build = ["wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", scratch, sources]
    run(builder, "-m", "pip", *build, TILEFRONT_NO_ENGINE="1")
    plain, built = Wheel(next(scratch.glob("*.whl"))), []
    for target in dict.fromkeys(targets):
        lay_out(plain, compiled_engine(target, sources), target, scratch / target.tag)
        run(builder, "-m", "wheel", "pack", "--dest-dir", output, scratch / target.tag)
        built.append(output / f"{plain.project}-{plain.version}-{target.tag}.whl")
    return built


def lay_out(plain: Wheel, engine: Path, target: Target, folder: Path) -> None:
    """Leaves in `folder` all that the target's wheel holds."""
    plain.extract("", folder)
    for binary in engine.rglob(f"*{target.suffix}"):
        shutil.copy(binary, folder / binary.relative_to(engine))
    [description] = folder.glob("*.dist-info/WHEEL")
    text = description.read_text(encoding="utf-8").replace("Root-Is-Purelib: true", "Root-Is-Purelib: false")
    description.write_text(re.sub(r"(?m)^Tag: .*", f"Tag: {target.tag}", text), encoding="utf-8")


def _copy_sources(folder: Path) -> Path:
    """A build leaves files among its sources."""
    leftovers = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    for name in _SOURCE_FOLDERS:
        shutil.copytree(CHECKOUT / name, folder / name, ignore=leftovers)
    for name in _SOURCE_FILES:
        shutil.copy(CHECKOUT / name, folder)
    return folder
