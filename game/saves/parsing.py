"""From a save's file to parsed JSON.

A real save of 64 MB and a heap of junk are as costly to parse, so no bound on the whole can tell them apart.
A long file's steps are therefore parsed only as they are asked for, and junk is met before the rest is read.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.content import ContentError, Fault
from game.content.json_files import MAX_VALUES, parse_json
from game.content.soundness import Unsound, require
from game.content.user_text import quoted
from game.saves.disk import reading
from game.saves.heading import FORMAT, MAX_SAVE_BYTES, Document
from game.saves.json_stream import JsonStream, TooLong
from game.saves.layout import EVENTS, RELOAD_STEP, SAVE, STEP

_SHORT_FILE = MAX_VALUES  # bytes
_MOST_KEYS = 64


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
    keys = stream.keys(_MOST_KEYS)
    for key in keys:
        if key not in SAVE.fields:
            require("format" not in document, f"has an unknown key {quoted(key)}")
            return document
        if key != "steps" or stream.peek() != "[":
            document[key] = stream.kept_value()
        elif document.keys() >= SAVE.fields.keys() - {key}:
            return document | {key: _last_steps(stream, keys)}
        else:  # another program has put the keys in an order of its own
            document[key] = [_shaped(_step(stream)) for _ in stream.items()]
        if document.get("format", FORMAT) not in range(1, FORMAT + 1):
            return document
    stream.finish()
    return document


def _last_steps(stream: JsonStream, keys: Iterator[str]) -> Iterator[object]:
    for _ in stream.items():
        yield _step(stream)
    for key in keys:
        raise Unsound(f"has an unknown key {quoted(key)}")
    stream.finish()


def _step(stream: JsonStream) -> object:
    try:
        return stream.value()
    except TooLong:  # as one turn of two thousand archers can be
        require(stream.peek() == "{", "a step must be a table")
        keys = stream.keys(_MOST_KEYS)
        return {key: _events(stream) if key == "events" else _changes(stream, key) for key in keys}


def _changes(stream: JsonStream, key: str) -> object:
    return stream.value() if key == "changes" else stream.kept_value()


def _events(stream: JsonStream) -> list[object]:
    events = []
    for _ in stream.items():
        events.append(stream.value())
        EVENTS.item.read(events[-1])
    return events


def _shaped(step: object) -> object:
    (RELOAD_STEP if isinstance(step, dict) and step.get("by") == "reload" else STEP).read(step)
    return step
