"""Judges a draft in a process of its own, so that no game ever holds up the window."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from game.content import ContentError, Library
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.reading import read_sheet
from game.editor.verdicts import Findings, Flaw, Hearing
from game.editor.writing import written
from game.processes import Child

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_PATIENCE = 1.0  # seconds, for a game of an earlier draft to end


class _Case(NamedTuple):
    text: str
    is_toml: bool
    home: Path
    draft: Draft


class Jury:
    """Its `findings` are always of the case that it was last given, or None.

    A case is sent only to a child that has said that it is listening, as a large one would block the sender.
    """

    def __init__(self, library: Library) -> None:
        self._reread = library.recipe
        self._child: Child | None = None
        self._case: _Case | None = None
        self._waiting: tuple[_Case, bool] | None = None
        self._is_listening = self._is_wanted = False
        self._interrupted: float | None = None
        self.findings: Findings | None = None

    def dismiss(self) -> None:
        """The draft has changed."""
        if self._child and self._is_wanted and not self._is_listening:
            self._interrupted = perf_counter()
            with suppress(OSError):
                self._child.pipe.send(None)
        self.findings, self._waiting, self._is_wanted = None, None, False

    def hear(self, document: Document, with_heat: bool) -> None:
        """The findings stay if it is the same draft."""
        case = _Case(document.sheet.text, document.sheet.is_toml, document.home, document.draft)
        kept = self.findings if case == self._case else None
        self.dismiss()
        self._case, self._waiting, self.findings = case, (case, with_heat), kept

    def poll(self) -> bool:
        """Whether the findings have changed."""
        before = self.findings
        if self._interrupted and perf_counter() - self._interrupted > _PATIENCE:
            self.close()
        if self._child is None and self._waiting:
            self._child = Child(_serve, self._reread)
        try:
            self._talk()
        except (EOFError, OSError):
            self.close()
            flaw = Flaw("the level could not be judged: the process that plays it has ended", True, ())
            self.findings, self._waiting = Findings((flaw,), is_done=True), None
        return self.findings is not before

    def close(self) -> None:
        child, self._child = self._child, None
        self._is_listening, self._is_wanted, self._interrupted = False, False, None
        if child:
            child.end()

    def _talk(self) -> None:
        while self._child and self._child.has_sent():
            answer = self._child.pipe.recv()
            if answer is None:
                self._is_listening, self._is_wanted, self._interrupted = True, False, None
            elif self._is_wanted:
                self.findings = answer
        if self._child and self._waiting and self._is_listening:
            self._child.pipe.send(self._waiting)
            self._waiting, self._is_listening, self._is_wanted = None, False, True


def _serve(reread: Callable[[], Library], pipe: "Connection") -> None:
    library, heard, hearing = reread(), None, None
    while True:
        pipe.send(None)
        while (request := pipe.recv()) is None:  # an interruption that came too late
            pass
        case, with_heat = request
        try:
            hearing, heard = hearing if hearing and case == heard else _hearing(library, case), case
        except ContentError as error:
            pipe.send(Findings(tuple(Flaw(each.message, False, ()) for each in error.faults), is_done=True))
            continue
        for findings in hearing.findings(with_heat):
            pipe.send(findings)
            if pipe.poll():
                break


def _hearing(library: Library, case: _Case) -> Hearing:
    lineup = library.lineup_at(case.home)
    text = written(read_sheet(case.text, case.is_toml, lineup), case.draft, lineup)
    return Hearing(text, case.draft, lineup)
