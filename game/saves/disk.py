"""Reading and writing whole files, so that a write that fails leaves what was there."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError, Fault
from game.content.folders import is_file, is_folder, real_path
from game.content.json_files import parse_json

_DRAFTS = ".tilefront-*.tmp"
_ABANDONED_SECONDS = 3600


class SaveError(ContentError):
    """A file could not be written or deleted, and is as it was."""


def cause_of(error: OSError | ValueError) -> str:
    """ValueError is what the system's calls raise for a name that no file can have."""
    cause = getattr(error, "strerror", None) or str(error)
    return cause[:1].lower() + cause[1:]


def write_file(path: Path, data: bytes) -> None:
    try:
        target = real_path(path)
        if os.path.lexists(target) and not is_file(target):
            raise _not_a_file(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        sweep_drafts(target.parent, _ABANDONED_SECONDS)
        _replace(target, data)
    except (OSError, ValueError) as error:
        raise SaveError(Fault(path, None, f"cannot be written: {cause_of(error)}")) from None


def sweep_drafts(folder: Path, older_than: float) -> int:
    """Deletes what killed writes have left, and counts it. A younger draft may be another window's."""
    count = 0
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.lstat().st_mtime >= older_than:
                draft.unlink()
                count += 1
    return count


def open_file(path: Path) -> BinaryIO:
    """Refuses a pipe or a device, which might never end."""
    if not is_file(path):
        path.stat()
        raise _not_a_file(path)
    return path.open("rb")


@contextmanager
def reading(path: Path, max_bytes: int) -> Iterator[BinaryIO]:
    """Raises ContentError if the file is too large, or cannot be opened or read."""
    try:
        with open_file(path) as file:
            if os.fstat(file.fileno()).st_size > max_bytes:
                message = f"the file is larger than the limit of {max_bytes // 2**20} MB"
                raise ContentError(Fault(path, None, message))
            yield file
    except FileNotFoundError:
        raise ContentError(Fault(path, None, "there is no such file")) from None
    except (OSError, ValueError) as error:
        raise ContentError(Fault(path, None, f"cannot be read: {cause_of(error)}")) from None


def read_json(path: Path, max_bytes: int) -> object:
    """Raises ContentError."""
    with reading(path, max_bytes) as file:
        return parse_json(file.read(), path, max_values=max_bytes)


def _not_a_file(path: Path) -> ValueError:
    return ValueError("it is a folder" if is_folder(path) else "it is not an ordinary file")


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(_DRAFTS.replace("*", secrets.token_hex(8)))
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # Makes the new name outlast a power cut. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
