"""Follows docs/modding.md as a reader would."""

import os
import re
import shlex
from types import SimpleNamespace

from game.cli import play
from game.content import Library
from game.content.forms import LevelForm, RaceForm, WarriorForm
from tests.support.shared import CHECKOUT

PAGE = (CHECKOUT / "docs/modding.md").read_text(encoding="utf-8")
GUIDE, REFERENCE = PAGE.split("\n## Reference\n")
STEP = re.compile(
    r"Save this as\s`(?P<path>[^`]+)`:\n\n```\w*\n(?P<text>.*?)```"
    r"|Change\s`(?P<old>\w+)` to `(?P<new>\w+)`"
    r"|```(?:sh\n|console\n\$ )tilefront (?P<command>[^\n]+)\n(?P<output>.*?)```",
    re.DOTALL,
)


def test_the_guide_builds_a_mod_that_plays(tilefront, tmp_path, monkeypatch):
    opened = []
    window = SimpleNamespace(play=lambda game, source: opened.append(game))
    monkeypatch.setattr(play, "show", lambda mods, begin: begin(window))
    monkeypatch.chdir(tmp_path)
    steps = list(STEP.finditer(GUIDE))
    assert sum(bool(step["command"]) for step in steps) == len(re.findall(r"(?m)^(\$ )?tilefront ", GUIDE))
    for step in steps:
        if step["path"]:
            saved = tmp_path / step["path"]
            saved.parent.mkdir(parents=True, exist_ok=True)
            saved.write_text(step["text"])
        elif step["old"]:
            saved.write_text(saved.read_text().replace(step["old"], step["new"]))
        else:
            code, out, err = tilefront(*shlex.split(step["command"]))
            assert (out.replace(os.sep, "/"), err) == (step["output"], "")
            assert code == ("1 error" in out)
    cave, conquest = opened
    assert "dragon" in cave.level.unit_types and conquest.races[1].warriors == ("skeleton", "wraith")
    for game in opened:
        while not game.over:
            game.play_ai("easy")


def test_the_reference_names_every_key():
    keys = {key for form in (WarriorForm, RaceForm, LevelForm) for key in form.model_fields}
    for kind in Library().unit_types.values():
        keys |= {key for name, ability in kind.abilities.items() for key in (name, *ability.parameters)}
    named = set(re.findall(r"`(?:\[abilities\.)?(\w+)", REFERENCE))
    assert keys <= named
