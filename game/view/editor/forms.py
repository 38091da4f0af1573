"""The forms for a level's texts and options, its size, and one unit."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.content import SIDES, Pos, Side
from game.content.definitions.fields import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, MAX_STORY_LENGTH
from game.content.definitions.types import Options
from game.content.levels.conquest_maps import default_races
from game.content.levels.level_files import CONQUEST_DEFAULTS
from game.content.sources import fresh_seed
from game.editor import tools
from game.editor.document import Document
from game.editor.draft import KeyPath
from game.generator import MapError
from game.messages import Message, named, quoted_fault, say, say_as
from game.view.editor.fields import Fields, digits_of
from game.view.editor.kit import STANCES, Kit, arriving, sides_of
from game.view.option_names import PLAYER_NAMES, TURN_ORDERS
from game.view.paint import theme
from game.view.ui import (
    CENTER,
    Action,
    Dialog,
    DialogStack,
    Row,
    Text,
    Widget,
    button,
    choice,
    grid,
    main_button,
)

_YES_NO = {True: say("Yes"), False: say("No")}
_EDGES = {
    "left": say_as("edge", "Left"),
    "right": say_as("edge", "Right"),
    "top": say_as("edge", "Top"),
    "bottom": say_as("edge", "Bottom"),
}


def done_button(close: Action) -> Widget:
    return main_button(say("Done"), close, name="done")


def text_form(document: Document, close: Action) -> Dialog:
    fields = Fields.of_keys(document)

    def body() -> list[Widget]:
        return [
            fields.text(say("Name"), "name", MAX_NAME_LENGTH),
            fields.text(say("A sentence for the menu"), "description", MAX_DESCRIPTION_LENGTH),
            fields.text(say("Briefing, if it is a mission"), "briefing", MAX_STORY_LENGTH, lines=5),
            fields.text(say("Closing text, after a win"), "closing", MAX_STORY_LENGTH, lines=4),
            done_button(close),
        ]

    return Dialog(say("Name and story"), body, 680, name="texts")


def options_form(document: Document, kit: Kit, close: Action) -> Dialog:
    fields, is_battle = Fields.of_keys(document), kit.mode == "battle"
    defaults = Options.model_validate({} if is_battle else CONQUEST_DEFAULTS)

    def pair(title: Message, key: str, side: Side, labels: Any, usual: list[str]) -> Widget:
        chosen = list(fields.get(key) or usual)

        def choose(value: str) -> None:
            fields.put(key, [value if each == side else old for each, old in zip(SIDES, chosen, strict=True)])

        return choice(title, labels, chosen[side - 1], choose, name=f"{key} {side}")

    def body() -> list[Widget]:
        sides, seats = sides_of(document.draft), list[str](defaults.players)
        parts = [
            pair(say("Who plays {side}", side=sides[side]), "players", side, PLAYER_NAMES, seats)
            for side in SIDES
        ]
        if is_battle:
            parts += [
                fields.choice(say("Turn order"), "turn_order", TURN_ORDERS, defaults.turn_order),
                fields.choice(
                    say("Move after attacking"), "move_after_attack", _YES_NO, defaults.move_after_attack
                ),
                fields.choice(say("Cut the corners of walls"), "cut_corners", _YES_NO, defaults.cut_corners),
                fields.choice(
                    say("Shoot over units"), "shoot_over_units", _YES_NO, defaults.shoot_over_units
                ),
                fields.text(
                    say("The two sides' names, with a comma between"),
                    "side_names",
                    2 * MAX_NAME_LENGTH,
                    read=_two_names,
                ),
            ]
        else:
            races = {name: named(roster.race.name) for name, roster in kit.lineup.rosters.items()}
            usual = default_races(kit.lineup)
            parts += [
                pair(say("The race of {side}", side=sides[side]), "races", side, races, usual)
                for side in SIDES
            ]
        rounds = fields.number(say("Rounds until a draw"), "max_rounds", str(defaults.max_rounds))
        return [grid([*parts, rounds], 2, 16, 10), done_button(close)]

    return Dialog(say("Options"), body, 760, name="options")


def size_form(document: Document, close: Action) -> Dialog:
    """It stands aside, so that the board is seen to change."""
    refusals: list[Message] = []

    def resize(edge: str, tiles: int) -> None:
        refusals.clear()
        document.change(tools.resized(document.draft, **{edge: tiles}))

    def randomize() -> None:
        refusals.clear()
        try:
            document.randomize(fresh_seed())
        except MapError as error:
            refusals.append(quoted_fault(error))

    def row(edge: str) -> Widget:
        steps = [
            button(
                f"{tiles:+}".replace("-", "−"),
                partial(resize, edge, tiles),
                name=f"{edge} {tiles:+}",
                grow=1,
                height=30,
            )
            for tiles in (-10, -1, 1, 10)
        ]
        return Row([Text(_EDGES[edge], width=90), *steps], 4)

    def body() -> list[Widget]:
        return [
            Text("{}×{}".format(*document.draft.size), theme.HEADING, align=CENTER),
            *map(row, _EDGES),
            button(say("Draw a random map of this size"), randomize, name="random map"),
            *(Text(refusal, theme.SMALL, theme.WARNING, lines=3) for refusal in refusals),
            done_button(close),
        ]

    dialog = Dialog(say("Size"), body, 360, name="size")
    dialog.is_aside = True
    return dialog


def unit_form(document: Document, kit: Kit, pos: Pos, dialogs: DialogStack, number: int = 0) -> Dialog:
    """Of the unit that stands there, or of one that an event brings there."""

    def put(path: KeyPath, value: Any, gesture: object) -> None:
        draft, key = document.draft, str(path[0])
        changes: dict[str, Any] = {key: tuple(value) if key == "tags" else value or None}
        piece = replace(draft.units[pos], **changes)
        document.change(draft.with_units({pos: piece}), gesture)

    def go_on() -> None:
        dialogs.close()
        dialogs.open(unit_form(document, kit, pos, dialogs, (number + 1) % len(paths)))

    paths: list[KeyPath] = [()] if pos in document.draft.units else []
    paths += [path for path, tile in document.draft.arrivals() if tile == pos]
    if path := paths[number]:
        fields, piece = Fields.of_keys(document, *path), arriving(document.draft.get(*path), 1)
    else:
        fields = Fields(lambda key: getattr(document.draft.units[pos], key), put)
        piece = document.draft.units[pos]
    kind, sides = kit.kinds.get(piece.type), sides_of(document.draft)
    title = kit.title(replace(piece, name=None), sides)

    def body() -> list[Widget | None]:
        return [
            Text(say("Event {number} brings it.", number=int(path[1]) + 1), color=theme.MUTED)
            if path
            else None,
            fields.text(say("Name"), "name", MAX_NAME_LENGTH, hint=title),
            fields.text(
                say("Tags, for goals and events, with commas between"),
                "tags",
                MAX_DESCRIPTION_LENGTH,
                read=_tags,
            ),
            fields.text(
                say("Health at the start"),
                "health",
                7,
                hint=str(kind.max_health) if kind else "",
                read=digits_of,
            ),
            fields.choice(say("Side"), "side", sides),
            fields.choice(say("Stance, when an AI plays it"), "stance", STANCES),
            button(say("The next unit on this tile"), go_on, name="next unit") if len(paths) > 1 else None,
            done_button(dialogs.close),
        ]

    return Dialog(title, body, 420, name="unit")


def _two_names(text: str) -> list[str]:
    first, _, second = (part.strip() for part in text.partition(","))
    return [first or "1", second or "2"] if first or second else []


def _tags(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))[:16]
