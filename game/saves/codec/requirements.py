"""The words that a save needs, so that a game which lacks one can name it.

A word is a key of a definition (`effect.push`), one of that key's fixed choices (`passive.on=kills`), or the
name of an event (`event.struck`). The part before the dot is a class's name, so renaming a definition's class
would make older saves look as if they were from a newer game.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin

from game.battle.events import Event
from game.content import Level
from game.content.definitions.fields import Definition
from game.saves.codec.event_rows import EVENT_ROWS, name_of


def words_of_events(events: Iterable[Event]) -> set[str]:
    return {f"event.{name_of(kind)}" for kind in set(map(type, events))}


def words_of(value: object) -> Iterator[str]:
    """The words that a definition uses, with those of the definitions inside it."""
    if isinstance(value, Definition):
        for name, word, usual in _keys(type(value)):
            if (given := getattr(value, name)) != usual:
                yield word
                for each in given if isinstance(given, tuple) else [given]:
                    if not isinstance(each, str):
                        yield from words_of(each)
                    elif f"{word}={each}" in known_words():
                        yield f"{word}={each}"
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from words_of(each)


def lacking_words(requires: object) -> list[str]:
    """The words of `requires` that this game lacks. Junk is left for the check of the file's shape."""
    words = requires if isinstance(requires, list) else []
    return [word for word in words if isinstance(word, str) and word not in known_words()]


@cache
def known_words() -> frozenset[str]:
    words, seen = {f"event.{name}" for name in EVENT_ROWS}, set[type]()
    waiting: list[tuple[str, Any]] = [("", Level)]
    while waiting:
        word, kind = waiting.pop()
        if get_origin(kind) is Literal:
            words.update(f"{word}={choice}" for choice in get_args(kind))
        elif get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Definition):
            if kind not in seen:
                seen.add(kind)
                kind.model_rebuild()
                fields = [(_word(kind, name), field.annotation) for name, field in kind.model_fields.items()]
                words.update(word for word, _ in fields)
                waiting += fields
        else:
            waiting += [(word, each) for each in get_args(kind)]
    return frozenset(words)


@cache
def _keys(kind: type[Definition]) -> list[tuple[str, str, object]]:
    """Each field's name, word and default."""
    return [(name, _word(kind, name), field.default) for name, field in kind.model_fields.items()]


def _word(kind: type[Definition], field: str) -> str:
    return f"{name_of(kind)}.{kind.model_fields[field].alias or field}"
