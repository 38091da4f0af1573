"""What the player is told when the game itself has failed."""

from pathlib import Path

from game.content import ContentError
from game.saves.crash_log import write_crash_log
from game.view.ui import Action, Dialog, Text, Widget, main_button


def report_crash(error: Exception, autosave: Path | None) -> str:
    """Writes the log, and says where it and the autosave are."""
    lines = [f"Tilefront has met a fault of its own: {type(error).__name__}."]
    if autosave and autosave.is_file():
        lines.append(f"Your game is safe, and Continue in the menu takes it up. It is in {autosave}")
    try:
        lines.append(f"The details are in {write_crash_log(error)}")
    except ContentError as failure:
        lines.append(f"No log could be written: {failure}")
    return "\n".join(lines)


def crash_dialog(report: str, close: Action) -> Dialog:
    def body() -> list[Widget]:
        return [
            *(Text(line, lines=5) for line in report.splitlines()),
            main_button("Go to the menu", close),
        ]

    return Dialog("Something went wrong", body, 720)
