"""Decides whether the engine's compiled modules or their sources are imported.

The shared library is named after a hash of the sources, so a stale or half-built one is never used.
setup.py runs this file by path, so it imports nothing of the game.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
PACKAGE = "game.engine"


def sources() -> list[str]:
    """The files that are compiled, relative to this folder."""
    paths = (path for path in FOLDER.rglob("*.py") if path.name not in ("__init__.py", "native.py"))
    return sorted(path.relative_to(FOLDER).as_posix() for path in paths)


def library_name() -> str:
    digest = hashlib.sha256()
    for name in sources():
        digest.update(name.encode() + (FOLDER / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"_native_{digest.hexdigest()[:12]}"


def is_built() -> bool:
    modules = [f"{library_name()}__mypyc", *(name.removesuffix(".py") for name in sources())]
    return all((FOLDER / (module + EXTENSION_SUFFIXES[0])).is_file() for module in modules)


def stale_binaries() -> list[Path]:
    """What earlier builds for this Python left here; their modules point at another library."""
    return [] if is_built() else list(FOLDER.rglob("*" + EXTENSION_SUFFIXES[0]))


class SourceFinder:
    """Finds the engine's .py files even where compiled modules lie beside them."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not path or not name.startswith(PACKAGE + "."):
            return None
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


def choose_engine() -> bool:
    """Arranges the imports, and says whether the engine will run compiled."""
    if getattr(sys, "frozen", False):
        return True  # the standalone game has only the compiled modules
    if os.environ.get("TILEFRONT_INTERPRETED") != "1" and is_built():
        return True
    sys.meta_path.insert(0, SourceFinder())
    return False
