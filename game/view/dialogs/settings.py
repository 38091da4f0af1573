"""The settings dialog."""

from collections.abc import Mapping
from functools import partial

from game.messages import Message, Words, say, say_as
from game.saves.settings import SPEEDS, TEXT_SIZES
from game.translation.languages import OWN_NAMES, languages_of
from game.view.option_names import speed_name
from game.view.services import Services
from game.view.ui import Column, Dialog, Row, Text, Widget, choice, main_button, switch

_SMOOTHINGS = {
    "auto": say_as("smooth edges", "Auto"),
    "always": say_as("smooth edges", "Always"),
    "at rest": say_as("smooth edges", "At rest"),
    "never": say_as("smooth edges", "Never"),
}


def settings_dialog(services: Services) -> Dialog:
    from game.translation.catalogue import Catalogue  # which the menu need not wait for

    settings = services.settings

    def flag(title: Message, name: str) -> Widget:
        return switch(title, getattr(settings, name), partial(setattr, settings, name), name=name)

    def look(title: Message, name: str) -> Widget:
        return switch(title, getattr(settings, name), partial(restyle, name), name=name)

    def restyle(name: str, value: int) -> None:
        services.change_look(**{name: value})

    def pick(title: Message, name: str, labels: Mapping[str, Words]) -> Widget:
        return choice(title, labels, getattr(settings, name), partial(setattr, settings, name), name=name)

    def speak(code: str) -> None:
        settings.language = code
        services.speak(code)

    mods = services.assets.library.mods.loaded
    languages: dict[str, Words] = {"": say_as("language", "The system's")}
    languages |= {code: OWN_NAMES.get(code) or Catalogue(code, mods).name for code in languages_of(mods)}

    def body() -> list[Widget]:
        sizes = {size: say("{percent}%", percent=size) for size in TEXT_SIZES}
        play = [
            Text(say_as("settings", "Play"), bold=True),
            pick(say("Animation speed"), "speed", {speed: speed_name(speed) for speed in SPEEDS}),
            flag(say("Camera follows the action"), "follow_action"),
            flag(say("Minimap on large maps"), "show_minimap"),
            flag(say("Ask before ending a turn with attacks unused"), "ask_before_ending_turn"),
            look(say("Lessons on the first level"), "show_lessons"),
        ]
        display = [
            Text(say_as("settings", "Display"), bold=True),
            flag(say("Fullscreen (F11)"), "fullscreen"),
            choice(
                say("Text size"), sizes, settings.text_size, partial(restyle, "text_size"), name="text_size"
            ),
            look(say("Colour-blind palette, with shapes and patterns"), "colour_blind"),
            look(say("High-contrast board, in white and black"), "high_contrast"),
            pick(say("Smooth edges"), "smooth_edges", _SMOOTHINGS),
        ]
        chosen = settings.language if services.language is None else services.language
        return [
            choice(say("Language"), languages, chosen, speak, name="language"),
            Row([Column(play, 10, grow=1), Column(display, 10, grow=1)], 24),
            main_button(say("Done"), services.dialogs.close, name="done", key="escape"),
        ]

    return Dialog(say("Settings"), body, 780, name="settings")
