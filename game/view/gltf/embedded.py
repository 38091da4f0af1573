"""Long base64 URIs, kept out of a model's JSON, where one emoji would make them four times their size."""

import json
import re
from binascii import a2b_base64

_LONG_URI = re.compile(rb'"data:(?<!\\"data:)[^",]{0,80};base64,([^"]{1024,})(?<!\\)')
_ESCAPE = re.compile(rb"\\")
_WIDE_ESCAPE = re.compile(rb"\\u(?!00)")


def lifted(text: memoryview) -> tuple[bytes, dict[str, memoryview]]:
    """The JSON with a short URI in place of each, and the base64 that those stand for."""
    found: dict[str, memoryview] = {}

    def stand_in(match: re.Match[bytes]) -> bytes:
        uri = f"data:#{len(found)}"
        found[uri] = text[match.start(1) : match.end(1)]
        return b'"' + uri.encode()

    return _LONG_URI.sub(stand_in, text), found


def decoded(base64: memoryview) -> bytes:
    """Raises ValueError."""
    if not _ESCAPE.search(base64):
        return a2b_base64(base64)
    if _WIDE_ESCAPE.search(base64):
        raise ValueError("not base64")
    return a2b_base64(json.loads(f'"{str(base64, "ascii")}"'))  # some exporters escape /, + or =
