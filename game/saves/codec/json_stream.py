"""A long JSON file, read a value at a time, so that only a bounded part of it is ever parsed at once."""

import codecs
import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError
from game.content.files.json_files import MAX_VALUES, count_values, json_error

MAX_LETTERS = 12 * 2**20  # of one value; the largest level has fewer
_CHUNK = 2**17
_LONGEST_WORD = 16  # so much of the text's end may be half of a number, an escape or `-Infinity`
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


@contextmanager
def _no_collections() -> Iterator[None]:
    """Parsing makes no garbage, and looking for some among a million new lists takes most of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class TooLong(Exception):
    """The next value is too long to be parsed at once. None of it has been taken."""


class JsonStream:
    """Damage raises ContentError, in the words of `parse_json`."""

    def __init__(self, file: BinaryIO, path: Path, encoding: str) -> None:
        self._file, self._path = file, path
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
        self._text, self._at = "", 0
        self._has_all = False
        self._lines = self._columns = 0  # of the text that has been dropped
        self._values_left, self._letters_left = MAX_VALUES, MAX_LETTERS

    def peek(self) -> str:
        """The next letter that is not a space, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            assert space
            self._at = space.end()
            if self._at < len(self._text) or not self._read_on():
                return self._text[self._at : self._at + 1]

    def value(self) -> object:
        """Raises TooLong."""
        value, self._at = self._parse(MAX_VALUES, MAX_LETTERS)
        return value

    def kept_value(self) -> object:
        """Like `value`, but all that is read in this way shares one bound."""
        value, end = self._parse(self._values_left, self._letters_left)
        self._values_left -= count_values(self._text[self._at : end])
        self._letters_left -= end - self._at
        self._at = end
        if min(self._values_left, self._letters_left) < 0:
            raise TooLong
        return value

    def items(self, brackets: str = "[]") -> Iterator[None]:
        """Stops before each item of a list, for the caller to take it."""
        self._take(brackets[0])
        if self.peek() != brackets[1]:
            yield
            while self.peek() != brackets[1]:
                self._take(",")
                yield
        self._take(brackets[1])

    def keys(self, most: int) -> Iterator[str]:
        """Stops before each value of an object, for the caller to take it. Raises TooLong."""
        for count, _ in enumerate(self.items("{}")):
            if count == most:
                raise TooLong
            if self.peek() != '"':
                raise self._damage("Expecting property name enclosed in double quotes", self._at)
            key = str(self.kept_value())
            self._take(":")
            yield key

    def finish(self) -> None:
        if self.peek():
            raise self._damage("Extra data", self._at)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._damage(f"Expecting {mark!r} delimiter", self._at)
        self._at += 1

    def _parse(self, most_values: int, most_letters: int) -> tuple[object, int]:
        self.peek()
        while (parsed := self._parse_if_whole()) is None:
            if not self._read_on(most_values, most_letters):
                raise TooLong
        return parsed

    def _parse_if_whole(self) -> tuple[object, int] | None:
        sure = len(self._text) - _LONGEST_WORD
        try:
            with _no_collections():
                value, end = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if self._has_all or (error.pos < sure and not error.msg.startswith("Unterminated")):
                raise self._damage(error.msg, error.pos) from None
            return None
        except (ValueError, RecursionError) as error:
            raise json_error(self._path, error) from None
        return (value, end) if self._has_all or end < sure else None

    def _read_on(self, most_values: int = MAX_VALUES, most_letters: int = MAX_LETTERS) -> bool:
        """Adds to the text that is still to be taken, within these bounds. False if it cannot grow."""
        self._lines, self._columns = self._place(self._at)
        parts = [self._text[self._at :]]
        values, letters = count_values(parts[0]), len(parts[0])
        # A value is parsed from its start at every try, so a long one gets few tries.
        wanted = most_letters if letters >= _CHUNK else 0
        while not self._has_all and values <= most_values and letters <= min(wanted + _CHUNK, most_letters):
            parts.append(self._next_chunk())
            values, letters = values + count_values(parts[-1]), letters + len(parts[-1])
        self._text, self._at = "".join(parts), 0
        return len(parts) > 1

    def _next_chunk(self) -> str:
        data = self._file.read(_CHUNK)
        self._has_all = not data
        try:
            return self._decoder.decode(data, final=self._has_all)
        except UnicodeDecodeError as error:
            raise json_error(self._path, error) from None

    def _place(self, offset: int) -> tuple[int, int]:
        """The lines before this place of the text, and the letters before it in its line."""
        if breaks := self._text.count("\n", 0, offset):
            return self._lines + breaks, offset - self._text.rindex("\n", 0, offset) - 1
        return self._lines, self._columns + offset

    def _damage(self, message: str, offset: int) -> ContentError:
        error = json.JSONDecodeError(message, "", 0)
        error.lineno, error.colno = (count + 1 for count in self._place(offset))
        return json_error(self._path, error)
