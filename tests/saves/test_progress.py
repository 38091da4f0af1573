import json

import pytest

from game.saves import progress as module
from game.saves.disk import SaveError
from game.saves.progress import ProgressFile, progress_path
from tests.support.shared import CHECKOUT


def add(file, level, stars=1, rounds=9, losses=3):
    file.update(lambda progress: progress.add_win(level, "normal", stars, rounds, losses))


def test_the_best_of_each_figure_is_kept():
    file = ProgressFile()
    add(file, "a/one", 2, 5, 3)
    add(file, "a/one", 1, 9, 1)
    assert dict(ProgressFile().now.levels["a/one"]["normal"]) == {"stars": 2, "rounds": 5, "losses": 1}


def test_two_windows_lose_nothing_of_each_others():
    first, second = ProgressFile(), ProgressFile()
    add(first, "a/one")
    add(second, "a/two")
    first.update(lambda progress: progress.choices("a/saga").rewards.update({"a/one": "oda"}))
    kept = ProgressFile().now
    assert (list(kept.levels), kept.choices("a/saga").rewards) == (["a/one", "a/two"], {"a/one": "oda"})
    assert kept.choices("b/other").rewards == {}


def test_a_file_of_format_1_opens_whole_and_keeps_what_it_does_not_know(home):
    table = json.loads((CHECKOUT / "tests/saves/fixtures/progress-1.json").read_text())
    table["later"] = table["levels"]["saga/one"]["easy"]["later"] = [1]
    home.mkdir()
    progress_path().write_text(json.dumps(table))
    file = ProgressFile()
    assert (file.now.stars("saga/one"), file.now.choices("saga/saga").difficulty, file.notes) == (
        3,
        "hard",
        [],
    )
    add(file, "a/new")
    written = json.loads(progress_path().read_text())
    del written["levels"]["a/new"]
    assert {key: written[key] for key in table} == table


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "lev', b"[]", b"\0" * 99, b'{"levels": {"a": 3}}'])
def test_a_damaged_file_is_kept_and_the_copy_before_it_stands_in(home, damage):
    file = ProgressFile()
    add(file, "a/one")
    add(file, "a/two")
    progress_path().write_bytes(damage)
    file = ProgressFile()
    assert list(file.now.levels) == ["a/one"] and "progress-damaged-1.json" in str(*file.notes)
    assert (home / "progress-damaged-1.json").read_bytes() == damage
    assert list(ProgressFile().now.levels) == ["a/one"]


def test_a_newer_file_is_never_written_over(home):
    home.mkdir()
    progress_path().write_text('{"format": 2}')
    file = ProgressFile()
    add(file, "a/one")
    assert file.now.stars("a/one") == 1 and progress_path().read_text() == '{"format": 2}'
    assert all("newer Tilefront" in str(note) for note in file.notes) and len(file.notes) == 2


def test_a_win_that_could_not_be_written_goes_with_the_next(monkeypatch):
    def refuse(path, data):
        raise SaveError(module.Fault(path, None, "cannot be written: no space left on device"))

    file = ProgressFile()
    with monkeypatch.context() as patch:
        patch.setattr(module, "write_file", refuse)
        add(file, "a/one")
    assert file.now.stars("a/one") == 1 and "no space left" in str(*file.notes)
    add(file, "a/two")
    assert list(ProgressFile().now.levels) == ["a/one", "a/two"]
