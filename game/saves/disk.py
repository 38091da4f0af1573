"""Reading and writing whole files, so that a write that fails leaves what was there."""

import json
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError, Fault
from game.content.folders import is_file, is_folder, real_path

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


def read_json(path: Path, max_bytes: int) -> object:
    """Raises ContentError."""
    line = None
    try:
        with open_file(path) as file:
            is_too_large = os.fstat(file.fileno()).st_size > max_bytes
            data = b"" if is_too_large else file.read()
    except FileNotFoundError:
        raise ContentError(Fault(path, None, "there is no such file")) from None
    except (OSError, ValueError) as error:
        raise ContentError(Fault(path, None, f"cannot be read: {cause_of(error)}")) from None
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        line, message = error.lineno, f"the file is damaged or cut short (column {error.colno}: {error.msg})"
    except UnicodeDecodeError:
        message = "the file is damaged, cut short, or not UTF-8 text"
    except ValueError:
        message = "the file holds a number with too many digits"
    except RecursionError:
        message = "the file is nested too deeply"
    if not data:
        line, larger = None, f"larger than the limit of {max_bytes // 2**20} MB"
        message = f"the file is {larger if is_too_large else 'empty'}"
    raise ContentError(Fault(path, line, message))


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
