"""Random mods in every word, as files: through the schemas, `pack`, `--set`, `simulate` and live reload."""

import json
from functools import cache
from random import Random

import pytest
from jsonschema import Draft7Validator

import game
from game.battle.records.reloading import is_played_alike, with_edit
from game.cli import main
from game.content import ContentError, Library
from tests.support.random_boards import EFFORT, random_abilities, random_picture
from tests.support.random_rules import TAGS, random_play, random_rules, random_statuses, terrain_keys
from tests.support.random_scenarios import OTHER_TERRAIN, random_scenario
from tests.support.shared import CHECKOUT

SEEDS = range(4 * EFFORT)
STATS = {"movement_speed": 10, "max_health": 20, "attack_damage": 6, "attack_range": 7}
TYPES = {"Q": "imp", "Y": "elf", "Z": "ogre"}
FOLDERS = {"unit": "unittypes", "status": "rules/statuses", "terrain": "rules/terrain", "level": "levels"}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return json.dumps(value)


def write(folder, files):
    for (kind, name), keys in files.items():
        path = folder / FOLDERS[kind] / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{key} = {toml(value)}\n" for key, value in keys.items()), encoding="utf-8")
    return folder


def random_files(dice):
    files = {("status", name): keys for name, keys in random_statuses(dice).items()}
    for symbol, name in TYPES.items():
        rules = random_rules(dice, {}) | {"abilities": random_abilities(dice)}
        files["unit", name] = STATS | rules | {"symbol": symbol}
    files["terrain", "moor"] = terrain_keys(dice) | {"symbol": OTHER_TERRAIN}
    picture, lists = random_scenario(dice, random_picture(dice, 5, "QYZ"), list(TYPES.values()), TAGS)
    files["level", "field"] = lists | {"map": picture.replace("/", "\n"), "split": "case", "max_rounds": 8}
    return files


def sound_files(dice, folder):
    """What is refused on the way must name a line of a file."""
    while True:
        files = random_files(dice)
        library = Library([write(folder, files)])
        try:
            faults, level = library.faults, library.level("field")
        except ContentError as error:
            faults, level = error.faults, None
        assert all(fault.line and folder in fault.path.parents for fault in faults)
        if level and all(fault.is_warning for fault in faults):
            return files, level


@cache
def schema(kind):
    return Draft7Validator(json.loads((CHECKOUT / f"schemas/{kind}.schema.json").read_bytes()))


def paths_in(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, start=1):
            yield from paths_in(inner, (*path, str(key)))


@pytest.mark.parametrize("seed", [*SEEDS, 44])  # in that one, an aura begins before the AI's first turn
def test_a_mod_fits_the_schemas_and_is_packed_and_simulated(seed, tmp_path, capsys):
    folder, packed = tmp_path / "mod", tmp_path / "mod.zip"
    files, level = sound_files(Random(seed), folder)
    for (kind, _), keys in files.items():
        schema(kind).validate(keys)
    assert main(["pack", str(folder), "-o", str(packed)]) == 0
    assert Library([packed]).level("field") == level
    capsys.readouterr()
    assert (
        main(["simulate", "field", "--games=1", "--players=easy,normal", "--json", f"--mods={packed}"]) == 0
    )
    battle = game.open_level("field", mods=[packed])
    while not battle.over:
        battle.play_ai("easy" if battle.side == 1 else "normal")
    told = json.loads(capsys.readouterr().out)
    assert (told["longest_rounds"], told["wins"]) == (
        battle.round,
        {side: battle.winner == int(side) for side in "12"},
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_any_key_can_be_set_to_what_its_file_says(seed, tmp_path):
    dice = Random(seed)
    files, level = sound_files(dice, tmp_path)
    present = {*level.unit_types, *(each.id for each in level.terrains.values()), "field"}
    present |= {name for owner in level.owners for name in owner.statuses}
    options = [
        (".".join(path if kind == "level" else (kind, name, *path)), value)
        for (kind, name), keys in files.items()
        for path, value in paths_in(keys)
        if name in present and path and path[0] not in ("symbol", "map")
    ]
    library = Library([tmp_path])
    for key, value in dice.sample(options, 25):
        text = value if isinstance(value, str) else toml(value)
        assert library.level("field", {key: text}) == level, (key, text)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edit_of_any_rule_file_reaches_the_running_game(seed, tmp_path):
    dice = Random(seed)
    files, level = sound_files(dice, tmp_path)
    battle = game.Battle(level, seed)
    for _ in random_play(battle, dice, 10):
        key = dice.choice([key for key in files if key[0] != "level"])
        keys = random_files(dice)[key]
        try:
            edited = Library([write(tmp_path, {key: keys})]).level("field")
        except ContentError:
            edited = None
        if battle.over or not edited or not is_played_alike(level, edited):
            write(tmp_path, {key: files[key]})
            continue
        places = [unit.pos for unit in battle.units]
        assert all(map(str, battle.reload(with_edit(battle.level, level, edited))))
        assert (battle.level, [unit.pos for unit in battle.units]) == (edited, places)
        files[key], level = keys, edited
    game.save(battle, tmp_path / "save.json")
    assert game.load(tmp_path / "save.json").digest() == battle.digest()
