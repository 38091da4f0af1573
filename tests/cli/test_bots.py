import json
import re
import shlex
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game import open_level
from game.balance import running
from game.balance.games import Battles, PlayedBattles
from game.cli import play
from game.content import Library
from tests.support.shared import CHECKOUT

PAGE = (CHECKOUT / "docs/api.md").read_text(encoding="utf-8")
GREEDY = re.search(r"```python\n# greedy.py\n(.*?)```", PAGE, re.S)[1]
BOTS = """\
import random
from helper import last

def idle(game):
    print("thinking")
    return last(game.legal_orders())

def gamble(game):
    return random.Random(game.seed).choice(game.legal_orders())

def late(game):
    return idle(game) if game.round < 2 else {}["key"]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr(running, "usable_cores", lambda: 2)
    Path("my/bots").mkdir(parents=True)
    Path("my/bots/all.py").write_text(BOTS)
    Path("my/bots/helper.py").write_text("def last(items): return items[-1]")
    Path("greedy.py").write_text(GREEDY)


def test_the_bot_of_the_api_page_is_twenty_lines_and_wins_games(tilefront, monkeypatch):
    monkeypatch.setattr(play, "show", lambda library, begin, language: None)
    assert len(GREEDY.splitlines()) <= 20
    commands = re.findall(r"^tilefront (.*greedy.py.*)", PAGE, re.M)
    outcomes = [tilefront(*shlex.split(command)) for command in commands]
    assert [outcome.code for outcome in outcomes] == [0, 0]
    assert int(re.search(r"Side 1 \(greedy.py:choose\) wins +(\d+)", outcomes[1].out)[1]) > 50


@pytest.mark.parametrize("level", ["champions", "two-castles"])
def test_jobs_change_nothing_and_a_bots_prints_stay_out_of_the_results(tilefront, level):
    seats = "my/bots/all.py:gamble", "my/bots/all.py:idle"
    command = "simulate", level, "--players", ",".join(seats), "--games", 3, "--set", "max_rounds=4", "--json"
    alone, shared = tilefront(*command, "--jobs", 1), tilefront(*command, "--jobs", 2)
    assert alone.out == shared.out and "thinking" in alone.err
    result = json.loads(alone.out)
    assert (result["players"], result["games"]) == (list(seats), 3)


def test_bots_are_compared_though_their_paths_have_slashes(tilefront):
    pairs = [
        ["my/bots/all.py:idle", "easy"],
        ["my/bots/all.py:gamble", "my/bots/all.py:idle"],
        ["easy", "easy"],
    ]
    players = "/".join(map(",".join, pairs))
    outcome = tilefront(
        "simulate", "first-steps", "--players", players, "--games", 1, "--set", "max_rounds=3", "--json"
    )
    assert [row["players"] for row in json.loads(outcome.out)] == pairs


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_in_a_series_gives_the_bot_the_line_and_the_seed(tilefront, jobs):
    code, out, err = tilefront("simulate", "sample", "--players", "easy,my/bots/all.py:late", "--jobs", jobs)
    assert (code, out) == (1, "")
    assert "The bot my/bots/all.py:late raised KeyError: 'key' (all.py:12)\n" in err
    assert re.search(r"in round 2 of the game with --seed (0|4294967296)\.\n$", err)


@pytest.mark.parametrize("command", ["play", "simulate"])
@pytest.mark.parametrize(
    ("players", "text", "code", "words"),
    [
        ("none.py:f,easy", "", 1, "none.py: this bot cannot be read: No such file"),
        ("my:f,easy", "", 1, "my: this bot cannot be read"),
        ("a.py:chose,easy", "def choose(game): ...", 1, 'no function "chose"; did you mean "choose"?'),
        ("a.py:f,easy", "f = 3", 1, 'a.py: there is no function "f"'),
        ("a.py:f,easy", "\ndef f(:", 1, "a.py:2: not valid Python"),
        ("a.py:f,easy", "\nimport nonesuch", 1, "a.py: this bot raised ModuleNotFoundError: No module named"),
        ("a.py:f,easy", "raise SystemExit", 1, "this bot raised SystemExit (a.py:1)"),
        ("my/a.py,easy", "", 2, "a bot is a file and a function"),
        ("a.py:f", "f = id", 2, "--players takes two"),
        ("a.py:f,hadr", "f = id", 2, "hard"),
    ],
)
def test_a_bot_that_cannot_be_had_is_told_in_a_line(tilefront, command, players, text, code, words):
    Path("a.py").write_text(text)
    outcome = tilefront(command, "sample", "--players", players)
    assert outcome.code == code and words in outcome.err and outcome.err.count("\n") == 1


def test_play_hands_the_bot_to_the_window(tilefront, monkeypatch):
    app = Mock()
    monkeypatch.setattr(play, "show", lambda library, begin, language: begin(app))
    assert tilefront("play", "first-steps", "--players", "greedy.py:choose,human").code == 0
    (game, source), bots = app.play.call_args.args, app.play.call_args.kwargs["bots"]
    assert game.level.options.players == ("bot", "human") and list(bots) == [1]
    assert source(Library()).id == "first-steps" and open_level("first-steps").play_ai(bots[1])


@pytest.mark.parametrize(
    ("level", "other"), [("light-and-dark", "easy"), ("wolf-wood", "easy"), ("the-keep", "normal")]
)
def test_games_with_a_bot_are_counted_as_those_without(level, other):
    kinds = [kind(Library().level(level), ("easy", other)) for kind in (Battles, PlayedBattles)]
    inside, played = (([games.play(seed) for seed in range(3)], games.take_totals(3)) for games in kinds)
    assert inside == played
