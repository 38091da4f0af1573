"""An ability's parameters: how they are declared, and how their values take the place of "$name"."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, create_model, model_validator

from game.content.definitions.fields import MAX_DESCRIPTION_LENGTH, MAX_STAT, Definition, Description
from game.content.definitions.vocabulary import Many
from game.content.faults import Report
from game.content.forms.shapes import KeyPath, tidy_scalar
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import printable, quoted

Values = Mapping[str, bool | int | str]
_REFERENCE = re.compile(r"\s*\$(\w[\w-]*)(%?)\s*")


def _scalar(value: object) -> bool | int | str:
    value = tidy_scalar(int, value)
    if isinstance(value, str):
        return printable(value, MAX_DESCRIPTION_LENGTH)
    if not isinstance(value, int):
        raise ValueError(f"must be a whole number, text, true or false, not {quoted(value)}")
    if abs(value) > MAX_STAT:
        raise ValueError(f"must be from {-MAX_STAT:,} to {MAX_STAT:,}, not {quoted(value)}")
    return value


Scalar = Annotated[
    bool | int | str, PlainValidator(_scalar), WithJsonSchema({"type": ["boolean", "integer", "string"]})
]
Whole = Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)]


class Parameter(Definition):
    default: Scalar | None = Field(default=None, description="With none, every unit must give a value.")
    least: Whole | None = Field(default=None, description="The lowest number that a unit may give.")
    most: Whole | None = Field(default=None, description="The highest.")
    choices: Many[Description] = Field(default=(), description="The words that a unit may choose from.")
    description: Description = Field(default="", description="What it means, for those who write units.")

    @property
    def bounds(self) -> range | None:
        if self.least is None and self.most is None:
            return None
        least = -MAX_STAT if self.least is None else self.least
        return range(least, 1 + (MAX_STAT if self.most is None else self.most))

    @property
    def annotation(self) -> Any:
        if self.choices:
            return Literal[self.choices]
        if self.bounds:
            return Annotated[int, Field(ge=self.bounds[0], le=self.bounds[-1])]
        return {bool: bool, int: Whole}.get(type(self.default), Scalar)

    @property
    def example(self) -> bool | int | str:
        """A value with which to try the ability when no unit has given one."""
        if self.default is not None:
            return self.default
        if self.choices:
            return self.choices[0]
        return min(max(1, self.bounds[0]), self.bounds[-1]) if self.bounds else 1

    @model_validator(mode="after")
    def _check_default(self) -> "Parameter":
        bounds, default = self.bounds, self.default
        if bounds is not None and self.choices:
            raise ValueError('takes either "choices", or "least" and "most"')
        if bounds is not None and not bounds:
            raise ValueError('has a "least" above its "most"')
        if default is not None and bounds and (type(default) is not int or default not in bounds):
            raise ValueError(f"needs a default from {bounds[0]:,} to {bounds[-1]:,}, not {quoted(default)}")
        if default is not None and self.choices and default not in self.choices:
            hint = suggest_or_list(str(default), self.choices)
            raise ValueError(f"has the default {quoted(default)}, which is none of its choices{hint}")
        return self


def with_default(value: object) -> object:
    return value if isinstance(value, dict | Parameter) else {"default": value}


ParameterEntry = Annotated[Parameter, BeforeValidator(with_default)]


def form_for(parameters: Mapping[str, Parameter]) -> type[Definition]:
    """The keys under a unit's [abilities.ID]. They are aliases, since a model cannot take every name."""
    return _form(repr(parameters), tuple(parameters.items()))


@lru_cache(maxsize=256)
def _form(spelling: str, parameters: tuple[tuple[str, Parameter], ...]) -> type[Definition]:
    """It is slow to build, and live reload asks again. The `spelling` tells true from 1."""
    fields: dict[str, Any] = {}
    for index, (name, each) in enumerate(parameters):
        default = ... if each.default is None else each.default
        fields[f"key_{index}"] = (
            each.annotation,
            Field(default, alias=name, description=each.description or None),
        )
    return create_model("Parameters", __base__=Definition, **fields)


class Substitution:
    """Puts values in the place of references, and notes which parameters each line uses."""

    def __init__(self, values: Values, lines: Mapping[KeyPath, int], report: Report) -> None:
        self._values = values
        self._lines = lines
        self._report = report
        self.used: dict[int | None, list[str]] = {}

    def applied_to(self, given: Any, path: KeyPath = ()) -> Any:
        if isinstance(given, dict):
            return {key: self.applied_to(value, (*path, key)) for key, value in given.items()}
        if isinstance(given, list):
            return [self.applied_to(value, (*path, index)) for index, value in enumerate(given)]
        if not isinstance(given, str) or not (match := _REFERENCE.fullmatch(given)):
            return given
        line = self._lines.get(path)
        if (name := recognize(match[1], self._values)) is None:
            hint = suggest_or_list(match[1], self._values) or "; add it under [parameters]"
            self._report.error(line, f"{quoted(given)} is not a parameter of this ability{hint}")
            return given
        self.used.setdefault(line, []).append(name)
        return f"{self._values[name]}%" if match[2] else self._values[name]
