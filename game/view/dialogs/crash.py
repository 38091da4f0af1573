"""What the player is told when the game itself has failed."""

from pathlib import Path

from game.content import ContentError
from game.messages import Message, say, sentences
from game.saves.crash_log import write_crash_log
from game.view.paint.language import LANGUAGE
from game.view.ui import Action, Dialog, Text, Widget, main_button


def report_crash(error: Exception, autosave: Path | None) -> Message:
    """Writes the log, and says where it and the autosave are."""
    lines = [say("Tilefront has met a fault of its own: {fault}.", fault=type(error).__name__)]
    if autosave and autosave.is_file():
        lines.append(
            say("Your game is safe, and Continue in the menu takes it up. It is in {path}", path=autosave)
        )
    try:
        lines.append(say("The details are in {path}", path=write_crash_log(error)))
    except ContentError as failure:
        lines.append(say("No log could be written: {fault}", fault=str(failure)))
    return sentences(lines, "\n")


def crash_dialog(report: Message, close: Action) -> Dialog:
    def body() -> list[Widget]:
        return [
            *(Text(line, lines=5) for line in LANGUAGE.render(report).splitlines()),
            main_button(say("Go to the menu"), close, name="go to the menu"),
        ]

    return Dialog(say("Something went wrong"), body, 720, name="crash")
