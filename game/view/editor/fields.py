"""The fields of the editor's forms. Each edit goes into the draft at once, and can be undone."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.content import MAX_STAT
from game.editor.document import Document
from game.editor.draft import KeyPath
from game.messages import Words
from game.view.paint import theme
from game.view.ui import Column, Text, TextEntry, Widget, choice, text_field

_LONGEST_NUMBER = 7


class Fields:
    """Those of one opening of a form. `get` and `put` reach a value by its path; None is a key left out."""

    def __init__(self, get: Callable[..., Any], put: Callable[[KeyPath, object, object], object]) -> None:
        self.get = get
        self._put = put
        self._entries: dict[KeyPath, TextEntry] = {}

    @classmethod
    def of_keys(cls, document: Document, *outer: str | int) -> "Fields":
        def put(path: KeyPath, value: object, gesture: object) -> None:
            document.change(document.draft.with_key((*outer, *path), value), gesture)

        return cls(lambda *path: document.draft.get(*outer, *path), put)

    def put(self, key: str, value: object, gesture: object = None) -> None:
        self._entries.pop((key,), None)
        self._put((key,), value, gesture)

    def text(
        self,
        title: Words,
        key: str,
        limit: int,
        lines: int = 1,
        hint: Words = "",
        read: Callable[[str], object] = str.strip,
    ) -> Widget:
        """`read` turns the text into the value."""
        if (key,) not in self._entries:
            value = self.get(key)
            text = (
                ", ".join(map(str, value))
                if isinstance(value, list | tuple)
                else ""
                if value is None
                else str(value)
            )

            def changed() -> None:
                self._put((key,), read(entry.text), entry)

            entry = self._entries[key,] = TextEntry(text, limit=limit, lines=lines, changed=changed)
        field = text_field(self._entries[key,], name=key, placeholder=hint)
        return Column([Text(title, theme.SMALL, theme.MUTED), field], 3, grow=0)

    def number(self, title: Words, key: str, hint: Words = "") -> Widget:
        return self.text(title, key, _LONGEST_NUMBER, hint=hint, read=digits_of)

    def choice(self, title: Words, key: str, labels: Mapping[Any, Words], usual: object = None) -> Widget:
        """The `usual` value is written as no key at all."""
        value = self.get(key)
        return choice(
            title, labels, usual if value is None else value, partial(self._choose, key, usual), name=key
        )

    def _choose(self, key: str, usual: object, value: object) -> None:
        if value != (usual if self.get(key) is None else self.get(key)):
            self.put(key, None if value == usual else value)


def digits_of(text: str) -> int | None:
    digits = "".join(each for each in text if each in "0123456789")
    return min(int(digits), MAX_STAT) if digits else None
