"""The dialogs that are open."""

from game.view.ui.buttons import Action
from game.view.ui.screen import Dialog


class DialogStack:
    """Only the last to be opened is shown. Closing it brings back the one before."""

    def __init__(self, changed: Action, opened: Action, dismissed: Action) -> None:
        self._dialogs: list[Dialog] = []
        self._changed = changed
        self._opened = opened
        self._dismissed = dismissed

    @property
    def top(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    def open(self, dialog: Dialog) -> None:
        self._dialogs.append(dialog)
        self._opened()
        self._changed()

    def open_once(self, dialog: Dialog) -> None:
        """In the place of any with the same name."""
        self._dialogs = [each for each in self._dialogs if each.name != dialog.name]
        self.open(dialog)

    def close(self) -> None:
        del self._dialogs[-1:]
        self._dismissed()
        self._changed()

    def close_and(self, action: Action) -> None:
        self.close()
        action()

    def close_all(self) -> None:
        self._dialogs.clear()
        self._changed()
