"""JSON, refused before it is parsed if parsing it would fill the memory."""

import json
from pathlib import Path

from pydantic import ValidationError

from game.content.faults import ContentError, Fault
from game.content.user_text import printable

MAX_VALUES = 1_000_000  # parsed, each takes up to 120 bytes, though `[],` is three bytes in a file
_MAX_ASCII_BYTES = 24 * 2**20
_MAX_BYTES = 8 * 2**20  # one emoji makes every letter four bytes, in the text and again in its string


def parse_json(data: bytes, path: Path, max_values: int = MAX_VALUES) -> object:
    """Raises ContentError, which names `path`."""
    if not data:
        raise ContentError(Fault(path, None, "the file is empty"))
    if count_values(data) > max_values:
        raise ContentError(Fault(path, None, f"the file holds more than the limit of {max_values:,} values"))
    max_bytes = _MAX_ASCII_BYTES if data.isascii() and b"\\u" not in data else _MAX_BYTES
    if len(data) > max_bytes:
        raise ContentError(Fault(path, None, f"the file holds more than {max_bytes >> 20} MB of text"))
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise json_error(path, error) from None


def count_values(data: bytes | str) -> int:
    """No fewer than the keys and values inside it, as one of these marks stands before each."""
    return sum(map(data.count, "[{,:") if isinstance(data, str) else map(data.count, b"[{,:"))


def json_error(path: Path, error: ValueError | RecursionError) -> ContentError:
    """What the `json` module raised, in a player's words."""
    line, message = None, "the file holds a number with too many digits"
    if isinstance(error, json.JSONDecodeError):
        line, message = error.lineno, f"the file is damaged or cut short (column {error.colno}: {error.msg})"
    elif isinstance(error, UnicodeDecodeError):
        message = "the file is damaged, cut short, or not UTF-8 text"
    elif isinstance(error, RecursionError):
        message = "the file is nested too deeply"
    return ContentError(Fault(path, line, message))


def first_complaint(error: ValidationError) -> str:
    """About JSON that a program wrote, so with no line and no cure."""
    first = error.errors(include_url=False, include_input=False)[0]
    place = "".join(f"{printable(str(part), 60)}: " for part in first["loc"])
    cause = first["msg"].removeprefix("Value error, ")
    return f"{place}{cause[:1].lower()}{cause[1:]}"
