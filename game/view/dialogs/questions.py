"""The dialog that asks before something is done."""

from game.messages import Message, say
from game.view.ui import Action, Dialog, DialogStack, Row, Text, Widget, button, main_button


def ask(
    dialogs: DialogStack,
    title: Message,
    text: Message,
    answer: Message,
    action: Action,
    *more: Widget,
    is_aside: bool = False,
) -> None:
    def agree() -> None:
        dialogs.close()
        action()

    def body() -> list[Widget]:
        cancel = button(say("Go back"), dialogs.close, name="go back", key="escape", grow=1, height=42)
        return [Text(text, lines=6), *more, Row([cancel, main_button(answer, agree, name="agree", grow=1)])]

    dialog = Dialog(title, body, 400, name="question")
    dialog.is_aside = is_aside
    dialogs.open(dialog)
