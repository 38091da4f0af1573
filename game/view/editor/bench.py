"""All of an editor that outlasts its screen, as through a playtest."""

from game.content import ContentError
from game.editor.document import Document
from game.editor.hand import Hand
from game.editor.jury import Jury
from game.editor.mod_watch import mod_stamps
from game.messages import say
from game.view.assets import Assets
from game.view.editor.filing import Filing
from game.view.editor.kit import Kit
from game.view.editor.palette import Palette
from game.view.notices import Notices
from game.view.scene.camera import Pose
from game.view.ui import DialogStack

_POLL_SECONDS = 1.0
_TOPIC = "mods"


class Bench:
    def __init__(self, document: Document, assets: Assets, dialogs: DialogStack, notices: Notices) -> None:
        self.document = document
        self.kit = Kit(document.lineup, document.draft.mode)
        self.hand = Hand(document)
        self.palette = Palette(self.hand, self.kit)
        self.filing = Filing(document, assets, dialogs, notices)
        self.jury = Jury(assets.library)
        self.shows_heat = False
        self.pose: Pose | None = None
        self._assets, self._notices = assets, notices
        self._stamps, self._unpolled = mod_stamps(assets.library, document.home), 0.0

    def watch_mods(self, seconds: float) -> None:
        """The palette and the verdict follow the mods' files."""
        self._unpolled += seconds
        if self._unpolled > _POLL_SECONDS:
            self._unpolled = 0
            if mod_stamps(self._assets.library, self.document.home) != self._stamps:
                self._reread()
        if self.kit.lineup is not self.document.lineup:
            self.kit = Kit(self.document.lineup, self.document.draft.mode)
            self.palette.restock(self.kit)

    def _reread(self) -> None:
        self.jury.close()
        self.document.revision += 1
        try:
            self._assets.reread()
            self.document.use(self._assets.library)
            self._notices.withdraw(_TOPIC)
        except ContentError as error:
            text = say("{fault}\nThe palette stays as it was.", fault=str(error.faults[0]))
            self._notices.show(text, is_error=True, topic=_TOPIC)
        self._stamps = mod_stamps(self._assets.library, self.document.home)

    def close(self) -> None:
        self.jury.close()
        self.filing.keep()
