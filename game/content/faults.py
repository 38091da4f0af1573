"""What is wrong with a file, and where."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from game.content.user_text import printable

_LONGEST_MESSAGE = 2_000


@dataclass(frozen=True)
class Fault:
    """One thing to mend. `path` is None where no file is to blame, as with an option."""

    path: str | PathLike[str] | None
    line: int | None
    message: str
    is_warning: bool = False
    other_path: Path | None = None  # the other file of a clash

    def concerns(self, is_wanted: Callable[[Path], bool]) -> bool:
        return any(is_wanted(Path(path)) for path in (self.path, self.other_path) if path)

    def __str__(self) -> str:
        place = "" if self.path is None else f"{self.path}:{self.line}: " if self.line else f"{self.path}: "
        severity = "warning: " if self.is_warning else ""
        return printable(f"{place}{severity}{self.message}", _LONGEST_MESSAGE)


@dataclass(frozen=True)
class ShownText:
    """A file's words that the window will draw, if some font has their letters."""

    path: Path | None
    line: int | None
    text: str


class ContentError(Exception):
    """A file cannot be used. `faults` holds every reason."""

    def __init__(self, faults: Fault | Iterable[Fault]) -> None:
        self.faults = [faults] if isinstance(faults, Fault) else list(dict.fromkeys(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class OptionError(ContentError):
    """The files are sound, but an option given with them is not."""


class Report:
    """Gathers the faults of one file, so that they can all be told at once."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.shown: list[ShownText] = []
        self._found: list[Fault] = []

    def shows(self, line: int | None, text: str) -> None:
        self.shown.append(ShownText(self.path, line, text))

    def error(self, line: int | None, message: str, other_path: Path | None = None) -> None:
        self._found.append(Fault(self.path, line, message, other_path=other_path))

    def warn(self, line: int | None, message: str, other_path: Path | None = None) -> None:
        self._found.append(Fault(self.path, line, message, is_warning=True, other_path=other_path))

    def include(self, faults: Iterable[Fault]) -> None:
        self._found.extend(faults)

    def fatal(self, line: int | None, message: str) -> ContentError:
        """The error to raise for a fault that leaves nothing more to read."""
        self.error(line, message)
        return ContentError(self.errors)

    def raise_errors(self) -> None:
        if self.errors:
            raise ContentError(self.errors)

    @property
    def faults(self) -> list[Fault]:
        """This file's faults by line, then those of the files that it needs."""
        return sorted(
            dict.fromkeys(self._found),
            key=lambda fault: (0, fault.line or 0) if fault.path == self.path else (1, 0),
        )

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if not fault.is_warning]

    @property
    def warnings(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.is_warning]
