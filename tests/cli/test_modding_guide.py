"""Follows docs/modding.md as a reader would."""

import os
import re
import shlex
from types import SimpleNamespace
from typing import Literal, get_args, get_origin

from game import open_level
from game.cli import play
from game.content import Library
from game.content.definitions.campaigns import CampaignForm
from game.content.forms.file_forms import (
    AbilityForm,
    LevelForm,
    ModForm,
    RaceForm,
    StatusForm,
    TerrainForm,
    WarriorForm,
)
from game.content.forms.shapes import shapes_of
from game.solutions.replays import proven
from tests.support.shared import CHECKOUT

GUIDE = (CHECKOUT / "docs/modding.md").read_text(encoding="utf-8")
REFERENCE = (CHECKOUT / "docs/reference.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"Save\sthis\sas\s`(?P<path>[^`]+)`:\n\n```\w*\n(?P<text>.*?)```"
    r"|Change\s`(?P<old>\w+)` to `(?P<new>\w+)`"
    r"|```(?:sh\n|console\n\$ )tilefront (?P<command>[^\n]+)\n(?P<output>.*?)```",
    re.DOTALL,
)


def test_the_guide_builds_a_mod_that_plays(tilefront, tmp_path, monkeypatch):
    opened = []
    window = SimpleNamespace(play=lambda game, source, bots: opened.append(game))
    monkeypatch.setattr(play, "show", lambda mods, begin, language: begin(window))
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
    cave, hoard, conquest = opened
    raid = Library(["raid"])
    assert raid.campaigns[-1].missions == ("raid/the-gate", "raid/the-way-home")
    assert proven(raid.level("the-gate"), raid.solutions("the-gate")["easy"]).winner == 1
    home = open_level("the-way-home", mods=["raid"], options={"rewards": "scout,mail"})
    assert {unit.name: unit.health for unit in home.units if unit.side == 1} == {"Bran": 25, "Wren": 10}
    assert hoard.unit_at((5, 7)).name == "The Thief"
    examples = REFERENCE.split("### Changing a key for one run")[1].split("###")[0]
    options = re.findall(r"`(\w+\.[\w.]+)=([^`]+)`", examples)
    assert len(options) == 8
    for key, value in options:
        assert open_level("hoard", mods=["lair"], options={key: value}).level != hoard.level
        assert tilefront("simulate", "hoard", "--mods=lair", "--games=1", f"--set={key}={value}").code == 0
    assert "dragon" in cave.level.unit_types and conquest.races[1].warriors == ("skeleton", "wraith")
    for game in opened:
        while not game.over:
            game.play_ai("easy")


def test_the_reference_names_every_key_and_every_choice():
    forms, words = [WarriorForm, RaceForm, LevelForm, AbilityForm, StatusForm, TerrainForm, ModForm], set()
    forms.append(CampaignForm)
    for form in forms:  # which grows on the way
        words |= shapes_of(form).keys()
        shapes = list(shapes_of(form).values())
        for shape in shapes:
            shapes += shape.inner
            forms += [shape.form] * bool(shape.form and shape.form not in forms)
            words |= set(get_args(shape.kind)) if get_origin(shape.kind) is Literal else set()
    for kind in Library().unit_types.values():
        words |= {key for name, ability in kind.abilities.items() for key in (name, *ability.parameters)}
    prose = re.sub(r"(?s)```.*?```", "", REFERENCE)
    named = {word for code in re.findall(r"`([^`]+)`", prose) for word in re.findall(r"[\w-]+", code)}
    assert len(words) > 150 and [word for word in words - named if isinstance(word, str)] == []
