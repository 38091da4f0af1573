"""From a save's file to parsed JSON.

A real save of 64 MB and a heap of junk are as costly to parse, so no bound on the whole can tell them apart.
A long file's steps are therefore parsed only as they are asked for, and junk is met before the rest is read.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError, Fault
from game.content.files.json_files import MAX_VALUES, parse_json
from game.content.files.soundness import Unsound, require
from game.content.user_text import quoted
from game.saves.codec.heading import FORMAT, MAX_SAVE_BYTES, Document
from game.saves.codec.json_stream import JsonStream, TooLong
from game.saves.codec.layout import SAVE, Layout
from game.saves.codec.migrations import LAYOUTS
from game.saves.codec.requirements import lacking_words
from game.saves.codec.shapes import Shape
from game.saves.disk import reading

_SHORT_FILE = MAX_VALUES  # bytes
_MAX_KEYS = 64


@contextmanager
def parsed_save(path: Path) -> Iterator[object]:
    """Its "steps" may be an iterator, which lasts as long as this context. Raises ContentError."""
    with reading(path, MAX_SAVE_BYTES) as file:
        try:
            is_short = os.fstat(file.fileno()).st_size <= _SHORT_FILE
            yield parse_json(file.read(), path) if is_short else _long_save(file, path)
        except TooLong:
            message = "this is not a Tilefront save, or it is damaged: it holds more than a save can"
            raise ContentError(Fault(path, None, message)) from None
        except Unsound as fault:
            raise ContentError(Fault(path, None, f"the save is damaged: {fault}")) from None


def _long_save(file: BinaryIO, path: Path) -> Document:
    stream = JsonStream(file, path, json.detect_encoding(file.read(4)))
    file.seek(-min(64, file.seek(0, os.SEEK_END)), os.SEEK_END)
    last_mark = file.read().rstrip(b" \t\r\n\0")[-1:]
    file.seek(0)
    document: Document = {}
    if stream.peek() != "{":
        return document
    if last_mark not in b"}":
        raise ContentError(Fault(path, None, "the file is damaged or cut short (it does not end in })"))
    keys = stream.keys(_MAX_KEYS)
    for key in keys:
        if key not in SAVE.fields:
            require("format" not in document, f"has an unknown key {quoted(key)}")
            return document
        if key != "steps" or stream.peek() != "[":
            document[key] = stream.kept_value()
        elif _lacks_only_steps(document):
            return document | {key: _last_steps(stream, keys, _layouts(document))}
        else:  # another program has put the keys in an order of its own
            layouts = _layouts(document)
            document[key] = [_shaped(_step(stream, layouts), layouts) for _ in stream.items()]
        if _is_newer(document):
            return document
    stream.finish()
    return document


def _is_newer(document: Document) -> bool:
    """If so, the rest may have any shape, and the file's version is all that needs telling."""
    if "format" not in document:
        return False
    return document["format"] not in range(1, FORMAT + 1) or bool(lacking_words(document.get("requires")))


def _lacks_only_steps(document: Document) -> bool:
    return "format" in document and {*document, "steps"} >= LAYOUTS[document["format"]].save.fields.keys()


def _layouts(document: Document) -> list[Layout]:
    """Those that the file may have, as far as it has been read."""
    return [LAYOUTS[document["format"]]] if "format" in document else list(LAYOUTS.values())


def _last_steps(stream: JsonStream, keys: Iterator[str], layouts: list[Layout]) -> Iterator[object]:
    for _ in stream.items():
        yield _step(stream, layouts)
    for key in keys:
        raise Unsound(f"has an unknown key {quoted(key)}")
    stream.finish()


def _step(stream: JsonStream, layouts: list[Layout]) -> object:
    try:
        return stream.value()
    except TooLong:  # as one turn of two thousand archers can be
        require(stream.peek() == "{", "a step must be a table")
        keys = stream.keys(_MAX_KEYS)
        return {key: _events(stream, layouts) if key == "events" else _changes(stream, key) for key in keys}


def _changes(stream: JsonStream, key: str) -> object:
    return stream.value() if key in ("changes", "orders") else stream.kept_value()


def _events(stream: JsonStream, layouts: list[Layout]) -> list[object]:
    events = []
    for _ in stream.items():
        events.append(stream.value())
        _check(events[-1], [layout.events.item for layout in layouts])
    return events


def _shaped(step: object, layouts: list[Layout]) -> object:
    is_reload = isinstance(step, dict) and step.get("by") == "reload"
    _check(step, [layout.reload if is_reload else layout.step for layout in layouts])
    return step


def _check(value: object, shapes: list[Shape]) -> None:
    """Raises Unsound unless the value has one of these shapes."""
    for shape in shapes[:-1]:
        with suppress(Unsound):
            shape.read(value)
            return
    shapes[-1].read(value)
