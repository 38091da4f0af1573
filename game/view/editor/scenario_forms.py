"""The lists of a level's goals and events, and the form of each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.content import SIDES
from game.content.definitions.fields import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH
from game.content.definitions.ids import name_from
from game.content.definitions.scenario import MAX_EVENTS, MAX_GOALS
from game.editor.document import Document
from game.editor.draft import KeyPath
from game.messages import Message, Words, named, say, say_as, say_count, sentences
from game.view.editor.fields import Fields
from game.view.editor.forms import done_button
from game.view.editor.kit import shown, sides_of
from game.view.paint import theme
from game.view.ui import Action, Dialog, DialogStack, Pager, Row, Text, Widget, button, choice, grid

_ROWS = 6
_TAGS_OFFERED = 8
_SORTS = {
    "goals": {
        "kill": say_as("goal", "Kill"),
        "reach": say_as("goal", "Reach"),
        "hold": say_as("goal", "Hold"),
        "survive": say_as("goal", "Survive"),
    },
    "events": {
        "round": say_as("event", "A round begins"),
        "died": say_as("event", "A unit dies"),
        "reached": say_as("event", "Tiles are reached"),
    },
}
_FIRST_VALUES = {"survive": 8, "round": 2}
_OWN_KEYS = {"reach": {"unit"}, "hold": {"unit", "rounds"}, "died": {"side"}, "reached": {"side"}}
_KEPT_KEYS = {"goals": {"side"}, "events": {"say", "speaker", "spawn"}}
_NEW = {"goals": {"side": 1}, "events": {"round": 2}}


@dataclass
class ScenarioForms:
    document: Document
    dialogs: DialogStack
    mark: Callable[[KeyPath, Action], object]  # has tiles picked on the board, and then calls back

    def open_list(self, name: str) -> None:
        pager, most = Pager(name, _ROWS), MAX_GOALS if name == "goals" else MAX_EVENTS

        def row(index: int, entry: dict[str, Any]) -> Widget:
            summary = self._goal_summary(entry) if name == "goals" else _event_summary(entry)
            edit = button(say("Edit"), partial(self.open_entry, name, index), name=f"edit {index}")
            remove = button(say("Remove"), partial(self._put, (name, index), None), name=f"remove {index}")
            return Row([Text(summary, 14, lines=3, grow=1), edit, remove])

        def body() -> list[Widget | None]:
            entries = list(enumerate(self.document.draft.get(name) or ()))
            label = say("Add a goal") if name == "goals" else say("Add an event")
            add = button(
                label, partial(self._add, name), name="add",
                refusal=say("A level can have no more.") if len(entries) >= most else None,
            )  # fmt: skip
            note = say("Killing every enemy wins too.") if name == "goals" else say("Each happens once.")
            rows = [row(*each) for each in pager.page(entries)]
            return [
                Text(note, theme.SMALL, theme.MUTED),
                *rows,
                pager.buttons(),
                add,
                done_button(self.dialogs.close),
            ]

        self.dialogs.open(Dialog(say("Goals") if name == "goals" else say("Events"), body, 620, name=name))

    def open_entry(self, name: str, index: int, sort: str | None = None) -> None:
        """A sort that has no tiles or tag yet is in no key, so the form has to remember it."""
        fields, sorts = Fields.of_keys(self.document, name, index), _SORTS[name]
        chosen = sort or next((key for key in sorts if fields.get(key)), next(iter(sorts)))

        def choose(other: str) -> None:
            self.dialogs.close()
            self._change_sort(name, index, chosen, other)
            self.open_entry(name, index, other)

        def pick(key: str) -> None:
            self.dialogs.close_all()
            self.mark((name, index, key), reopen)

        def reopen() -> None:
            self.open_list(name)
            self.open_entry(name, index, chosen)

        def body() -> list[Widget | None]:
            title = say("It wins by") if name == "goals" else say("It happens when")
            kinds = choice(title, sorts, chosen, choose, name="sort")
            parts = self._goal_parts if name == "goals" else self._event_parts
            return [*parts(fields, kinds, chosen, pick), done_button(self.dialogs.close)]

        self.dialogs.open(
            Dialog(say("A goal") if name == "goals" else say("An event"), body, 520, name="entry")
        )

    def _goal_parts(
        self, fields: Fields, kinds: Widget, sort: str, pick: Callable[[str], None]
    ) -> list[Widget | None]:
        side = fields.get("side")
        parts: list[Widget | None] = [
            fields.choice(say("Whose goal"), "side", sides_of(self.document.draft)),
            kinds,
        ]
        if sort == "kill":
            return [
                *parts,
                *self._tag(fields, say("Every enemy with this tag"), "kill", 2 if side == 1 else 1),
            ]
        if sort == "survive":
            return [*parts, fields.number(say("To the end of round"), "survive")]
        rounds = fields.number(say("For this many rounds running"), "rounds", "1") if sort == "hold" else None
        return [
            *parts,
            _tiles(fields, sort, pick),
            rounds,
            *self._tag(fields, say("Only a unit with this tag, if any"), "unit", side),
        ]

    def _event_parts(
        self, fields: Fields, kinds: Widget, sort: str, pick: Callable[[str], None]
    ) -> list[Widget | None]:
        parts: list[Widget | None] = [kinds]
        if sort == "round":
            parts.append(fields.number(say("Round"), "round"))
        else:
            sides: dict[int | None, Words] = {None: say("Either side")}
            sides.update(sides_of(self.document.draft).items())
            parts += (
                self._tag(fields, say("A unit with this tag"), "died", None)
                if sort == "died"
                else [_tiles(fields, sort, pick)]
            )
            parts.append(fields.choice(say("Whose unit counts"), "side", sides))
        count = len(fields.get("spawn") or ())
        label = say_count("{count} unit arrives: place units", "{count} units arrive: place units", count)
        return [
            *parts,
            fields.text(say("Who speaks, if anyone"), "speaker", MAX_NAME_LENGTH),
            fields.text(say("What is said"), "say", MAX_DESCRIPTION_LENGTH),
            button(label, partial(pick, "spawn"), name="place units"),
        ]

    def _tag(self, fields: Fields, title: Message, key: str, side: int | None) -> list[Widget | None]:
        """With a button for each that the units on the board have."""
        units = [each for each in self.document.draft.units.values() if side in (None, each.side)]
        tags = dict.fromkeys(
            [
                *(tag for each in units for tag in each.tags),
                *sorted(each.type.rpartition("/")[2] for each in units),
            ]
        )
        offers = [
            button(
                named(name_from(tag)),
                partial(fields.put, key, tag),
                name=f"tag {tag}",
                height=26,
                points=theme.SMALL,
                grow=1,
            )
            for tag in list(tags)[:_TAGS_OFFERED]
        ]
        return [fields.text(title, key, MAX_NAME_LENGTH), grid(offers, 4, 4) if offers else None]

    def _goal_summary(self, goal: dict[str, Any]) -> Words:
        side = sides_of(self.document.draft)[goal["side"]] if goal.get("side") in SIDES else "?"
        if "kill" in goal:
            return say("{side}: kill every “{tag}”", side=side, tag=shown(goal["kill"]))
        if "survive" in goal:
            return say("{side}: survive round {round}", side=side, round=shown(goal["survive"]))
        if "reach" in goal:
            return say_count(
                "{side}: reach {count} tile",
                "{side}: reach one of {count} tiles",
                len(goal["reach"]),
                side=side,
            )
        if "hold" in goal:
            return say_count(
                "{side}: hold {count} tile", "{side}: hold {count} tiles", len(goal["hold"]), side=side
            )
        return say("{side}: unfinished", side=side)

    def _add(self, name: str) -> None:
        index = len(self.document.draft.get(name) or ())
        self._put((name, index), _NEW[name])
        self.open_entry(name, index)

    def _change_sort(self, name: str, index: int, old: str, new: str) -> None:
        entry, kept = self.document.draft.get(name, index), _KEPT_KEYS[name] | _OWN_KEYS.get(new, set())
        value = entry.get(old) if old == new or {old, new} == {"reach", "hold"} else _FIRST_VALUES.get(new)
        self._put(
            (name, index),
            {key: each for key, each in entry.items() if key in kept} | ({new: value} if value else {}),
        )

    def _put(self, path: KeyPath, value: object) -> None:
        self.document.change(self.document.draft.with_key(path, value))


def _tiles(fields: Fields, key: str, pick: Callable[[str], None]) -> Widget:
    count = len(fields.get(key) or ())
    label = say_count("{count} tile: pick on the board", "{count} tiles: pick on the board", count)
    return button(label, partial(pick, key), name="pick tiles", icon="flag")


def _event_summary(event: dict[str, Any]) -> Words:
    when = say("Unfinished.")
    if "round" in event:
        when = say("In round {round}.", round=shown(event["round"]))
    elif "died" in event:
        when = say("When a “{tag}” dies.", tag=shown(event["died"]))
    elif "reached" in event:
        when = say("When its tiles are reached.")
    count = len(event.get("spawn", ()))
    arrivals = say_count("{count} unit arrives.", "{count} units arrive.", count) if count else None
    return sentences(
        [
            when,
            arrivals,
            say("“{text}”", text=named(shown(event["say"], MAX_DESCRIPTION_LENGTH)))
            if "say" in event
            else None,
        ]
    )
