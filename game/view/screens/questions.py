"""The dialog that asks before something is done."""

from typing import TYPE_CHECKING

from game.view.ui import Action, Dialog, Row, Text, Widget, button, main_button

if TYPE_CHECKING:
    from game.view.app import App


def ask(app: "App", title: str, text: str, answer: str, action: Action, *more: Widget) -> None:
    def agree() -> None:
        app.close_dialog()
        action()

    def body() -> list[Widget]:
        cancel = button("Go back", app.close_dialog, key="escape", grow=1, height=42)
        return [Text(text, lines=6), *more, Row([cancel, main_button(answer, agree, grow=1)])]

    app.open_dialog(Dialog(title, body, 400))
