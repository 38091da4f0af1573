"""The draft and its file: saving, changes from outside, the rescue copy, leaving and packing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.content import ContentError
from game.content.mods.mod_list import own_mod
from game.editor import rescue
from game.editor.document import ChangedOutside, Document
from game.editor.sharing import pack_level
from game.messages import Message, listing, quoted_fault, say, sentences
from game.saves.disk import SaveError, Stamp, stamp_of
from game.view.assets import Assets
from game.view.desktop import open_folder
from game.view.notices import Notices
from game.view.ui import Action, Dialog, DialogStack, Text, Widget, button, main_button

_RESCUE_AFTER = 1.0  # seconds with no change
_RESCUE_AT_LATEST = 10.0
_POLL_SECONDS = 0.5
_Option = tuple[Message, Action, str]  # the last is the button's name


class Filing:
    def __init__(self, document: Document, assets: Assets, dialogs: DialogStack, notices: Notices) -> None:
        self._document, self._assets, self._dialogs, self._notices = document, assets, dialogs, notices
        self._seen = self._kept = document.revision
        self._quiet = self._unkept = self._unpolled = 0.0
        self._told: Stamp = None  # of the file, when a change outside was last told of

    def tick(self, seconds: float, is_free: bool) -> None:
        """It is not free while a stroke or a form is open."""
        revision = self._document.revision
        self._quiet = self._quiet + seconds if revision == self._seen else 0
        self._unkept = 0 if revision == self._kept else self._unkept + seconds
        self._seen, self._unpolled = revision, self._unpolled + seconds
        if self._unkept and (self._quiet > _RESCUE_AFTER or self._unkept > _RESCUE_AT_LATEST):
            self.keep()
        if is_free and self._unpolled > _POLL_SECONDS:
            self._unpolled = 0
            self._look_at_file()

    def keep(self) -> None:
        if self._kept != self._document.revision:
            self._kept = self._document.revision
            try:
                rescue.keep(self._document)
            except ContentError as error:
                self._warn(say("No rescue copy of the draft could be kept. {fault}", fault=str(error)))

    def save(self, then: Action = lambda: None, overwrite: bool = False) -> None:
        try:
            path = self._document.save(overwrite)
        except ChangedOutside:
            self._ask_about_clash(then)
        except ContentError as error:
            text = say("The level is not saved. {fault}", fault=str(error))
            if isinstance(error, SaveError) and not self._document.home.is_relative_to(own_mod()):
                copy = (say("Save a copy in My levels"), partial(self._save_in_own_mod, then), "save a copy")
                self._ask(say("The file cannot be written"), text, [copy])
            else:
                self._warn(text)
        else:
            self._forget()
            self._notices.show(say("Saved as {path}", path=path), topic="editor")
            then()

    def leave(self, then: Action) -> None:
        def discard() -> None:
            self._forget()
            then()

        self._document.is_changed_outside()  # which notices if its file has gone
        if not self._document.is_dirty:
            discard()
            return
        options: list[_Option] = [
            (say("Save"), partial(self.save, then), "save"),
            (say("Leave without saving"), discard, "discard"),
        ]
        self._ask(say("Save the level?"), say("It has changes that are not saved."), options)

    def pack(self) -> None:
        self.save(then=self._pack)

    def offer_rescued(self, restore: Callable[[rescue.Rescued], object]) -> None:
        if kept := rescue.waiting_for(self._document):
            text = say("This level has changes that were never saved.")
            go_on = (say("Go on with them"), partial(restore, kept), "restore")
            self._ask(say("A draft is waiting"), text, [go_on], say("Edit the file as it is"))

    def _save_in_own_mod(self, then: Action) -> None:
        try:
            self._document.move_to_own_mod(self._assets.library)
        except ContentError as error:
            self._warn(say("The level is not saved. {fault}", fault=str(error)))
        else:
            self.save(then)

    def _pack(self) -> None:
        assert self._document.path
        try:
            packed = pack_level(self._document.path, self._assets.library)
        except ContentError as error:
            self._warn(say("Nothing is packed. {fault}", fault=str(error.faults[0])))
            return
        text = say("Packed as {path}. A player drops it into mods/.", path=packed.path)
        more = say("It includes the mods that it needs: {mods}", mods=listing(packed.included))
        self._notices.show(sentences([text, more if packed.included else None], "\n"), topic="editor")
        with suppress(OSError):  # the notice has the path
            open_folder(packed.path.parent)

    def _look_at_file(self) -> None:
        """Each change is told of once."""
        document = self._document
        if document.is_changed_outside() and document.path and stamp_of(document.path) != self._told:
            self._told = stamp_of(document.path)
            self._ask_about_clash() if document.is_dirty else self._reload()

    def _reload(self) -> None:
        try:
            self._document.reload()
        except ContentError as error:
            self._notices.show(quoted_fault(error), is_error=True, topic="editor")
        else:
            self._notices.show(
                say("The file has changed, and is read again. Undo brings back what was here."),
                topic="editor",
            )

    def _ask_about_clash(self, then: Action = lambda: None) -> None:
        def save_copy() -> None:
            self._document.detach()
            self.save(then)

        self._told = stamp_of(self._document.home)
        options: list[_Option] = [
            (say("Save mine as a copy"), save_copy, "save a copy"),
            (say("Take the file as it is now"), self._reload, "reload"),
            (say("Write over the file"), partial(self.save, then, overwrite=True), "overwrite"),
        ]
        text = say("Another program has changed {path}.", path=self._document.path)
        self._ask(say("The file has changed"), text, options)

    def _ask(
        self, title: Message, text: Message, options: list[_Option], back: Message | None = None
    ) -> None:
        def answer(action: Action) -> None:
            self._dialogs.close_all()
            action()

        parts: list[Widget] = [Text(text, lines=5)]
        for number, (label, action, name) in enumerate(options):
            parts.append((button if number else main_button)(label, partial(answer, action), name=name))
        parts.append(button(back or say("Go back"), self._dialogs.close, name="go back", key="escape"))
        self._dialogs.open_once(Dialog(title, lambda: parts, 440, name="filing"))

    def _forget(self) -> None:
        self._kept = self._document.revision
        rescue.forget(self._document)

    def _warn(self, text: Message) -> None:
        self._notices.show(text, is_error=True, topic="editor")
