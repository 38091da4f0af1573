import multiprocessing
from dataclasses import replace

import pytest
from scipy.stats import binomtest

import game
from game.balance import Series, Summary, WorkerError, play_series, running, series
from game.balance.workers import play_in_workers
from game.content import Library
from tests.support.boards import level, unit_type

GAMBLER = unit_type("G", critical_chance=50, evasion=50)
DICEY = Series(level("G..g/G..g", types=[GAMBLER], max_rounds=4), ("easy", "easy"), seed=3, games=41)


def by_hand(level_id, seed):
    battle = game.open_level(level_id, seed=seed)
    while not battle.over:
        battle.play_ai("easy")
    return Summary((battle.winner == 1, battle.winner == 2), battle.winner is None, *[battle.round] * 3)


@pytest.mark.parametrize("seed", [0, 7, -1, 2**70])
def test_each_game_is_the_one_that_open_level_gives(seed, tmp_path):
    (tmp_path / "levels").mkdir()
    path = tmp_path / "levels/duel.txt"
    path.write_text("GP.\n...\n...\nPG.")
    run = Series(Library().level(path), ("easy", "easy"), seed, games=4)
    assert run.seed_of(0) == seed
    expected = [by_hand(path, run.seed_of(number)) for number in range(4)]
    singles = [next(run.play(range(number, number + 1))) for number in range(4)]
    assert [replace(single, units={}) for single in singles] == expected
    total, lengths = play_series(run, jobs=1), [single.rounds for single in expected]
    assert total == sum(singles, Summary())
    assert (total.rounds, total.shortest, total.longest) == (sum(lengths), min(lengths), max(lengths))


def test_neighbouring_seeds_share_no_games():
    seeds = [replace(DICEY, seed=seed).seed_of(number) for seed in range(5) for number in range(100)]
    assert len(set(seeds)) == len(seeds)


def test_any_number_of_workers_gives_the_same_result():
    alone = play_series(DICEY, jobs=1)
    assert alone.games == 41 and min(*alone.wins, alone.draws) > 0
    assert sum(play_in_workers(DICEY, range(41), 3), Summary()) == alone


@pytest.fixture
def handed_over(monkeypatch):
    """Four cores, a batch a game, and a note of what workers were asked for."""
    calls = []

    def play_here(run, numbers, workers):
        calls.append((numbers, workers))
        return run.play(numbers)

    monkeypatch.setattr(running, "play_in_workers", play_here)
    monkeypatch.setattr(running, "usable_cores", lambda: 4)
    monkeypatch.setattr(series, "BATCH_SECONDS", 0)
    return calls


@pytest.mark.parametrize(
    ("jobs", "worth_seconds", "calls"),
    [
        (None, 1e9, []),
        (None, -1, [(range(1, 41), 4)]),
        (1, -1, []),
        (2, 1e9, [(range(41), 2)]),
        (1000, 1e9, [(range(41), 4)]),
    ],
)
def test_workers_start_when_asked_for_or_worth_it(handed_over, monkeypatch, jobs, worth_seconds, calls):
    monkeypatch.setattr(running, "WORTH_SPREADING_SECONDS", worth_seconds)
    progress = []
    assert play_series(DICEY, jobs, progress.append) == sum(DICEY.play(range(41)), Summary())
    assert handed_over == calls
    assert progress == list(range(1, 42))


def test_a_killed_worker_is_an_error_and_stops_the_others():
    others = set(multiprocessing.active_children())
    batches = play_in_workers(DICEY, range(10**9), 2)
    next(batches)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(WorkerError):
        list(batches)
    assert set(multiprocessing.active_children()) == others


def test_an_error_in_a_worker_is_raised_in_the_parent(capfd):
    with pytest.raises(ValueError, match="nobody"):
        list(play_in_workers(replace(DICEY, players=("nobody", "easy")), range(1), 1))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 100), (54, 100), (3999, 4000)])
def test_intervals_agree_with_scipy(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert Summary((wins, games - wins)).interval(wins) == pytest.approx(tuple(expected), abs=1e-6)
