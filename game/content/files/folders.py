"""Where content lives: the game's own folder and the user's."""

import os
import sys
from pathlib import Path

from game.content.faults import Fault


def own_folder() -> Path:
    """The folder with the game's own levels: the package in a wheel, the one above it in a checkout."""
    if getattr(sys, "frozen", False):
        return Path(sys.path[0]).parent  # the standalone game imports from its lib/
    package = Path(__file__).resolve().parents[2]
    return package if (package / "levels").is_dir() else package.parent


def assets_folder() -> Path:
    return own_folder() / "assets"


def user_folder() -> Path:
    """The folder for the user's mods, saves and settings. It may not exist yet."""
    if home := os.environ.get("TILEFRONT_HOME"):
        return expanded(home)
    import platformdirs

    return platformdirs.user_data_path("tilefront", appauthor=False)


def expanded(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path.expanduser raises for an unknown ~user)


def real_path(path: Path) -> Path:
    """Like `Path.resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))


# Those of Path raise for a name that is too long or a folder that may not be entered.
is_file = os.path.isfile
is_folder = os.path.isdir


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__"))


def entries(folder: Path, faults: list[Fault]) -> list[Path]:
    """What a folder holds, sorted, without the hidden files that editors and archivers leave."""
    try:
        return sorted(path for path in folder.iterdir() if not is_hidden(path.name))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        faults.append(Fault(folder, None, f"cannot be read: {error.strerror}"))
        return []


def drafts_folder() -> Path:
    """Of the editor's unsaved levels."""
    return user_folder() / "drafts"
