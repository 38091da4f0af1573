"""The settings dialog."""

from functools import partial

from game.saves.settings import SPEEDS
from game.view.services import Services
from game.view.ui import Dialog, Widget, choice, main_button, switch


def settings_dialog(services: Services) -> Dialog:
    settings = services.settings

    def body() -> list[Widget]:
        asks = partial(setattr, settings, "ask_before_ending_turn")
        return [
            choice(
                "Animation speed",
                {name: name for name in SPEEDS},
                settings.speed,
                partial(setattr, settings, "speed"),
            ),
            switch(
                "Colour-blind palette, with shapes and patterns",
                settings.colour_blind,
                lambda on: services.change_look(colour_blind=on),
            ),
            switch("Ask before ending a turn with attacks unused", settings.ask_before_ending_turn, asks),
            switch(
                "Lessons on the first level",
                settings.show_lessons,
                lambda on: services.change_look(show_lessons=on),
            ),
            main_button("Done", services.dialogs.close, key="escape"),
        ]

    return Dialog("Settings", body, 420)
