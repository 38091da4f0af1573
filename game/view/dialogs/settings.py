"""The settings dialog."""

from functools import partial

from game.messages import say, say_as
from game.saves.settings import SPEEDS
from game.view.option_names import speed_name
from game.view.services import Services
from game.view.ui import Dialog, Widget, choice, main_button, switch


def settings_dialog(services: Services) -> Dialog:
    settings = services.settings

    def body() -> list[Widget]:
        asks = partial(setattr, settings, "ask_before_ending_turn")
        return [
            choice(
                say("Animation speed"),
                {speed: speed_name(speed) for speed in SPEEDS},
                settings.speed,
                partial(setattr, settings, "speed"),
                name="speed",
            ),
            switch(
                say("Colour-blind palette, with shapes and patterns"),
                settings.colour_blind,
                lambda on: services.change_look(colour_blind=on),
                name="colour_blind",
            ),
            switch(
                say("High-contrast board, in white and black"),
                settings.high_contrast,
                lambda on: services.change_look(high_contrast=on),
                name="high_contrast",
            ),
            choice(
                say("Smooth edges"),
                {
                    "auto": say_as("smooth edges", "Auto"),
                    "always": say_as("smooth edges", "Always"),
                    "at rest": say_as("smooth edges", "At rest"),
                    "never": say_as("smooth edges", "Never"),
                },
                settings.smooth_edges,
                partial(setattr, settings, "smooth_edges"),
                name="smooth_edges",
            ),
            switch(
                say("Ask before ending a turn with attacks unused"),
                settings.ask_before_ending_turn,
                asks,
                name="ask_before_ending_turn",
            ),
            switch(
                say("Lessons on the first level"),
                settings.show_lessons,
                lambda on: services.change_look(show_lessons=on),
                name="show_lessons",
            ),
            main_button(say("Done"), services.dialogs.close, name="done", key="escape"),
        ]

    return Dialog(say("Settings"), body, 420, name="settings")
