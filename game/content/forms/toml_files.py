"""Parses TOML, and finds the line of each key, which tomli does not tell."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tomli

from game.content.faults import ContentError, Report
from game.content.files.text_files import unfenced
from game.content.forms.shapes import KeyPath

_MAX_DEPTH = 16
_MAX_TOKENS = 20_000
_MAX_WORD_LENGTH = 300
_LONGEST_KEPT = 10_000
_TOO_MUCH = (
    "the file holds far more keys and values than a unit or a level can have; "
    f"the most is {_MAX_TOKENS:,} words and marks, and a map counts as one"
)

_TOKEN = re.compile(
    r"""(?P<comments>(?:\#[^\n]*\s*){1,500})
      | (?P<text>'''.*?(?:'{3,5}|\Z)
               | "{3}[^"\\]*(?:(?:\\.?|"(?!""))[^"\\]*)*(?:"{3,5}|\Z)
               | '[^'\n]*'?
               | "[^"\\\n]*(?:\\.[^"\\\n]*)*"?)
      | (?P<word>[^\s\#'"\[\]{}=,.]+)
      | (?P<newline>\n\s*)
      | (?P<mark>[\[\]{}=,])""",
    re.VERBOSE | re.DOTALL,
)
_CURES = (
    (r"[“”„‘’«»]", 'use straight quotes (") in place of curly ones'),
    (r"=\s*(True|False|TRUE|FALSE)\b", "write true and false in lower case"),
    (r"=\s*\d+,\d", "write a whole number with no commas"),
    (r"\b(damage|heal|revive|(cost|give)\b.*)\s*=\s*\d+\s*%", 'put a share in quotes, as in "50%"'),
    (r"=\s*\d+\s*%", "write the number without %"),
    (r"=\s*0\d", "write the number without a leading zero"),
    (r"^\s*(//|;)", "a comment begins with #"),
    (r"^\s*\w+\s*:", "write key = value, with = in place of the colon"),
    (r'=\s*"[^"]*\\', "write / in place of \\, or put the text in 'single quotes'"),
    (r"=\s*(?!true|false)[^\W\d]", 'put text in "quotes"'),
    (r"=\s*$", "give a value after ="),
    (r"[,;]\s*$", "remove the mark at the end of the line"),
    (r"^\s*[^\x00-\x7f]+.*=|^\s*\w*[^\x00-\x7f]\w*\s*=", "retype the key in Latin letters, or quote it"),
    (r"^[\s*#.]*[*.][^=]*$", "a grid belongs between map = ''' and '''"),
)


@dataclass(frozen=True)
class Document:
    values: dict[str, Any]
    lines: dict[KeyPath, int]
    # For text in triple quotes, the line on which the text itself begins.
    block_lines: dict[KeyPath, int]


def parse_toml(text: str, report: Report) -> Document:
    """The same text may give the same Document again, so leave it as it is."""
    if len(text) <= _LONGEST_KEPT:
        with suppress(ContentError):
            return _parse_sound(text)
    return _parse(text, report)


@lru_cache(maxsize=256)  # live reload and the menu ask again
def _parse_sound(text: str) -> Document:
    return _parse(text, Report(None))


def _parse(text: str, report: Report) -> Document:
    if text.lstrip().startswith(("```", "~~~")):
        text = unfenced(text, report)
    outline = _Outline(text, report)
    try:
        return Document(tomli.loads(text), outline.lines, outline.block_lines)
    except tomli.TOMLDecodeError as error:
        if outline.unclosed_line and error.pos >= len(text):
            raise report.fatal(outline.unclosed_line, "these triple quotes are never closed") from None
        raise report.fatal(error.lineno, _explain(error, text)) from None


def _explain(error: tomli.TOMLDecodeError, text: str) -> str:
    if error.msg.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "this key or table is given twice; remove one of them"
    start = text.rfind("\n", 0, error.pos) + 1
    line = text[start : start + _MAX_WORD_LENGTH].partition("\n")[0]
    cure = next((f"; {cure}" for pattern, cure in _CURES if re.search(pattern, line)), "")
    return f"not valid TOML: {error.msg[:1].lower()}{error.msg[1:100]}{cure}"


class _Outline:
    """One pass over the tokens. It runs before tomli, to refuse what would cost that much time or memory."""

    def __init__(self, text: str, report: Report) -> None:
        self.lines: dict[KeyPath, int] = {(): 1}
        self.block_lines: dict[KeyPath, int] = {}
        self.unclosed_line: int | None = None
        self._table: KeyPath = ()
        self._key: KeyPath = ()
        self._words: list[str] = []
        self._open: list[KeyPath] = []  # the key of each bracket that is still open
        self._items: list[int | None] = []  # for each, the item that a list has come to; None for a table
        self._lengths: dict[KeyPath, int] = {}  # of the [[lists]] of tables
        self._brackets = 0  # before the words of a header
        self._in_value = False
        self._line = 1
        if text.count("\\") + text.count('"') > 5 * _MAX_TOKENS:
            raise report.fatal(None, _TOO_MUCH)
        offset = 0
        for count, token in enumerate(_TOKEN.finditer(text)):
            self._line += text.count("\n", offset, token.start())
            offset = token.start()
            if count > _MAX_TOKENS:
                raise report.fatal(self._line, _TOO_MUCH)
            if token.lastgroup == "word" and len(token[0]) > _MAX_WORD_LENGTH:
                raise report.fatal(self._line, "this key or number is too long; text and maps go in quotes")
            self._take(token.lastgroup, token[0])
            if self._is_too_deep():
                raise report.fatal(self._line, f"this is nested more than {_MAX_DEPTH} levels deep")

    def _is_too_deep(self) -> bool:
        return (
            len(self._open) > _MAX_DEPTH
            or len(self._words) // 8 > _MAX_DEPTH
            or (len(self._key) > _MAX_DEPTH and _depth(self._key) > _MAX_DEPTH)
            or (len(self._table) > _MAX_DEPTH and _depth(self._table) > _MAX_DEPTH)
        )

    def _take(self, group: str | None, token: str) -> None:
        is_value = group in ("word", "text") or token in ("[", "{")
        if is_value and self._items and (index := self._items[-1]) is not None:
            self._key = (*self._open[-1], index)
            self.lines.setdefault(self._key, self._line)
        if group in ("comments", "newline"):
            self._brackets = 0
            self._in_value = bool(self._open)
            self._words = []
        elif group == "text" and token.startswith(("'''", '"""')):
            self.block_lines[self._key] = self._line + token.startswith("\n", 3)
            if len(token) < 6 or not token.endswith(token[:3]):
                self.unclosed_line = self._line
        elif group != "mark":
            self._words.append(token)
        else:
            self._take_mark(token)
            self._words = []

    def _take_mark(self, mark: str) -> None:
        if mark == "=":
            self._key = self._record(self._open[-1] if self._open else self._table)
            self._in_value = True
        elif not self._in_value:
            self._brackets += mark == "["
            if mark == "]" and self._words:
                self._table = self._header()
        elif mark in "[{":
            self._open.append(self._key)
            self._items.append(0 if mark == "[" else None)
        elif mark in "]}" and self._open:
            self._key = self._open.pop()
            self._items.pop()
        elif self._items and (index := self._items[-1]) is not None:
            self._items[-1] = index + 1

    def _header(self) -> KeyPath:
        """A header leads through the last table of each list on its way, and [[ ]] adds one."""
        path: KeyPath = ()
        for count, word in enumerate(self._words[: 8 * _MAX_DEPTH], start=1):
            path = (*path, _key_text(word))
            self.lines.setdefault(path, self._line)
            if count == len(self._words) and self._brackets > 1:
                self._lengths[path] = self._lengths.get(path, 0) + 1
            if path in self._lengths:
                path = (*path, self._lengths[path] - 1)
                self.lines.setdefault(path, self._line)
        return path

    def _record(self, path: KeyPath) -> KeyPath:
        for word in self._words:
            path = (*path, _key_text(word))
            self.lines.setdefault(path, self._line)
        return path


def _depth(path: KeyPath) -> int:
    return sum(isinstance(part, str) for part in path)


def _key_text(word: str) -> str:
    if word[0] in "'\"":
        with suppress(tomli.TOMLDecodeError):
            return str(tomli.loads(f"key = {word}")["key"])
    return word
