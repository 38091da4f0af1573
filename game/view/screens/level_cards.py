"""The levels as the menu shows them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from time import perf_counter

from game.content import SIDES, ContentError, Level, Library
from game.content.definitions.types import FIELD
from game.content.difficulty import Difficulty, difficulty_of
from game.content.levels.solutions import Solution
from game.content.sources import Source, named_source
from game.messages import Message, Words, listing, named, say, say_as, say_count, sentences
from game.saves.progress import MAX_STARS
from game.view.paint import theme
from game.view.sides import side_names
from game.view.stars import star_row
from game.view.ui import CENTER, Action, Button, Column, Icon, Portrait, Row, Text, Widget, explained, spring

GAME_NAMES = {
    "skirmish": say("Skirmish"),
    "light and dark": say("Light and Dark"),
    "conquest": say("Conquest"),
}
_KINDS_SHOWN = 5
_PAINTING_SECONDS = 0.04  # in one frame
_DIFFICULTIES: dict[Difficulty, tuple[Message, Message]] = {
    "easy": (say_as("difficulty", "Easy"), say("Easy: even the easy AI can win it from the first seat.")),
    "medium": (
        say_as("difficulty", "Medium"),
        say("Medium: it takes the normal AI to win it from the first seat."),
    ),
    "hard": (say_as("difficulty", "Hard"), say("Hard: it takes the hard AI to win it from the first seat.")),
    "very hard": (say_as("difficulty", "Very hard"), say("Very hard: no AI wins it from the first seat.")),
}


class LevelEntry:
    """Reads its level only when it is first shown."""

    def __init__(self, library: Library, level_id: str) -> None:
        self.id = level_id
        self._library = library
        slot = library.level_slots.get(level_id)
        self.lasting_id = library.lasting_id(level_id) if slot or "/" in level_id else None
        self.mod = slot.owner if slot and slot.owner.name else None
        self._picture = Widget(grow=1)
        self._colors: object = None  # that the picture is in

    def source(self, options: Mapping[str, object]) -> Source:
        return named_source(self.id, options)

    @cached_property
    def level(self) -> Level | ContentError:
        try:
            return self.source({})(self._library)
        except ContentError as error:
            return error

    @cached_property
    def solutions(self) -> dict[str, Solution]:
        return self._library.solutions(self.lasting_id) if self.lasting_id else {}

    @property
    def name(self) -> Words:
        return named(self.level.name) if isinstance(self.level, Level) else self.id

    @property
    def card_name(self) -> Words:
        return self.name

    @property
    def game(self) -> str | None:
        """Of a sound level of the game's own."""
        return game_of(self.level) if not self.mod and isinstance(self.level, Level) else None

    @property
    def section(self) -> Words:
        """What it is listed under, if it belongs to no `game`."""
        return named(self.mod.title) if self.mod else "" if self.game else say("Unavailable")

    def caption(self, level: Level) -> Message:
        return sentences(
            [named(self.mod.title) if self.mod else GAME_NAMES[game_of(level)], _size(level)], " · "
        )

    @cached_property
    def difficulty(self) -> Difficulty | None:
        return difficulty_of(self._library, self.level) if isinstance(self.level, Level) else None

    def difficulty_label(self) -> Widget | None:
        if not self.difficulty:
            return None
        name, meaning = _DIFFICULTIES[self.difficulty]
        return explained(Text(name, theme.SMALL, theme.GOLD), "difficulty", meaning)

    def replaced(self, level: Level) -> Message | None:
        """A line for each mod whose files stand in for others in this level."""
        by_mod: dict[str, dict[str, None]] = {}
        for each in self._library.replacements_in(level):
            by_mod.setdefault(each.new_mod.title, {})[each.id] = None
        lines = [
            say("Replaced by {mod}: {ids}", mod=named(title), ids=listing(ids))
            for title, ids in by_mod.items()
        ]
        return sentences(lines, "\n") if lines else None

    @property
    def picture(self) -> Widget:
        from game.view.screens.thumbnails import thumbnail  # which the menu's first frame need not wait for

        if not self.is_painted:
            self._colors = _colors()
            self._picture = (
                thumbnail(self.level)
                if isinstance(self.level, Level)
                else Icon("skull", theme.DISABLED, 48, grow=1)
            )
        return self._picture

    @property
    def is_painted(self) -> bool:
        """In the colours of the present settings."""
        return self._colors == _colors()

    @property
    def picture_so_far(self) -> Widget:
        """A blank until `picture` has been asked for, so that the menu need not wait for it."""
        return self._picture

    def forget_picture(self) -> None:
        self._colors = None

    def card(self, chosen: bool, choose: Action, stars: int, growth: float) -> Widget:
        """Its text is `growth` times the usual size."""
        large, small = 14 * growth, theme.SMALL * growth
        sound, summary = isinstance(self.level, Level), level_summary(self.level)
        difficulty = _DIFFICULTIES[self.difficulty][0] if self.difficulty else ""
        earned = star_row(stars, 13, MAX_STARS if self.solutions else stars) if stars else None
        face = Column(
            [
                self.picture_so_far,
                Text(self.card_name, large, theme.TEXT if sound else theme.MUTED, bold=True, align=CENTER),
                Text(summary, small, theme.MUTED if sound else theme.WARNING, align=CENTER),
                Row([spring(), Text(difficulty, small, theme.GOLD), earned, spring()], 4),
            ],
            2,
        )
        color = theme.CHOSEN if chosen else theme.PANEL
        return Button(face, color, (8, 9), name=f"Level {self.id}", action=choose, default=chosen, grow=1)


