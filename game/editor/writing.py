"""Writes a draft back into its level's text, and changes no more of that than it must."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product
from typing import Any, Literal, NamedTuple, cast

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Table

from game.content import ContentError, Fault
from game.content.files.text_files import FENCE
from game.content.levels.lineup import Lineup
from game.content.spelling import recognize
from game.editor import layout
from game.editor.draft import Draft
from game.editor.lettering import Legend, Lettering
from game.editor.reading import KEYS, Sheet, read_sheet

_LISTS_OF_TABLES = ("units", "goals", "events")
_Way = Literal["tiles", "rows", "map"]  # what is written anew
_WAYS: tuple[tuple[_Way, bool], ...] = (("tiles", False), ("rows", False), ("map", False), ("map", True))


class Written(NamedTuple):
    text: str
    is_toml: bool  # a bare grid becomes TOML once it needs a key


def written(sheet: Sheet, draft: Draft, lineup: Lineup, pins: bool = False) -> Written:
    """It reads back as the draft. Raises ContentError where no text would, as past a limit."""
    if draft == sheet.draft:
        return Written(sheet.text, sheet.is_toml)
    faults = [Fault(None, None, "this level cannot be written as it is; undo the last change")]
    # How a grid is read depends on all its rows, so each way is checked, the gentlest first.
    texts = dict.fromkeys([sheet.text, layout.strict(sheet.text) if sheet.is_toml else sheet.text])
    for (way, wary), text in product(_WAYS, texts):
        try:
            result = _attempt(
                replace(sheet, text=text), draft, Lettering(sheet, draft, lineup, pins, wary), way
            )
            if result and _map_of(read_sheet(*result, lineup).draft) == _map_of(draft):
                return result
        except ContentError as error:
            faults = error.faults
    raise ContentError(faults)


def with_changes(
    old: Written,
    letters: Mapping[Legend, dict[str, str]],
    before: Mapping[str, Any],
    after: Mapping[str, Any],
) -> Written:
    """With these letters in its legends, and its keys changed. Raises ContentError."""
    changed = [key for key in ("units", *KEYS) if before.get(key) != after.get(key)]
    if not changed and not any(letters.values()):
        return old
    text = old.text if old.is_toml else as_toml(old.text)
    for legend, added in letters.items():
        text = _extended(text, legend, added) if added else text
    for key in changed:
        text = _changed(text, key, before.get(key), after.get(key))
    return Written(text, True)


def _map_of(draft: Draft) -> object:
    return draft.rows, {pos: (piece.type, piece.side) for pos, piece in draft.units.items()}


def _attempt(sheet: Sheet, draft: Draft, letters: Lettering, way: _Way) -> Written | None:
    if way == "map":
        result = _with_new_map(sheet, "".join(letters.row(y) + "\n" for y in range(len(draft.rows))))
    elif not sheet.source.is_multiline or (way == "tiles" and draft.size != sheet.draft.size):
        return None
    elif way == "rows":
        lines = sheet.text.split("\n")
        lines[sheet.rows[0].line - 1 : sheet.rows[-1].line] = map(letters.row, range(len(draft.rows)))
        result = Written("\n".join(lines), sheet.is_toml)
    else:
        result = Written(_with_rows_edited(sheet, draft, letters), sheet.is_toml)
    listed = [pos for pos in sheet.listed if pos in draft.units]
    listed += sorted(draft.units.keys() - letters.in_grid.keys() - set(listed), key=lambda pos: pos[::-1])
    before = {**sheet.draft.keys, "units": [sheet.draft.units[pos].entry(pos) for pos in sheet.listed]}
    after = {**draft.keys, "units": [draft.units[pos].entry(pos) for pos in listed]}
    return with_changes(result, letters.added, before, after)


def _with_new_map(sheet: Sheet, grid: str) -> Written:
    """Only a walled map can have a title or a note beside it, so those become comments."""
    source, first, last = sheet.source, sheet.rows[0].line, sheet.rows[-1].line
    lines = enumerate((source.text if sheet.is_toml else sheet.text).split("\n"), source.first_line)
    outside = (line for number, line in lines if source.is_multiline and not first <= number <= last)
    notes = [line for line in outside if line.strip() and not FENCE.match(line)]
    if not (sheet.is_toml or notes):
        return Written(grid, False)
    document = _parsed(sheet.text if sheet.is_toml else as_toml(""))
    document[_spelled(document, "map")] = tomlkit.value(f"'''\n{grid}'''")
    return Written(layout.with_comments_above_map(tomlkit.dumps(document), notes), True)


def _with_rows_edited(sheet: Sheet, draft: Draft, letters: Lettering) -> str:
    old, lines, listed = sheet.draft, sheet.text.split("\n"), set(sheet.listed)
    was_in_grid = {pos: piece for pos, piece in old.units.items() if pos not in listed}
    moved: dict[int, set[int]] = {}
    for (x, y), _ in was_in_grid.items() ^ letters.in_grid.items():
        moved.setdefault(y, set()).add(x)
    for y, row in enumerate(sheet.rows):
        if (y in moved or old.rows[y] != draft.rows[y]) and row.line <= len(lines):
            xs, tiles = (
                moved.get(y, ()),
                zip(old.rows[y], draft.rows[y], row.text, letters.row(y), strict=True),
            )
            text = "".join(b if was != now or x in xs else a for x, (was, now, a, b) in enumerate(tiles))
            lines[row.line - 1] = lines[row.line - 1].replace(row.text.rstrip(), text.rstrip(), 1)
    return "\n".join(lines)


def _changed(text: str, key: str, old: Any, new: Any) -> str:
    document = _parsed(text)
    name = _spelled(document, key)
    there = document.get(name)
    is_known = key in _LISTS_OF_TABLES and isinstance(there, AoT | Array) and len(there) == len(old or ())
    if is_known and isinstance(there, AoT) and (gone := _dropped(old, new or [])):
        kept = [entry for index, entry in enumerate(old) if index not in gone]
        return _changed(layout.without_tables(text, name, gone), key, kept, new)
    if new in (None, []):
        document.pop(name, None)
    elif key not in _LISTS_OF_TABLES:
        if there is None:
            return layout.with_key_line(text, key, _value(new).as_string())
        document[name] = _value(new)
    elif is_known:
        _change_entries(cast(AoT | Array, there), old or [], new)
    elif key == "units":
        document.pop(name, None)
        document[name] = tomlkit.value("[\n" + "".join(f"    {_text(each)},\n" for each in new) + "]")
    else:
        document.pop(name, None)
        document[name] = entries = tomlkit.aot()
        for entry in new:
            entries.append(_table(entry))
    return tomlkit.dumps(document)


def _differences(old: list[Any], new: list[Any]) -> list[tuple[int, int, int, int]]:
    """Each run of the old entries that differs, and the run of new ones in its place."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    return [run[1:] for run in matcher.get_opcodes() if run[0] != "equal"]


