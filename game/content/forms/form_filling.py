"""Fills a form from values as people write them, and reports what is wrong with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError

from game.content.faults import Report
from game.content.forms.complaints import explain
from game.content.forms.hints import usual_key, where_it_belongs, without_percent_sign
from game.content.forms.shapes import KeyPath, Shape, dotted, shapes_of, tidy_scalar
from game.content.spelling import recognize, suggest, suggest_or_list
from game.content.user_text import quoted

Form = TypeVar("Form", bound=BaseModel)


class Mention(NamedTuple):
    """A place where a file names a status, a pool or the like."""

    noun: str
    name: str
    path: KeyPath
    line: int | None


class FormValues:
    """The values given for a form, under the form's own spelling of its keys.

    `abilities` are the ids that a key may have been meant as.
    """

    def __init__(
        self,
        form: type[BaseModel],
        given: Mapping[str, object],
        report: Report,
        lines: Mapping[KeyPath, int] | None = None,
        abilities: Iterable[str] = (),
    ) -> None:
        self._form = form
        self._given = given
        self.report = report
        self._given_lines = lines or {}
        self._abilities = abilities
        self._spelled: dict[KeyPath, KeyPath] = {(): ()}
        self._explained: set[KeyPath] = set()  # keys and tables whose fault has been told
        self._spell: Callable[[str, str], str] = lambda noun, name: name
        self.mentions: list[Mention] = []
        self.values = self._tidy_form(form, given, ())

    def line(self, *path: str | int) -> int | None:
        """The line of a key, or else of the nearest table around it."""
        while path and self.spelled(*path) not in self._given_lines:
            path = path[:-1]
        return self._given_lines.get(self.spelled(*path))

    def is_given(self, *path: str | int) -> bool:
        """Whether the file itself has this key, and does not only inherit it."""
        return path in self._spelled

    def spelled(self, *path: str | int) -> KeyPath:
        """A key as the file spells it."""
        return self._spelled[path] if path in self._spelled else (*self.spelled(*path[:-1]), path[-1])

    def respell(self, spell: Callable[[str, str], str]) -> None:
        """Gives each name the spelling that `spell(noun, name)` has for it."""
        if any(spell(each.noun, each.name) != each.name for each in self.mentions):
            self._spell, self.mentions = spell, []
            self.values = self._tidy_form(self._form, self._given, ())

    def fill(self, form: type[Form]) -> Form | None:
        """The filled form; or None, with every fault reported and the faulty values dropped."""
        filled, faulty = self._validate(form, self.values, ())
        self.values = {key: value for key, value in self.values.items() if key not in faulty}
        return filled

    def fill_table(self, form: type[Form], given: object, *path: str) -> Form | None:
        """For a table whose keys the outer form cannot know."""
        values = self._tidy_form(form, given, path) if isinstance(given, dict) else given
        return self._validate(form, values, path)[0]

    def if_misplaced(self, written: str, path: KeyPath) -> str:
        """An ending for the message about an outer key that has slipped under a [table]; or else ""."""
        is_inline = self.line(*path) == self._given_lines.get((*self.spelled(*path), written))
        if not path or is_inline or not (key := recognize(written, shapes_of(self._form))):
            return ""
        self._explained.add((key,))
        return f" in [{dotted(path)}]; move it above the first [table] of the file"

    def _validate(
        self, form: type[Form], values: object, outer: KeyPath
    ) -> tuple[Form | None, set[str | int]]:
        try:
            return form.model_validate(values), set()
        except ValidationError as error:
            found = error.errors()
        for details in found:
            path = (*outer, *(part for part in details["loc"] if part != "[key]"))
            if path not in self._explained or details["type"] not in ("missing", "value_error"):
                named = path[:-1] if path and self._is_whole(path) else path
                self.report.error(self.line(*path), explain(details, named))
        return None, {details["loc"][0] for details in found if details["loc"]}

    def _is_whole(self, path: KeyPath) -> bool:
        """Whether the file has no list at the end of this path, or only a pair."""
        outer = self.spelled(*path[:-1])
        return isinstance(path[-1], int) and self._spelled.get(path, outer) == outer

    def _tidy_form(self, form: type[BaseModel], given: Mapping[str, object], path: KeyPath) -> dict[str, Any]:
        shapes = shapes_of(form)
        values: dict[str, Any] = {}
        for written, value in given.items():
            if (key := recognize(str(written), shapes)) is None:
                self._refuse_key(str(written), path, self._hint(str(written), value, shapes, path))
            elif self._is_first(written, key, values, path):
                values[key] = self._tidy(shapes[key], value, (*path, key))
        return values

    def _tidy_table(self, shape: Shape, given: Mapping[str, object], path: KeyPath) -> dict[str, Any]:
        keys, items = shape.inner
        choices = get_args(keys.kind) if get_origin(keys.kind) is Literal else ()
        values: dict[str, Any] = {}
        for written in self._within_limit(shape, list(given), path):
            key = recognize(str(written), choices) if choices else str(written)
            if key is None:
                self._refuse_key(written, path, self._likely_key(written, choices, path))
                continue
            key = self._spell(keys.noun, key) if keys.noun else key
            if self._is_first(written, key, values, path):
                self._mention(keys, key, (*path, key))
                values[key] = self._tidy(items, given[written], (*path, key))
        return values

    def _tidy_list(self, shape: Shape, given: object, path: KeyPath) -> object:
        item = shape.inner[0]
        is_joined = isinstance(given, str) and not item.form
        items = given.split(",") if isinstance(given, str) and is_joined else given
        for shorthand in shape.shorthands:
            items = shorthand(items)
        if not isinstance(items, list | tuple):
            return given
        if len(shape.inner) > 1:
            return tuple(tidy_scalar(item.kind, each) for each in items)
        tidied = []
        for index, each in enumerate(self._within_limit(shape, list(items), path)):
            self._spelled[(*path, index)] = (*self.spelled(*path), *([index] if items is given else []))
            tidied.append(self._tidy(item, each, (*path, index)))
        return tidied

    def _tidy(self, shape: Shape, value: object, path: KeyPath) -> object:
        if shape.kind is Any or path == ("map",):  # spaces around a map's rows are tiles
            return value
        if get_origin(shape.kind) is tuple:
            return self._tidy_list(shape, value, path)
        if shape.form or shape.inner:
            for shorthand in shape.shorthands:
                value = shorthand(value)
            if isinstance(value, dict):
                return (
                    self._tidy_form(shape.form, value, path)
                    if shape.form
                    else self._tidy_table(shape, value, path)
                )
            return value
        value = tidy_scalar(shape.kind, without_percent_sign(path, value) if shape.kind is int else value)
        if shape.noun and isinstance(value, str):
            value = self._spell(shape.noun, value)
            self._mention(shape, value, path)
        return value

    def _mention(self, shape: Shape, name: str, path: KeyPath) -> None:
        if shape.noun:
            self.mentions.append(Mention(shape.noun, name, path, self.line(*path)))

    def _within_limit(self, shape: Shape, entries: list[Any], path: KeyPath) -> list[Any]:
        if shape.most and len(entries) > shape.most:
            message = f"{dotted(path)} may have at most {shape.most:,} entries, not {len(entries):,}"
            self.report.error(self.line(*path), message)
        return entries[: shape.most]

    def _is_first(self, written: str, key: str, values: Mapping[str, object], path: KeyPath) -> bool:
        if key in values:
            message = f'{quoted(written)} sets "{key}" a second time; remove one of them'
            self.report.error(self._given_lines.get((*self.spelled(*path), written)), message)
            return False
        self._spelled[(*path, key)] = (*self.spelled(*path), written)
        return True

    def _refuse_key(self, written: str, path: KeyPath, hint: str) -> None:
        self._explained.update(path[:length] for length in range(len(path) + 1))
        line = self._given_lines.get((*self.spelled(*path), written))
        self.report.error(line, f"unknown key {quoted(written)}{hint}")

    def _hint(self, written: str, value: object, keys: Mapping[str, Shape], path: KeyPath) -> str:
        if hint := self.if_misplaced(written, path):
            return hint + where_it_belongs(written, keys).replace("; ", "; or, ", 1)
        if not path and (key := recognize(written, self._abilities)):
            return f'; did you mean "abilities.{key}"?'
        if not keys:
            return f"; {dotted(path)} takes no keys"
        inner = {recognize(str(key), keys) for key in value} - {None} if isinstance(value, dict) else set()
        if inner and path[-2:-1] == ("passives",):
            return f"; a passive has no id, so write this line as [[{dotted(path[:-1])}]]"
        if inner and not (path and suggest(written, keys)):
            self._explained.update((*path, key) for key in inner if key)
            return "; the keys under it need no table, so remove this line"
        return self._likely_key(written, list(keys), path)

    def _likely_key(self, written: str, keys: Sequence[str], path: KeyPath) -> str:
        if usual_key(written) in keys:
            written = usual_key(written)
        hint = suggest(written, keys)
        self._explained.update((*path, key) for key in keys if f'"{key}"' in hint)
        return hint or where_it_belongs(written, keys) or suggest_or_list(written, keys)
