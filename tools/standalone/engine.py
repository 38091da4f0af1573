"""Gets the compiled engine into the program. Left alone, build_apps would quietly freeze its sources."""

import ast
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from tools.wheels.archive import Wheel
from tools.wheels.programs import BuildError
from tools.wheels.targets import Target


def require_compiled(game: Wheel, target: Target) -> None:
    names, sources = game.names(), _sources(game)
    if not sources:
        raise BuildError(f"{game.path}: this is not a wheel of Tilefront")
    has_library = any(name.endswith(f"__mypyc{target.suffix}") for name in names)
    if not has_library or any(source.removesuffix(".py") + target.suffix not in names for source in sources):
        raise BuildError(f"{game.path.name}: its engine is not compiled for {target}")


def without_sources(game: Wheel, folder: Path) -> Wheel:
    sources = _sources(game)
    with ZipFile(folder / game.path.name, "w") as copy:
        for name in game.names():
            if name not in sources:
                copy.writestr(name, game.read(name))
    return Wheel(folder / game.path.name)


def hidden_imports(game: Wheel) -> set[str]:
    """What the compiled modules import, where build_apps cannot see it."""
    modules = set()
    for source in _sources(game):
        for node in ast.walk(ast.parse(game.read(source))):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                modules.add(node.module)
    return modules


def _sources(game: Wheel) -> list[str]:
    """The files that setup.py compiles."""
    files = (name for name in game.names() if name.startswith("game/engine/") and name.endswith(".py"))
    return [name for name in files if PurePosixPath(name).stem not in ("__init__", "native")]
