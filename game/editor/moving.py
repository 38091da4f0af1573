"""Takes a level's text into another mod, where its letters and ids might mean something else."""

from typing import Any

from game.content import ContentError, Fault
from game.content.faults import Report
from game.content.levels.lineup import Lineup
from game.content.levels.symbols import Symbols
from game.content.mods.scopes import Scope
from game.content.spelling import capital
from game.content.user_text import quoted
from game.editor.lettering import Legend, meaning
from game.editor.reading import Sheet
from game.editor.writing import Written, with_changes


def moved_to(sheet: Sheet, old: Lineup, new: Lineup) -> Written:
    """With the same units and terrains. Raises ContentError if one is of a mod that is not installed."""
    there = Symbols(new, sheet.answers, Report(None))
    used = set().union(*(row.text for row in sheet.rows)) if sheet.draft.mode == "battle" else set[str]()
    pins: dict[Legend, dict[str, str]] = {"legend": {}, "terrain": {}}
    scopes: dict[Legend, tuple[Scope[Any], Scope[Any]]] = {
        "legend": (old.units, new.units),
        "terrain": (old.terrains, new.terrains),
    }
    for legend, pair in scopes.items():
        for letter, word in sheet.answers.values.get(legend, {}).items():
            if (name := _renamed(word, *pair)) != word:
                pins[legend][letter] = name
            used -= {letter.lower(), letter.upper()}
    for letter in sorted(filter(sheet.symbols.is_symbol, used)):
        legend, word = meaning(letter, sheet.symbols, old) or ("legend", "")
        name = _renamed(word, *scopes[legend])
        if meaning(letter, there, new) != (legend, name):
            pins[legend][capital(letter)] = name

    def retyped(entries: list[Any]) -> list[Any]:
        return [each | {"type": _renamed(each.get("type"), *scopes["legend"])} for each in entries]

    before = {**sheet.draft.keys, "units": [dict(each) for each in sheet.answers.values.get("units", ())]}
    after = {**before, "units": retyped(before["units"])}
    if events := before.get("events"):
        after["events"] = [
            each | {"spawn": retyped(each["spawn"])} if "spawn" in each else each for each in events
        ]
    if races := before.get("races"):
        after["races"] = [_renamed(race, old.races, new.races) for race in races]
    return with_changes(Written(sheet.text, sheet.is_toml), pins, before, after)


def _renamed(word: Any, old: Scope[Any], new: Scope[Any]) -> Any:
    """As it is written, unless that would be another file."""
    if not isinstance(word, str) or (name := old.find(word)) is None:
        return word
    slot = old.slots[name]
    meant = new.find(slot.owner.full_id(slot.id))
    if meant is None:
        message = f"{quoted(word)} is of a mod that is not installed, so a copy elsewhere could not use it"
        raise ContentError(Fault(None, None, message))
    return word if new.find(word) == meant else meant
