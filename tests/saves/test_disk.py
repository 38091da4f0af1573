"""Writes that fail, and files that cannot be read."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Timer

import pytest

import game
from game.saves import disk, files
from game.saves.disk import SaveError
from game.saves.store import SaveStore
from tests.saves.playing import fixture_path, load_error
from tests.support.boards import board

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, signals, links or pipes")

# The system itself stops the write after 5,000 bytes: with an error, or by killing the process.
OVERWRITE = """
import resource, signal, sys
import game
battle = game.load(sys.argv[1])
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[3]))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
try:
    game.save(battle, sys.argv[2])
except game.ContentError as error:
    print(error)
"""


def overwrite_halfway(path, reaction):
    command = [sys.executable, "-B", "-c", OVERWRITE, fixture_path("skirmish"), path, reaction]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=Path(game.__file__).parents[1], timeout=60
    )


@posix_only
def test_a_disk_that_fills_halfway_leaves_the_previous_save_and_says_so(tmp_path):
    earlier, path = board("M.m"), tmp_path / "game.json"
    game.save(earlier, path)
    assert overwrite_halfway(path, "SIG_IGN").stdout == f"{path}: cannot be written: file too large\n"
    assert game.load(path).digest() == earlier.digest()
    assert list(tmp_path.iterdir()) == [path]


@posix_only
def test_a_process_killed_halfway_leaves_the_previous_save_and_the_next_start_says_so():
    earlier, store = board("M.m"), SaveStore()
    path = store.autosave_folder / "autosave.json"
    game.save(earlier, path)
    assert overwrite_halfway(path, "SIG_DFL").returncode == -signal.SIGXFSZ
    (draft,) = set(path.parent.iterdir()) - {path}
    assert draft.stat().st_size == 5000
    assert [entry.path for entry in store.entries()] == [path]
    assert game.load(store.latest().path).digest() == earlier.digest()

    os.utime(draft, (time.time() - 5,) * 2)
    assert (
        str(store.recover()) == "Tilefront was stopped while it was saving. Your earlier saves are unharmed."
    )
    assert not draft.exists() and store.recover() is None


def test_a_write_clears_away_old_drafts_but_not_one_that_may_be_in_use(tmp_path):
    old, fresh, other = (tmp_path / name for name in (".tilefront-1.tmp", ".tilefront-2.tmp", ".other.tmp"))
    for path in (old, fresh, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (1e9, 1e9))
    game.save(board("M.m"), tmp_path / "game.json")
    assert [path.exists() for path in (old, fresh, other)] == [False, True, True]


@pytest.mark.parametrize("name", ["", "file/game.json", "x" * 300, "nul\0.json"])
def test_a_path_that_cannot_be_written_or_read_gets_a_clear_error(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match=r"cannot be written: [a-z]"):
        game.save(board("M.m"), tmp_path / name)
    with pytest.raises(game.ContentError, match=r"cannot be read: [a-z]|no such file"):
        game.load(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@posix_only
def test_a_pipe_is_neither_replaced_nor_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(SaveError, match="it is not an ordinary file"):
        game.save(board("M.m"), tmp_path / "pipe")
    assert load_error(tmp_path / "pipe") == "cannot be read: it is not an ordinary file"


@posix_only
def test_saving_through_a_link_keeps_the_link(tmp_path):
    (tmp_path / "link.json").symlink_to(tmp_path / "game.json")
    game.save(board("M.m"), tmp_path / "link.json")
    assert (tmp_path / "link.json").is_symlink() and game.load(tmp_path / "game.json")


def test_a_save_waits_for_another_program_to_let_go_of_the_file(tmp_path, monkeypatch):
    path, battle = tmp_path / "game.json", board("M.m")
    game.save(board("M..m"), path)
    scanner, replace = path.open("rb"), Path.replace

    def as_on_windows(draft, target):
        if not scanner.closed:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", as_on_windows)
    with monkeypatch.context() as brief, pytest.raises(SaveError, match=r"cannot be written: .*denied"):
        brief.setattr(disk, "_HELD_SECONDS", 0.05)
        game.save(battle, path)
    assert list(tmp_path.iterdir()) == [path] and game.load(path).width == 4
    Timer(0.1, scanner.close).start()
    game.save(battle, path)
    assert game.load(path).digest() == battle.digest()


def test_a_game_too_large_to_load_never_replaces_a_save(tmp_path, monkeypatch):
    game.save(board("M.m"), tmp_path / "game.json")
    monkeypatch.setattr(files, "MAX_SAVE_BYTES", 2000)
    with pytest.raises(SaveError, match="has outgrown"):
        game.save(game.open_level("sample"), tmp_path / "game.json")
    assert str(game.load(tmp_path / "game.json")) == "M.m"