def _dropped(old: list[Any], new: list[Any]) -> set[int]:
    return {
        index
        for start, end, first, last in _differences(old, new)
        for index in range(start + last - first, end)
    }


def _change_entries(entries: AoT | Array, old: list[Any], new: list[Any]) -> None:
    for start, end, first, last in reversed(_differences(old, new)):
        kept = min(end - start, last - first)
        for index in reversed(range(start + kept, end)):
            del entries[index]
        for offset in range(last - first):
            entry, index = new[first + offset], start + offset
            if offset >= kept and isinstance(entries, AoT):
                entries.insert(index, _table(entry))
            elif offset >= kept:
                cast(Array, entries).insert(index, _value(entry))
            elif isinstance(entries, AoT):
                _change_table(entries[index], old[index], entry)
            else:
                entries[index] = _value(entry)


def _change_table(table: Table, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for key in {**old, **new}:
        if key not in new:
            table.pop(_spelled(table, key), None)
        elif old.get(key) != new[key]:
            there = table.get(name := _spelled(table, key))
            if key == "spawn" and isinstance(there, AoT | Array) and len(there) == len(old.get(key, ())) > 0:
                _change_entries(there, old[key], new[key])
            else:
                table[name] = _value(new[key])


def _extended(text: str, legend: Legend, added: dict[str, str]) -> str:
    document = _parsed(text)
    there = document.get(name := _spelled(document, legend))
    if there is None:
        return layout.with_key_line(text, legend, _text(added))
    if isinstance(there, InlineTable):
        document[name] = _value({**there.unwrap(), **added})
    else:
        there.update(added)
    return tomlkit.dumps(document)


def _parsed(text: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except TOMLKitError as error:
        raise ContentError(Fault(None, None, f"this file cannot be edited: {error}")) from None


def as_toml(grid: str) -> str:
    return f"map = '''\n{grid}'''\n"


def _spelled(table: Mapping[str, Any], key: str) -> str:
    return next((name for name in table if recognize(name, [key])), key)


def _table(entry: Mapping[str, Any]) -> Table:
    table = tomlkit.table()
    table.trivia.indent = "\n"
    for key, value in entry.items():
        table[key] = _value(value)
    return table


def _value(value: object) -> Item:
    is_long = isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict)
    rows = (f"    {_text(each)},\n" for each in value) if isinstance(value, list) and is_long else None
    return tomlkit.value(f"[\n{''.join(rows)}]" if rows else _text(value))


def _text(value: object) -> str:
    """With the spaces that the game's own files have, which tomlkit leaves out of an inline table."""
    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {_text(each)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    return tomlkit.item(value).as_string()
