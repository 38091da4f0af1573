"""Keeps one game saved, without holding up a frame."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.battle import Game
from game.saves.disk import SaveError
from game.saves.encoding import Encoder, Moment
from game.saves.files import write_moment
from game.saves.store import SaveStore


class Autosaver:
    """A thread encodes and writes. If the disk falls behind, only the newest moment waits for it."""

    def __init__(self, store: SaveStore, game: Game, loaded_from: Path | None = None) -> None:
        self.path = store.autosave_path(loaded_from)
        self._store = store
        self._game = game
        self._encoder = Encoder()
        self._writer = ThreadPoolExecutor(1, "autosave")
        # Starting the thread can take half a frame, so it is done now and not after the first turn.
        self._writes: list[Future[None]] = [self._writer.submit(lambda: None)]
        self._saved: object = None  # the last version that was tried
        self._has_pruned = self._has_failed = False

    def save(self) -> None:
        """Returns at once. A game in which nothing has been played yet displaces no other."""
        game = self._game
        version = game.revision, game.level.options.players
        if version == self._saved or not game.history.steps:
            return
        self._saved = version
        self._writes = [write for write in self._writes if not write.cancel()]
        self._writes.append(self._writer.submit(self._write, Moment.of(game)))

    def poll(self) -> SaveError | None:
        """Why the latest finished write failed, once. The next change tries again, and so does `flush`."""
        failure = None
        while self._writes and self._writes[0].done():
            try:
                self._writes.pop(0).result()
                failure, self._has_failed = None, False
            except SaveError as error:
                failure, self._has_failed = error, True
        return failure

    def flush(self) -> SaveError | None:
        """Saves the game as it stands, waits for the disk, and says why if it failed."""
        wait(self._writes)
        self.poll()
        if self._has_failed:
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

    def _write(self, moment: Moment) -> None:
        write_moment(moment, self.path, self._encoder)
        if not self._has_pruned:
            self._has_pruned = True
            self._store.prune_autosaves(self.path)
