"""Writes a draft back into its level's text, and changes no more of that than it must."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple, cast

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Table

from game.content import ContentError, Fault
from game.content.lineup import Lineup
from game.content.spelling import recognize
from game.editor.draft import Draft
from game.editor.lettering import Lettering
from game.editor.reading import KEYS, Sheet, read_sheet

_LISTS_OF_TABLES = ("units", "goals", "events")


class Written(NamedTuple):
    text: str
    is_toml: bool  # a bare grid becomes TOML once it needs a key


def written(sheet: Sheet, draft: Draft, lineup: Lineup, pins: bool = False) -> Written:
    """It reads back as the draft. Raises ContentError where no text would, as past a limit."""
    if draft == sheet.draft:
        return Written(sheet.text, sheet.is_toml)
    faults = [Fault(None, None, "this level cannot be written as it is; undo the last change")]
    # How a grid is read depends on all its rows, so each way is checked, the gentlest first.
    for in_place, wary in ((True, False), (False, False), (False, True)):
        try:
            result = _attempt(sheet, draft, Lettering(sheet, draft, lineup, pins, wary), in_place)
            if result and _map_of(read_sheet(*result, lineup).draft) == _map_of(draft):
                return result
        except ContentError as error:
            faults = error.faults
    raise ContentError(faults)


def _map_of(draft: Draft) -> object:
    return draft.rows, {pos: (piece.type, piece.side) for pos, piece in draft.units.items()}


def _attempt(sheet: Sheet, draft: Draft, letters: Lettering, in_place: bool) -> Written | None:
    text, grid = sheet.text, None
    if not in_place:
        width, height = draft.size
        grid = "".join("".join(letters.at((x, y)) for x in range(width)) + "\n" for y in range(height))
    elif draft.size == sheet.draft.size and sheet.source.is_multiline:
        text = _with_rows_edited(sheet, draft, letters)
    else:
        return None
    listed = [pos for pos in sheet.listed if pos in draft.units]
    listed += sorted(draft.units.keys() - letters.in_grid.keys() - set(listed), key=lambda pos: pos[::-1])
    before = {**sheet.draft.keys, "units": [sheet.draft.units[pos].entry(pos) for pos in sheet.listed]}
    after = {**draft.keys, "units": [draft.units[pos].entry(pos) for pos in listed]}
    changed = [key for key in ("units", *KEYS) if before.get(key) != after.get(key)]
    if not (changed or any(letters.added.values()) or (grid and sheet.is_toml)):
        return Written(grid or text, sheet.is_toml)
    try:
        document = tomlkit.parse(text if sheet.is_toml else f"map = '''\n{grid or text}'''\n")
    except TOMLKitError as error:
        raise ContentError(Fault(None, None, f"this file cannot be edited: {error}")) from None
    if grid:
        document[_spelled(document, "map")] = tomlkit.value(f"'''\n{grid}'''")
    for legend, added in letters.added.items():
        if added:
            _extend(document, _spelled(document, legend), added)
    for key in changed:
        _change(document, key, before.get(key), after.get(key))
    return Written(tomlkit.dumps(document), True)


def _with_rows_edited(sheet: Sheet, draft: Draft, letters: Lettering) -> str:
    old, lines = sheet.draft, sheet.text.split("\n")
    was_in_grid = {pos: piece for pos, piece in old.units.items() if pos not in set(sheet.listed)}
    moved = {pos for pos, _ in was_in_grid.items() ^ letters.in_grid.items()}
    for y, row in enumerate(sheet.rows):
        xs = {x for x, each in moved if each == y}
        if old.rows[y] != draft.rows[y]:
            xs |= {
                x for x, (was, now) in enumerate(zip(old.rows[y], draft.rows[y], strict=True)) if was != now
            }
        if xs and row.line <= len(lines):
            tiles = "".join(letters.at((x, y)) if x in xs else each for x, each in enumerate(row.text))
            lines[row.line - 1] = lines[row.line - 1].replace(row.text.rstrip(), tiles.rstrip(), 1)
    return "\n".join(lines)


def _change(document: tomlkit.TOMLDocument, key: str, old: Any, new: Any) -> None:
    name = _spelled(document, key)
    there = document.get(name)
    if new in (None, []):
        document.pop(name, None)
    elif key not in _LISTS_OF_TABLES:
        _put(document, name, _value(new))
    elif isinstance(there, AoT | Array) and len(there) == len(old or ()):
        _change_entries(there, old or [], new)
    elif key == "units":
        document.pop(name, None)
        _put(document, name, tomlkit.value("[\n" + "".join(f"    {_text(each)},\n" for each in new) + "]"))
    else:
        document.pop(name, None)
        document[name] = entries = tomlkit.aot()
        for entry in new:
            entries.append(_table(entry))


def _change_entries(entries: AoT | Array, old: list[Any], new: list[Any]) -> None:
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for how, start, end, first, last in reversed(matcher.get_opcodes()):
        kept = 0 if how == "equal" else min(end - start, last - first)
        for index in reversed(range(start + kept, end) if how != "equal" else ()):
            del entries[index]
        for offset in range(last - first if how != "equal" else 0):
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
            if isinstance(table.get(name := _spelled(table, key)), AoT):
                del table[name]
            table[name] = _value(new[key])


def _extend(document: tomlkit.TOMLDocument, name: str, added: dict[str, str]) -> None:
    there = document.get(name)
    if there is None or isinstance(there, InlineTable):
        _put(document, name, _value({**(there.unwrap() if there else {}), **added}))
    else:
        there.update(added)


def _put(document: tomlkit.TOMLDocument, name: str, value: Item) -> None:
    """A new key goes above the map, but for the units, which are read beside it."""
    if name in document or name == "units":
        document[name] = value
        return
    above = next(index for index, (key, _) in enumerate(document.body) if key and recognize(key.key, ["map"]))
    while above and document.body[above - 1][0] is None:  # the map's own comments stay with it
        above -= 1
    document._insert_at(above, name, value)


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
