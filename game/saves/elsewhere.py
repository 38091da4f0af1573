"""Places for a game that cannot be saved in the data folder."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.content.files.folders import expanded, is_folder
from game.saves.store import ENDING, file_words


def spare_path(name: str) -> Path:
    """A file that is not there yet, in the first of the usual folders that can be written."""
    folder = Path(platformdirs.user_documents_dir())
    for find in (platformdirs.user_documents_dir, Path.home, Path.cwd, tempfile.gettempdir):
        with suppress(OSError, RuntimeError), tempfile.TemporaryFile(dir=find()):
            folder = Path(find())
            break
    return _free_path(folder, name)


def typed_path(text: str, name: str) -> Path:
    """The file that a player means, who may have named only its folder."""
    text = text.strip().strip("\"'")
    path = expanded(text).absolute()
    if is_folder(path) or text.endswith(("/", os.sep)):
        return _free_path(path, name)
    return path if path.suffix else path.with_name(path.name + ENDING)


def _free_path(folder: Path, name: str) -> Path:
    stem = f"tilefront-{file_words(name)}"
    path, number = folder / f"{stem}{ENDING}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{ENDING}"
    return path
