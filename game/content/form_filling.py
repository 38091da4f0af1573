"""Fills a form from values as people write them, and words what is wrong with them."""

import re
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.definitions import Abilities
from game.content.faults import Report
from game.content.hints import how_to_write, usual_key
from game.content.spelling import recognize, suggest, suggest_or_list
from game.content.user_text import printable, quoted

Form = TypeVar("Form", bound=BaseModel)
KeyPath = tuple[str, ...]

# "1.000" is left out: to half the world it is a thousand.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,30})(?:\.00?)?")
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}
_EXPECTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "string_unicode": "valid text",
    "list_type": 'a list, like ["one", "two"]',
    "dict_type": "a table, like { key = value }",
    "model_type": "a table, like { key = value }",
    "tuple_type": "a list of two, one for each side",
    "too_long": "a list of two, one for each side",
}


class Answers:
    """The values given for a form, under the form's own spelling of its keys."""

    def __init__(
        self,
        form: type[BaseModel],
        given: Mapping[str, object],
        report: Report,
        lines: Mapping[KeyPath, int] | None = None,
    ) -> None:
        self._form = form
        self._report = report
        self._given_lines = lines or {}
        self._spelled: dict[KeyPath, KeyPath] = {(): ()}
        self._misspelled: set[KeyPath] = set()
        self.values = self._tidy_table(form, given, ())

    def line(self, *path: str) -> int | None:
        """The line of a key, or else of the nearest table around it."""
        while path and self.spelled(*path) not in self._given_lines:
            path = path[:-1]
        return self._given_lines.get(self.spelled(*path))

    def spelled(self, *path: str) -> KeyPath:
        """A key as the file spells it."""
        return self._spelled[path] if path in self._spelled else (*self.spelled(*path[:-1]), path[-1])

    def fill(self, form: type[Form]) -> Form | None:
        """The filled form; or None, with every fault reported and the faulty values dropped."""
        try:
            return form.model_validate(self.values)
        except ValidationError as error:
            for details in error.errors():
                path = tuple(part for part in details["loc"] if isinstance(part, str))
                if details["type"] != "missing" or path not in self._misspelled:
                    self._report.error(self.line(*path), _explain(details, path))
                self.values.pop(path[0], None)
            return None

    def _tidy_table(
        self, form: type[BaseModel], given: Mapping[str, object], path: KeyPath
    ) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for written, value in given.items():
            spelled = (*self._spelled[path], written)
            key = recognize(written, form.model_fields)
            if key is None:
                hint = self._hint(written, value, form, path)
                self._report.error(self._given_lines.get(spelled), f"unknown key {quoted(written)}{hint}")
            elif key in values:
                message = f'{quoted(written)} sets "{key}" a second time; remove one of them'
                self._report.error(self._given_lines.get(spelled), message)
            else:
                self._spelled[(*path, key)] = spelled
                values[key] = self._tidy(form.model_fields[key].annotation, value, (*path, key))
        return values

    def _hint(self, written: str, value: object, form: type[BaseModel], path: KeyPath) -> str:
        outer_keys = self._form.model_fields
        if path and self._given_lines and (key := recognize(written, outer_keys)):
            self._misspelled.add((key,))
            return f" in [{'.'.join(path)}]; move it above the first [table] of the file"
        if "abilities" in form.model_fields and (key := recognize(written, Abilities.model_fields)):
            return f'; did you mean "abilities.{key}"?'
        if not form.model_fields:
            return f"; {'.'.join(path)} takes no keys"
        if isinstance(value, dict) and (
            inner := {recognize(str(key), form.model_fields) for key in value} - {None}
        ):
            self._misspelled.update((*path, key) for key in inner if key)
            return "; the keys under it need no table, so remove this line"
        if usual_key(written) in form.model_fields:
            written = usual_key(written)
        hint = suggest(written, form.model_fields)
        self._misspelled.update((*path, key) for key in form.model_fields if f'"{key}"' in hint)
        return suggest_or_list(written, form.model_fields)

    def _tidy(self, annotation: Any, value: object, path: KeyPath) -> object:
        kind = _bare(annotation)
        if get_origin(kind) is tuple:
            items = value.split(",") if isinstance(value, str) else value
            if isinstance(items, list | tuple):
                return tuple(_tidy_scalar(get_args(kind)[0], item) for item in items)
        elif get_origin(kind) is None and issubclass(kind, BaseModel) and isinstance(value, dict):
            return self._tidy_table(kind, value, path)
        # Spaces around a map's rows are tiles.
        return value if path == ("map",) else _tidy_scalar(kind, value)


def _bare(annotation: Any) -> Any:
    """A field's type, without its constraints and its `| None`."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(arg for arg in get_args(annotation) if arg is not NoneType)
    return annotation


def _tidy_scalar(kind: Any, value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if kind in (str, bool) and type(value) is int and value.bit_length() < 64:
        value = str(value)
    if not isinstance(value, str):
        return value
    text = value.strip()
    if kind is int and (number := _WHOLE_NUMBER.fullmatch(text)):
        return int(number[1])
    if kind is bool:
        return _TRUTHS.get(text.lower(), value)
    if get_origin(kind) is Literal:
        return recognize(text, get_args(kind)) or value
    return text


def _explain(details: ErrorDetails, path: KeyPath) -> str:
    key = printable(".".join(path), 80)
    given, context = details["input"], details.get("ctx", {})
    match details["type"]:
        case "missing" if isinstance(details["loc"][-1], int):
            expected = _EXPECTED["tuple_type"]
        case "missing":
            return f'the key "{key}" is missing'
        case "value_error":
            return f"{key} {context['error']}"
        case "greater_than_equal":
            expected = f"at least {context['ge']:,}"
        case "less_than_equal":
            expected = f"at most {context['le']:,}"
        case "too_long" if context["field_type"] == "List":
            expected = f"a list of at most {context['max_length']:,}"
        case "literal_error":
            expected = context["expected"].replace("'", '"')
            hint = suggest(given, re.findall('"(.+?)"', expected)) if isinstance(given, str) else ""
            return f"{key} must be {expected}, not {quoted(given)}{hint}"
        case problem if problem in _EXPECTED:
            expected = how_to_write(path) or _EXPECTED[problem]
        case _:
            return f"{key} cannot be {quoted(given)}: {details['msg']}"
    return f"{key} must be {expected}, not {quoted(given)}"
