"""Reading and writing whole files, so that a write that fails leaves what was there."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError, Fault
from game.content.files.folders import is_file, is_folder, real_path
from game.content.files.json_files import parse_json

_DRAFTS = ".tilefront-*.tmp"
_ABANDONED_SECONDS = 3600
_HELD_SECONDS = 1.5
Stamp = tuple[int, int, int] | None


class SaveError(ContentError):
    """A file could not be written or deleted, and is as it was."""


def cause_of(error: OSError | ValueError) -> str:
    """ValueError is what the system's calls raise for a name that no file can have."""
    cause = getattr(error, "strerror", None) or str(error)
    return cause[:1].lower() + cause[1:]


def stamp_of(path: Path) -> Stamp:
    """Differs once the file has been written or replaced. None if it is not there."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def move(path: Path, target: Path) -> None:
    """In place of any file that is there. Raises OSError."""
    _patiently(lambda: path.replace(target))


def remove(path: Path) -> None:
    """Raises OSError, unless it is only gone already."""
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> object:
    """Windows refuses while another program has the file open, as scanners and sync tools do for a moment."""
    deadline = time.perf_counter() + _HELD_SECONDS
    while time.perf_counter() < deadline:
        with suppress(PermissionError):
            return change()
        time.sleep(0.02)
    return change()


@contextmanager
def claim(path: Path, patience: float = 0) -> Iterator[bool]:
    """Keeps other windows off a file between a look at it and a write. False if one of them has it.

    The mark is named like a draft, so one that a killed process has left is swept away with those.
    """
    mark, deadline = path.with_name(_DRAFTS.replace("*", path.name)), time.perf_counter() + patience
    while not (is_claimed := _make_mark(mark)) and time.perf_counter() < deadline:
        time.sleep(0.01)
    try:
        yield is_claimed
    finally:
        if is_claimed:
            with suppress(OSError):
                remove(mark)


def _make_mark(mark: Path) -> bool:
    with suppress(OSError, ValueError):  # the write will say what is wrong with the folder
        mark.parent.mkdir(parents=True, exist_ok=True)
    try:
        mark.touch(exist_ok=False)
    except (OSError, ValueError) as error:
        return not isinstance(error, FileExistsError)
    return True


def write_file(path: Path, data: bytes) -> Stamp:
    try:
        target = real_path(path)
        if os.path.lexists(target) and not is_file(target):
            raise _not_a_file(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        sweep_drafts(target.parent, _ABANDONED_SECONDS)
        return _replace(target, data)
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
        return parse_json(file.read(), path)


def _not_a_file(path: Path) -> ValueError:
    return ValueError("it is a folder" if is_folder(path) else "it is not an ordinary file")


def _replace(target: Path, data: bytes) -> Stamp:
    draft = target.with_name(_DRAFTS.replace("*", secrets.token_hex(8)))
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix":  # Windows could neither use nor delete a read-only draft
            with suppress(OSError):  # it may be new
                draft.chmod(target.stat().st_mode)
        stamp = stamp_of(draft)
        move(draft, target)
    except BaseException:
        with suppress(OSError):
            remove(draft)
        raise
    # Makes the new name outlast a power cut. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    return stamp
