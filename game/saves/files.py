"""A game in a file."""

from os import PathLike
from pathlib import Path
from typing import Any

from game.battle import Game
from game.content import ContentError, Fault
from game.content.files.soundness import Unsound
from game.saves.codec.decoding import decode
from game.saves.codec.encoding import Encoder, Moment
from game.saves.codec.heading import MAX_SAVE_BYTES, Document
from game.saves.codec.migrations import check_version, upgraded
from game.saves.codec.parsing import parsed_save
from game.saves.disk import SaveError, write_file


def save(game: Game, path: str | PathLike[str]) -> None:
    """Writes a Battle or a Conquest, with its definitions and its whole history.

    Raises ContentError if it cannot, and then leaves an earlier file as it was.
    """
    write_moment(Moment.of(game), Path(path), Encoder())


def load(path: str | PathLike[str]) -> Any:
    """The Battle or Conquest in a save. It needs no mod. Raises ContentError for a bad file."""
    return read_save(Path(path))[1]


def write_moment(moment: Moment, path: Path, encoder: Encoder) -> None:
    write_file(path, encoded(moment, path, encoder))


def encoded(moment: Moment, path: Path, encoder: Encoder) -> bytes:
    try:
        data = encoder.encode(moment)
    except Unsound:
        message = "cannot be written: the level has more rules than a save can hold"
        raise SaveError(Fault(path, None, message)) from None
    if len(data) > MAX_SAVE_BYTES:
        message = f"cannot be written: the game has outgrown the {MAX_SAVE_BYTES // 2**20} MB of a save"
        raise SaveError(Fault(path, None, message))
    return data


def read_save(path: Path) -> tuple[Document, Game]:
    with parsed_save(path) as parsed:
        try:
            document = check_version(parsed)
        except Unsound as fault:
            raise ContentError(Fault(path, None, str(fault))) from None
        return document, decode(upgraded(document))
