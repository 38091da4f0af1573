"""The shapes that a value may have in a save. Each reads parsed JSON strictly, and writes it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from game.content import MAX_STAT, printable
from game.content.definitions.fields import MAX_NAME_LENGTH
from game.content.files.soundness import MAX_COUNT, Unsound
from game.content.user_text import quoted


class Shape:
    wanted = "anything"

    def read(self, value: object) -> Any:
        if not self.fits(value):
            raise Unsound(f"must be {self.wanted}, not {'null' if value is None else quoted(value)}")
        return value

    def fits(self, value: object) -> bool:
        return True

    def write(self, value: Any) -> object:
        return value


class Number(Shape):
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most
        self.wanted = f"a whole number from {least:,} to {most:,}"

    def fits(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most


class OfType(Shape):
    def __init__(self, kind: type, wanted: str) -> None:
        self.kind, self.wanted = kind, wanted

    def fits(self, value: object) -> bool:
        return type(value) is self.kind


class Text(Shape):
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.wanted = f"one line of at most {limit} characters"

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= self.limit and value == printable(value, self.limit)


class Choice(Shape):
    def __init__(self, *choices: object) -> None:
        self.choices = choices
        self.wanted = " or ".join("null" if choice is None else quoted(choice) for choice in choices)

    def fits(self, value: object) -> bool:
        # True equals 1, so the types are compared too.
        return value in self.choices and type(value) is type(self.choices[self.choices.index(value)])


class Many(Shape):
    def __init__(self, item: Shape, least: int, most: int) -> None:
        self.item, self.least, self.most = item, least, most
        self.wanted = f"a list of {least}" if least == most else f"a list of {least} to {most:,}"

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and self.least <= len(value) <= self.most

    def read(self, value: object) -> tuple[Any, ...]:
        return tuple(map(self.item.read, super().read(value)))

    def write(self, value: Any) -> list[object]:
        return list(map(self.item.write, value))


class Row(Shape):
    """An object of the game, as the list of these attributes in this order.

    The last ones are left out as far as they equal `usual`.
    """

    def __init__(
        self, build: Callable[..., object], usual: Sequence[object] = (), /, **fields: Shape
    ) -> None:
        self.build, self.usual, self.fields = build, list(usual), fields
        self.wanted = f"a list of {', '.join(fields)}"
        self._fewest = len(fields) - len(usual)

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and self._fewest <= len(value) <= len(self.fields)

    def read(self, value: object) -> Any:
        given = super().read(value)
        whole = given + self.usual[len(given) - self._fewest :]
        return self.build(**_read_fields(self.fields, dict(zip(self.fields, whole, strict=True))))

    def write(self, value: Any) -> list[object]:
        row = [shape.write(getattr(value, name)) for name, shape in self.fields.items()]
        while len(row) > self._fewest and row[-1] == self.usual[len(row) - 1 - self._fewest]:
            row.pop()
        return row


class Table(Shape):
    """A JSON object with exactly these keys. One that is `optional` is left out of the result if absent."""

    wanted = "a table"

    def __init__(self, optional: Collection[str] = (), /, **fields: Shape) -> None:
        self.optional, self.fields = optional, fields

    def fits(self, value: object) -> bool:
        return isinstance(value, dict)

    def read(self, value: object) -> dict[str, Any]:
        table = super().read(value)
        fields = {
            key: shape for key, shape in self.fields.items() if key in table or key not in self.optional
        }
        for key in (*fields, *table):
            if (key in table) != (key in fields):
                raise Unsound(f"has {'an unknown' if key in table else 'no'} key {quoted(key)}")
        return _read_fields(fields, table)


def _read_fields(fields: dict[str, Shape], values: dict[str, object]) -> dict[str, Any]:
    read = {}
    try:
        for name, shape in fields.items():
            read[name] = shape.read(values[name])
    except Unsound as fault:
        raise Unsound(f"{name}: {fault}") from None
    return read


COUNT = Number(0, MAX_COUNT)
STAT = Number(0, MAX_STAT)
FLAG = OfType(bool, "true or false")
NAME = Text(MAX_NAME_LENGTH)
