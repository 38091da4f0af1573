"""The dialog that asks before something is done."""

from game.view.ui import Action, Dialog, DialogStack, Row, Text, Widget, button, main_button


def ask(
    dialogs: DialogStack,
    title: str,
    text: str,
    answer: str,
    action: Action,
    *more: Widget,
    is_aside: bool = False,
) -> None:
    def agree() -> None:
        dialogs.close()
        action()

    def body() -> list[Widget]:
        cancel = button("Go back", dialogs.close, key="escape", grow=1, height=42)
        return [Text(text, lines=6), *more, Row([cancel, main_button(answer, agree, grow=1)])]

    dialog = Dialog(title, body, 400)
    dialog.is_aside = is_aside
    dialogs.open(dialog)
