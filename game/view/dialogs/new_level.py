"""What the editor starts from: a new level of either kind, or a draft that was never saved."""

from collections.abc import Callable
from functools import partial

from game.content import Library, printable
from game.content.definitions.fields import MAX_NAME_LENGTH
from game.content.definitions.types import Mode
from game.editor import rescue
from game.editor.document import Document
from game.messages import say
from game.view.paint import theme
from game.view.ui import Action, Dialog, Row, Text, Widget, button, main_button

_DRAFTS_SHOWN = 5
Opener = Callable[[Library], Document]


def new_level_dialog(edit: Callable[[Opener], object], close: Action) -> Dialog:
    drafts, doomed = rescue.rescued(), list[rescue.Rescued]()

    def new(mode: Mode) -> Action:
        return partial(edit, partial(Document.new, mode=mode))

    def discard(draft: rescue.Rescued) -> None:
        """Nothing brings it back, so it takes a second press."""
        if draft in doomed:
            rescue.discard(draft.file)
            drafts.remove(draft)
        doomed[:] = [draft]

    def row(number: int, draft: rescue.Rescued) -> Widget:
        go_on = partial(edit, partial(rescue.restore, kept=draft))
        return Row(
            [
                Text(printable(draft.name, MAX_NAME_LENGTH) or say("New level"), bold=True, grow=1),
                button(say("Go on"), go_on, name=f"restore {number}", color=theme.ACCENT, default=not number),
                button(
                    say("Discard for good") if draft in doomed else say("Discard"),
                    partial(discard, draft),
                    name=f"discard {number}",
                ),
            ]
        )

    def body() -> list[Widget | None]:
        return [
            Text(say("These drafts were never saved:"), color=theme.GOLD) if drafts else None,
            *(row(*each) for each in enumerate(drafts[:_DRAFTS_SHOWN])),
            (button if drafts else main_button)(say("A new battle"), new("battle"), name="new battle"),
            button(say("A new Conquest map"), new("conquest"), name="new conquest"),
            Text(
                say("To start from a level of the menu, choose it and press Edit."),
                theme.SMALL,
                theme.MUTED,
                lines=2,
            ),
            button(say("Go back"), close, name="go back", key="escape"),
        ]

    return Dialog(say("New level"), body, 440, name="new level")
