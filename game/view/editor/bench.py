"""All of an editor that outlasts its screen, as through a playtest."""

from game.editor.document import Document
from game.editor.hand import Hand
from game.editor.jury import Jury
from game.view.assets import Assets
from game.view.editor.filing import Filing
from game.view.editor.kit import Kit
from game.view.editor.palette import Palette
from game.view.notices import Notices
from game.view.scene.camera import Pose
from game.view.ui import DialogStack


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

    def close(self) -> None:
        self.jury.close()
        self.filing.keep()
