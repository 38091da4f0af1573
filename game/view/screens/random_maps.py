"""A random map in the menu, and the choices that shape it."""

from collections.abc import Mapping
from functools import partial

from game.content import Level, Library
from game.content.definitions.types import Mode
from game.content.sources import Source, fresh_seed
from game.generator import DEFAULT_SIZES, ArmySize, GoalSort, random_level
from game.messages import Message, Words, say, say_as
from game.view.paint import theme
from game.view.screens.level_cards import LevelEntry, army, level_summary
from game.view.ui import (
    CENTER,
    Box,
    Column,
    Dialog,
    DialogStack,
    Row,
    Text,
    Widget,
    button,
    choice,
    main_button,
)

_SIZES: dict[Mode, dict[str, tuple[int, int]]] = {
    "battle": {"small": (14, 13), "medium": DEFAULT_SIZES["battle"], "large": (34, 28), "huge": (64, 48)},
    "conquest": {"small": (8, 7), "medium": DEFAULT_SIZES["conquest"], "large": (13, 12), "huge": (19, 17)},
}
_GOALS: dict[str, GoalSort] = {"hold": "hold", "kill": "kill"}
_ARMIES: dict[str, ArmySize] = {"small": "small", "usual": "usual", "large": "large"}
_SIZE_NAMES = {
    "small": say_as("map size", "Small"),
    "medium": say_as("map size", "Medium"),
    "large": say_as("map size", "Large"),
    "huge": say_as("map size", "Huge"),
}
# Each choice's title, its options, and the usual one.
_CHOICES: dict[str, tuple[Message, dict[str, Message], str]] = {
    "battle size": (say("Size"), _SIZE_NAMES, "medium"),
    "terrain": (say("Ground"), {"walls": say("Walls only"), "mixed": say("With terrain")}, "walls"),
    "armies": (
        say("Armies"),
        {
            "small": say_as("army", "Small"),
            "usual": say_as("army", "Usual"),
            "large": say_as("army", "Large"),
        },
        "usual",
    ),
    "units": (
        say("Units"),
        {"standard": say("The standard four"), "mixed": say("With specialists")},
        "standard",
    ),
    "goal": (
        say("Another way to win"),
        {"none": say_as("goal", "None"), "hold": say("Hold the middle"), "kill": say("Kill the warlord")},
        "none",
    ),
    "conquest size": (say("Size"), _SIZE_NAMES, "medium"),
}


class RandomEntry(LevelEntry):
    """Its options are remembered by its id, whatever the seed."""

    def __init__(self, library: Library, mode: Mode, chosen: dict[str, str]) -> None:
        """It keeps the player's choices in `chosen`."""
        super().__init__(library, f"random-{mode}")
        self._mode = mode
        self._seed = fresh_seed()
        self._chosen = chosen

    def source(self, options: Mapping[str, object]) -> Source:
        size = _SIZES[self._mode][self._value(f"{self._mode} size")]
        source = partial(random_level, mode=self._mode, seed=self._seed, options=options, size=size)
        if self._mode == "conquest":
            return source
        return partial(
            source,
            terrain=self._value("terrain") == "mixed",
            goal=_GOALS.get(self._value("goal")),
            armies=_ARMIES[self._value("armies")],
            specialists=self._value("units") == "mixed",
        )

    @property
    def game(self) -> str:
        return "conquest" if self._mode == "conquest" else "skirmish"

    @property
    def card_name(self) -> Words:
        return say("Random map")

    def buttons(self, dialogs: DialogStack) -> Widget:
        shape = partial(self._open_choices, dialogs)
        return Row(
            [
                self._another(),
                button(
                    say("Map and armies") if self._mode == "battle" else say("Choose the size"),
                    shape,
                    name="shape the map",
                    grow=1,
                ),
            ],
            4,
        )

    def _another(self) -> Widget:
        return button(say("Another map"), self._reroll, name="another map", key="r", grow=1)

    def _open_choices(self, dialogs: DialogStack) -> None:
        keys = [key for key in _CHOICES if (key == "conquest size") == (self._mode == "conquest")]

        def body() -> list[Widget]:
            choices = [
                choice(*_CHOICES[key][:2], self._value(key), partial(self._choose, key), name=key)
                for key in keys
            ]
            done = main_button(say("Done"), dialogs.close, name="done", key="escape", grow=1)
            return [Row([Column(choices, 8, grow=1), self._preview()], 18), Row([self._another(), done])]

        dialogs.open(Dialog(say("Random map"), body, 760, name="random map"))

    def _preview(self) -> Widget:
        summary = Text(level_summary(self.level), theme.SMALL, theme.MUTED, align=CENTER)
        troops = army(self.level, 1) if isinstance(self.level, Level) and self._mode == "battle" else None
        return Column([Box(self.picture, height=230), summary, troops], 4, width=320)

    def _value(self, key: str) -> str:
        """A settings file may hold one that this version does not know."""
        _, options, usual = _CHOICES[key]
        value = self._chosen.get(key, usual)
        return value if value in options else usual

    def _choose(self, key: str, value: str) -> None:
        self._chosen[key] = value
        self._forget_level()

    def _reroll(self) -> None:
        self._seed = fresh_seed()
        self._forget_level()

    def _forget_level(self) -> None:
        self.__dict__.pop("level", None)
        self.forget_picture()
