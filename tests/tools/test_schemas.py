import json

import pytest
import tomli
from jsonschema import Draft7Validator

from game.content import Library
from tests.content.mod_folder import CATAPULT, DRAGON, POISONED, VENOM
from tests.support.shared import CHECKOUT
from tools.schemas import FOLDER, schema_files


def complaints(kind, text):
    schema = json.loads((FOLDER / f"{kind}.schema.json").read_bytes())
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(tomli.loads(text))]


def kind_of(path):
    if path.parent.parent.name == "rules":
        return {"abilities": "ability", "statuses": "status", "terrain": "terrain"}[path.parent.name]
    if path.name == "race.toml":
        return "race"
    if path.with_name("race.toml").exists():
        return "warrior"
    if path.name == "campaign.toml":
        return "campaign"
    return "level" if "levels" in path.parts[-3:-1] else "unit"


def test_the_files_are_current():
    on_disk = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    assert on_disk == schema_files(), "run: python -m tools.schemas"


def test_the_games_own_files_fit_them():
    paths = [
        *CHECKOUT.glob("levels/**/*.toml"),
        *CHECKOUT.glob("unittypes/**/*.toml"),
        *CHECKOUT.glob("rules/*/*.toml"),
    ]
    assert {kind_of(path) for path in paths} >= {"unit", "warrior", "race", "level", "ability"}
    for path in paths:
        assert complaints(kind_of(path), path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("unit", DRAGON + "armr = 1"),
        ("unit", DRAGON + "armor = 101"),
        ("unit", DRAGON + "icon = 'swrod'"),
        ("unit", DRAGON + "[abilities.shoot]"),
        ("unit", DRAGON.replace('"D"', '"DD"')),
        ("warrior", "max_health = 1\nattack_damage = 1"),
        ("unit", DRAGON + "[abilities.shield]\narmr_factor = 2"),
        ("unit", DRAGON + "[[passives]]\nadd = { armr = 2 }"),
        ("unit", DRAGON + "[actions.bite]\narea = '$size'"),
        ("ability", "[actions.bite]\narea = 'size'"),
        ("status", "skips_turn = 3"),
        ("race", "castle = 1"),
        ("level", "map = 'M'\nplayers = ['easy', 'esy']"),
        ("level", "map = 'M'\nplayers = ['easy']"),
    ],
)
def test_they_catch_a_mistake(kind, text):
    assert len(complaints(kind, text)) == 1


def test_they_take_the_short_ways_of_writing_and_a_mods_own_ability():
    assert complaints("unit", CATAPULT + "[abilities.frenzy]\nbonus = 3") == []
    assert complaints("ability", VENOM) == complaints("status", POISONED) == []


def test_a_schema_line_changes_nothing_in_any_file(mod):
    mod.race("imps", imp=5)
    mod.write("unittypes/dragon.toml", DRAGON)
    mod.write("levels/a.txt", "D.\n.M")
    mod.write("levels/b.toml", "mode = 'conquest'\nraces = ['imps', 'orcs']\nmap = '1.2'")

    def read():
        library = Library([mod.folder])
        return library.faults, library.warnings("a"), library.level("a"), library.level("b")

    before = read()
    for path in mod.folder.rglob("*.t*"):
        path.write_text("#:schema ../it's here/unit.schema.json\n" + path.read_text(), encoding="utf-8-sig")
    assert read() == before
