"""From a file's bytes, however an editor saved them, to plain text."""

import json
import re
import stat
from pathlib import Path

from game.content.faults import ContentError, Report
from game.content.files.tree import zipped_text

MAX_FILE_BYTES = 8 * 1024 * 1024

_STAND_INS = {
    "\r\r\n": "\n",
    "\r\n": "\n",
    **dict.fromkeys("\r\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u2060", ""),
}
FENCE = re.compile(r"^ {0,8}(?:```|~~~)[`~]{0,8} ?\w{0,20} *$", re.MULTILINE)
_BACKTICKS = re.compile(f"^(?= *`){FENCE.pattern}", re.MULTILINE)


def read_text(path: Path, report: Report) -> str:
    """The file's text, with "\\n" for line breaks and " " for all spaces. Lines keep their numbers."""
    return plain_text(decode(read_bytes(path, report), report), report)


def plain_text(text: str, report: Report) -> str:
    for written, plain in _STAND_INS.items():
        text = text.replace(written, plain)
    text = text.rstrip("\x1a")  # the end-of-file mark of DOS
    if "\0" in text:
        raise report.fatal(line_at(text, text.index("\0")), "this is not plain text; save it as UTF-8 text")
    return text


def unfenced(text: str, report: Report, *, with_tildes: bool = True) -> str:
    """What stands inside a Markdown code fence, if there is one. Lines keep their numbers."""
    if "```" not in text and "~~~" not in text:
        return text
    fence = FENCE if with_tildes and len(_BACKTICKS.findall(text)) < 2 else _BACKTICKS
    opening = fence.search(text)
    if opening is None:
        return text
    closing = fence.search(text, opening.end())
    if closing is None:
        return text[: opening.start()] + text[opening.end() :]
    if another := fence.search(text, closing.end()):
        raise report.fatal(line_at(text, another.start()), "a second code fence begins here; keep only one")
    return "\n" * text.count("\n", 0, opening.end()) + text[opening.end() : closing.start()]


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_bytes(path: Path, report: Report) -> bytes:
    try:
        data = zipped_text(path)
        data = _read_from_disk(path, report) if data is None else data
    except ContentError as error:
        report.include(error.faults)
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise report.fatal(None, "there is no such file") from None
    except OSError as error:
        raise report.fatal(None, f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise report.fatal(None, f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    return data


def _read_from_disk(path: Path, report: Report) -> bytes:
    status = path.stat()
    mode = status.st_mode
    if not stat.S_ISREG(mode):
        raise report.fatal(None, "this is a folder, not a file" if stat.S_ISDIR(mode) else "not a file")
    with path.open("rb") as file:
        # A read with a limit first sets aside that much memory, which is slow under Wine.
        return file.read(MAX_FILE_BYTES + 1 if status.st_size > MAX_FILE_BYTES else -1)


def decode(data: bytes, report: Report) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        message = "this text is not UTF-8 (an old code page such as Windows-1251?); save the file as UTF-8"
        raise report.fatal(line, message) from None
