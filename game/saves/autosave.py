"""Keeps one game saved, without holding up a frame."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.battle import Game
from game.saves.codec.encoding import Encoder, Moment
from game.saves.disk import SaveError
from game.saves.files import encoded
from game.saves.slots import Origin, Slot
from game.saves.store import SaveStore


class Autosaver:
    """A thread encodes and writes. If the disk falls behind, only the newest moment waits for it.

    `slot` is that of the game which this one restarts.
    """

    def __init__(
        self, store: SaveStore, game: Game, origin: Origin | None = None, slot: Slot | None = None
    ) -> None:
        self.game = game
        self.slot = slot or Slot(store.autosave_folder, origin)
        self._store = store
        self._encoder = Encoder()
        self._writer = ThreadPoolExecutor(1, "autosave")
        # Starting the thread can take half a frame, so it is done now and not after the first turn.
        self._writes: list[Future[None]] = [self._writer.submit(lambda: None)]
        self._loaded = self.version if origin else None
        # The last version that was tried. An autosave that is only opened is left as it is.
        self._saved = self._loaded if origin and origin.path == self.path else None
        self._has_written = self.has_failed = False

    @property
    def path(self) -> Path:
        return self.slot.path

    @property
    def version(self) -> object:
        """Differs after every change that a save would hold."""
        return self.game.revision, self.game.level.options.players

    @property
    def is_played(self) -> bool:
        """Whether a person has given an order in the game, be it one that is undone."""
        history = self.game.history
        undone = history.steps[history.position :]
        return history.last_decision() is not None or any(step.is_decision for step in undone)

    @property
    def is_as_loaded(self) -> bool:
        return self.version == self._loaded

    def save(self) -> None:
        """Returns at once. A game in which nothing has been played yet displaces no other."""
        version = self.version
        if version == self._saved or not self.game.history.steps:
            return
        self._saved = version
        self._writes = [write for write in self._writes if not write.cancel()]
        is_precious = self.is_played and not self.is_as_loaded
        self._writes.append(self._writer.submit(self._write, Moment.of(self.game), is_precious))

    def poll(self) -> SaveError | None:
        """Why the latest finished write failed, once. The next change tries again, and so does `flush`."""
        failure = None
        while self._writes and self._writes[0].done():
            try:
                self._writes.pop(0).result()
                failure, self.has_failed = None, False
            except SaveError as error:
                failure, self.has_failed = error, True
        return failure

    def flush(self) -> SaveError | None:
        """Saves the game as it stands, waits for the disk, and says why if it failed."""
        wait(self._writes)
        self.poll()
        was_replaced = self._has_written and not self.slot.is_intact and self.path.exists()
        if self.has_failed or was_replaced:
            self._saved = None
        self.save()
        wait(self._writes)
        return self.poll()

    def close(self) -> SaveError | None:
        """The last `flush`."""
        try:
            return self.flush()
        finally:
            self._writer.shutdown()

    def _write(self, moment: Moment, is_played: bool) -> None:
        self.slot.write(encoded(moment, self.path, self._encoder), is_played)
        if not self._has_written:
            self._has_written = True
            self._store.prune_autosaves(self.path)
