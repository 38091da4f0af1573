"""How events are written: a name, then the fields. Both follow from the classes themselves."""

import re
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from game.battle import events as battle
from game.battle.events import Event
from game.conquest import events as conquest
from game.content import MAX_SIDE_TILES
from game.content.definitions.fields import MAX_ID_LENGTH
from game.content.files.soundness import MAX_COUNT, Unsound
from game.content.user_text import quoted
from game.saves.codec.shapes import FLAG, Choice, Many, Number, Row, Shape, Text

_PLAIN: dict[object, Shape] = {int: Number(-MAX_COUNT, MAX_COUNT), bool: FLAG, str: Text(MAX_ID_LENGTH)}


@cache
def shape_of(kind: Any) -> Shape:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is tuple:
        size = (0, MAX_SIDE_TILES**2) if arguments[-1] is ... else (len(arguments),) * 2
        return Many(shape_of(arguments[0]), *size)
    if origin in (Literal, Union, UnionType):
        return Choice(*_choices(kind))
    return row_of(kind) if is_dataclass(kind) else _PLAIN[kind]


def row_of(kind: Any) -> Row:
    hints = get_type_hints(kind)
    shapes = {each.name: shape_of(hints[each.name]) for each in fields(kind)}
    usual = [shapes[each.name].write(each.default) for each in fields(kind) if each.default is not MISSING]
    return Row(kind, usual, **shapes)


def _choices(kind: Any) -> list[object]:
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return [None] if kind is NoneType else [choice for each in get_args(kind) for choice in _choices(each)]


def name_of(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


# The classes that only share fields among others end in Event.
EVENT_ROWS = {
    name_of(kind): row_of(kind)
    for module in (battle, conquest)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event) and not kind.__name__.endswith("Event")
}
_NAMES = {row.build: name for name, row in EVENT_ROWS.items()}


class AnyEvent(Shape):
    wanted = "a list that begins with an event's name"

    def __init__(self, rows: dict[str, Row]) -> None:
        self._rows = rows

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and bool(value) and isinstance(value[0], str)

    def read(self, value: object) -> Any:
        name, *values = super().read(value)
        if name not in self._rows:
            raise Unsound(f"there is no event {quoted(name)}")
        try:
            return self._rows[name].read(values)
        except Unsound as fault:
            raise Unsound(f"{name}: {fault}") from None

    def write(self, value: Event) -> list[object]:
        name = _NAMES[type(value)]
        return [name, *EVENT_ROWS[name].write(value)]
