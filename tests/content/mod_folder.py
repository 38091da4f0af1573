"""A mod that a test writes file by file."""

import zipfile

import pytest

from game.content import ContentError, Library

DRAGON = """\
name = "Dragon"
symbol = "D"
movement_speed = 21
max_health = 50
attack_damage = 12
attack_range = 7
"""
CATAPULT = (
    DRAGON
    + """\
tags = "engine"
pools = { stones = 3 }

[actions.bombard]
range = [10, 25]
cost = { stones = 1 }
do = [{ damage = "100%" }]

[[passives]]
if = { other = "engine", has = "stones" }
add = { armor = 5 }
"""
)
VENOM = """\
description = "Its bite poisons."

[parameters]
turns = 2
share = { least = 1 }

[actions.strike]
do = [
    { damage = "$share%" },
    { status = "poisoned", turns = "$turns" },
]
"""
POISONED = """\
icon = "skull"

[[passives]]
on = "turn_start"
do = [{ damage = 2, ignores = "all" }]
"""


class ModFolder:
    def __init__(self, folder):
        self.folder = folder
        (folder / "levels").mkdir(parents=True)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def race(self, race_id, **costs):
        self.write(f"unittypes/{race_id}/race.toml", f'name = "{race_id.title()}"')
        for warrior, cost in costs.items():
            self.write(
                f"unittypes/{race_id}/{warrior}.toml", f"cost = {cost}\nmax_health = 9\nattack_damage = 3"
            )

    def fill(self, files):
        for name, content in files.items():
            self.write(name, content)
        return self

    def library(self):
        return Library([self.folder])

    def level(self, content, ending="txt", options=None):
        return self.library().level(self.write(f"levels/test.{ending}", content), options)

    def level_errors(self, content, ending="txt"):
        with pytest.raises(ContentError) as caught:
            self.level(content, ending)
        return told(caught.value.faults)

    def level_warnings(self, content, ending="txt"):
        return told(self.library().warnings(self.write(f"levels/test.{ending}", content)))

    def dragon(self, content):
        self.write("unittypes/dragon.toml", content)
        library = self.library()
        assert library.faults == []
        return library.unit_types["dragon"]

    def dragon_faults(self, content):
        self.write("unittypes/dragon.toml", content)
        return told(self.library().faults)


def unit(symbol, health):
    return DRAGON.replace('"D"', f'"{symbol}"').replace("50", str(health)).replace('name = "Dragon"\n', "")


def zipped(path, files, top=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(top + name if top else name, content)
    return path


def told(faults):
    return [f"{fault.line}: {fault.message}" for fault in faults]


def armies(level):
    return [(unit.type, unit.side, unit.pos) for unit in level.placements]
