import os
import re
import shlex

import pytest

from game.cli import play
from tests.support.shared import CHECKOUT

MANUAL = (CHECKOUT / "docs/command-line.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "command",
    [(), ("play",), ("simulate",), ("rate",), ("solve",), ("render",), ("check",), ("pack",), ("generate",)],
)
def test_every_option_is_in_the_manual(tilefront, command):
    options = set(re.findall(r"--[a-z-]+", tilefront(*command, "--help").out))
    assert options and options <= set(re.findall(r"--[a-z-]+", MANUAL))


def test_every_example_runs_and_prints_what_the_manual_shows(tilefront, tmp_path, monkeypatch):
    monkeypatch.setattr(play, "show", lambda library, begin, language: None)
    monkeypatch.chdir(tmp_path)
    dragon = 'symbol = "D"\nmovement_speed = 9\nmax_health = 9\nattack_range = 7\natack_damage = 9\n'
    for name, text in {"levels/den.txt": "M\n*\n*\nM\n", "unittypes/dragon.toml": dragon}.items():
        (tmp_path / "lair" / name).parent.mkdir(parents=True)
        (tmp_path / "lair" / name).write_text(text)

    shown = re.findall(r"```console\n\$ tilefront (.*?)\n(.*?)```", MANUAL, re.S)
    for command, output in shown:
        assert tilefront(*shlex.split(command)).out.replace(os.sep, "/") == output
    silent = re.findall(r"^tilefront (.*)", MANUAL, re.M)
    for command in silent:
        assert tilefront(*shlex.split(command)).code == 0
    assert len(shown) >= 3 and len(silent) >= 3
