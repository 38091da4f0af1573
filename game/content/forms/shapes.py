"""What a model's annotations say about the values that it takes."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator
from pydantic.fields import FieldInfo

from game.content.definitions.fields import Names
from game.content.spelling import recognize
from game.content.user_text import printable

KeyPath = tuple[str | int, ...]  # a number is a place in a list, from 0

# "1.000" is left out: to half the world it is a thousand.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,30})(?:\.00?)?")
_FRACTION = re.compile(r"[+-]?[0-9]{1,30}(?:\.[0-9]{1,30}|,[0-9]{1,2})?")
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Shape:
    kind: Any  # without its constraints and its `| None`; Any for a value that reads itself
    form: type[BaseModel] | None  # the same, if it is a model
    inner: tuple["Shape", ...]  # of a list's items, or of a table's keys and values
    shorthands: tuple[Callable[[object], object], ...]  # each writes a short way of saying it in full
    most: int | None  # entries
    noun: str | None  # what it names


@lru_cache(maxsize=256)
def shapes_of(form: type[BaseModel]) -> dict[str, Shape]:
    """By the keys that files use."""
    return {field.alias or key: _shape(field.annotation, field) for key, field in form.model_fields.items()}


def _shape(kind: Any, *given: object) -> Shape:
    notes = list(given)
    while (origin := get_origin(kind)) in (Annotated, Union, UnionType):
        kind, *rest = (arg for arg in get_args(kind) if arg is not NoneType)
        if origin is Annotated:
            notes += rest
        elif rest:
            kind = Any
    notes += [inner for note in notes if isinstance(note, FieldInfo) for inner in note.metadata]
    if any(isinstance(note, PlainValidator) for note in notes):
        kind, origin = Any, None
    shorthands = (note.func for note in notes if isinstance(note, BeforeValidator))
    return Shape(
        kind=kind,
        form=kind if origin is None and isinstance(kind, type) and issubclass(kind, BaseModel) else None,
        inner=tuple(_shape(arg) for arg in get_args(kind) if arg is not ...)
        if origin in (tuple, dict)
        else (),
        shorthands=cast("tuple[Callable[[object], object], ...]", tuple(shorthands)),
        most=next(filter(None, (getattr(note, "max_length", None) for note in notes)), None),
        noun=next((note.noun for note in notes if isinstance(note, Names)), None),
    )


def dotted(path: KeyPath) -> str:
    """As messages and options write it: lists count from 1."""
    return printable(".".join(str(part + 1) if isinstance(part, int) else part for part in path), 80)


def tidy_scalar(kind: Any, value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if kind in (str, bool) and type(value) is int and value.bit_length() < 64:
        value = str(value)
    if not isinstance(value, str):
        return value
    text = value.strip()
    if kind is int and (number := _WHOLE_NUMBER.fullmatch(text)):
        return int(number[1])
    if kind is float and _FRACTION.fullmatch(text):
        return float(text.replace(",", "."))
    if kind is bool:
        return _TRUTHS.get(text.lower(), value)
    if get_origin(kind) is Literal:
        choices = {str(choice): choice for choice in get_args(kind)}
        return choices.get(recognize(text, choices) or "", value)
    return text