def _colors() -> object:
    return theme.PALETTE.land, theme.PALETTE[1]


def paint_some(entries: Iterable[LevelEntry]) -> bool:
    """Paints as many of the missing pictures as one frame has time for. False if none is missing."""
    deadline = perf_counter() + _PAINTING_SECONDS
    return bool([entry.picture for entry in entries if not entry.is_painted and perf_counter() < deadline])


def game_of(level: Level) -> str:
    if level.mode == "conquest":
        return "conquest"
    has_abilities = any(kind.abilities or kind.actions or kind.passives for kind in level.unit_types.values())
    if level.options.turn_order == "initiative" or (has_abilities and not (level.terrains or level.goals)):
        return "light and dark"
    return "skirmish"


def goal_lines(level: Level) -> Widget | None:
    """Each side's first goal. The player is told how to win a battle even where it has none."""
    sides, lines = side_names(level), []
    for side in SIDES:
        if own := [goal for goal in level.goals if goal.side == side]:
            from game.content.wording import goal_text  # which most levels need not wait for

            text = say("{side}: {goal}", side=sides[side], goal=goal_text(own[0], level)[0])
            if len(own) > 1:
                text = say_count(
                    "{goal} Or {count} other goal.", "{goal} Or {count} other goals.", len(own) - 1, goal=text
                )
        elif side == 1 and level.mode == "battle":
            text = say("{side}: {goal}", side=sides[side], goal=say("Defeat every enemy."))
        else:
            continue
        lines.append(Text(text, theme.SMALL, theme.PALETTE[side].text, lines=2))
    return Column(lines, 2) if lines else None


def army(level: Level, side: int) -> Widget:
    counts = Counter(placed.type for placed in level.placements if placed.side == side).most_common()
    parts: list[Widget] = []
    for type_id, count in counts[:_KINDS_SHOWN]:
        kind = level.unit_types[type_id]
        face = Row([Portrait(kind.icon, kind.symbol, side, 26), Text(f"×{count}", theme.SMALL)], 3)
        parts.append(explained(face, f"Army {side} {type_id}", named(kind.name)))
    if others := sum(count for _, count in counts[_KINDS_SHOWN:]):
        parts.append(Text(f"+{others}", theme.SMALL))
    return Row(parts or [Text(say("No units"), theme.SMALL, theme.MUTED)], 8, height=26)


def level_summary(level: Level | ContentError) -> Message:
    if isinstance(level, ContentError):
        return say("has a fault")
    if level.mode == "battle":
        sides = Counter(placed.side for placed in level.placements)
        return sentences([_size(level), say("{first} v {second}", first=sides[1], second=sides[2])], " · ")
    fields = sum(row.count(FIELD) for row in level.terrain)
    return sentences([_size(level), say_count("{count} field", "{count} fields", fields)], " · ")


def _size(level: Level) -> str:
    return f"{level.width}×{level.height}"
