import pytest

from game.content import ICONS, ModelFile
from game.content.forms.file_forms import LevelForm, RaceForm, UnitForm, WarriorForm
from tests.content.mod_folder import DRAGON

ARMORED = DRAGON + "armor = 20\n"
SAVED_AS = {
    "a BOM and CRLF": ARMORED.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": ARMORED.replace("\n", "\r"),
    "UTF-16": ARMORED.encode("utf-16"),
    "unmarked UTF-16": ARMORED.encode("utf-16-be"),
    "UTF-32": ARMORED.encode("utf-32"),
    "no-break spaces": ARMORED.replace(" ", "\xa0"),
    "a fence": f"```toml\n{ARMORED}```\n",
    "other case in keys": ARMORED.replace("max_health", "Max-Health"),
    "a lower-case symbol": ARMORED.replace('"D"', '"d"'),
    "a Cyrillic letter in a key": ARMORED.replace("armor", '"аrmоr"'),
    "a quoted number": ARMORED.replace("21", '"21"'),
    "a decimal point": ARMORED.replace("21", "21.0"),
    "full-width letters in a key": ARMORED.replace("armor", '"ａｒｍｏｒ"'),
    "British spelling": ARMORED.replace("armor", "armour"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_unit_is_the_same_however_it_was_saved(mod, form):
    assert mod.dragon(SAVED_AS[form]) == mod.dragon(ARMORED)


def test_a_file_ending_may_be_in_capitals(mod):
    mod.write("unittypes/big ones/dragon.TOML", DRAGON)
    assert mod.library().unit_types["dragon"].max_health == 50


def test_a_legacy_code_page_is_named_with_its_cure(mod):
    [fault] = mod.dragon_faults(("\n" + DRAGON.replace("Dragon", "Монах")).encode("cp1251"))
    assert fault.startswith("2: ") and fault.endswith("save the file as UTF-8")


def test_abilities_take_their_defaults(mod):
    text = DRAGON + 'abilities.shoot = { arrows = "3" }\n[abilities.Shield]\n[abilities.magic]\nmana = 9'
    abilities = mod.dragon(text).abilities
    assert [(name, ability.parameters) for name, ability in abilities.items()] == [
        ("shoot", {"arrows": 3, "shots": 1, "full_damage_tiles": 6, "melee_divisor": 5}),
        ("shield", {"armor_factor": 2}),
        ("magic", {"mana": 9, "smite": "one", "meditation": 60}),
    ]


@pytest.mark.parametrize("icon", ["27", '"27"', '"Dragon"'])
def test_an_icon_is_given_by_name_or_number(mod, icon):
    assert mod.dragon(f"{DRAGON}icon = {icon}").icon == "dragon" == ICONS[26]


def test_every_fault_is_told_at_once_with_its_line(mod):
    text = DRAGON.replace("attack_damage", "atack_damage").replace("50", "0").replace("21", "2.5")
    assert mod.dragon_faults(
        text + 'icon = "swrod"\n# a note\n[abilities.magic]\nsmite = "al"\nevasion = 3'
    ) == [
        "3: movement_speed must be a whole number, not 2.5",
        "4: max_health must be at least 1, not 0",
        '5: unknown key "atack_damage"; did you mean "attack_damage"?',
        '7: icon cannot be "swrod"; did you mean "sword"?',
        '9: the key "abilities.magic.mana" is missing',
        '10: abilities.magic.smite must be "one" or "all", not "al"; did you mean "all"?',
        '11: unknown key "evasion" in [abilities.magic]; move it above the first [table] of the file',
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("armor = 1\narmour = 2", "a second time"),
        ("armor = true", "whole number of percent, like 20, not true"),
        ('initiative = "1.000"', "whole number"),
        ("initiative = 1000001", "at most 1,000,000"),
        ("initiative = nan", "whole number"),
        ("initiative = 0x" + "f" * 200, "a huge number"),
        ("icon = 0", f"from 1 to {len(ICONS)}"),
        ("icon = bow", 'put text in "quotes"'),
        ("icon = “bow”", "straight quotes"),
        ("flies = True", "lower case"),
        ("max_health = 3", "given twice"),
        ("dodge = 5", 'did you mean "evasion"?'),
        ("abilities = ['shield']", "a line like [abilities.shield]"),
        ("abilities.vanish = true", "the line [abilities.vanish]"),
        ("[shoot]", 'did you mean "abilities.shoot"?'),
        ("[abilities.shot]", 'did you mean "shoot"?'),
        ('model = "../../x.glb"', "outside the mod's folder"),
        ("model = 'C:\\x.glb'", "outside the mod's folder"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(mod, line, words):
    [fault] = mod.dragon_faults(DRAGON + line)
    assert words in fault and int(fault.split(":")[0]) == 7 + line.count("\n")
    assert "dragon" not in mod.library().unit_types


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (DRAGON.replace("max_health", "HP"), '4: unknown key "HP"; did you mean "max_health"?'),
        ("[unit]\n" + DRAGON, '1: unknown key "unit"; the keys under it need no table'),
        (
            "max_health = 9\nattack_damage = 3\ncost = 5",
            "3: a warrior, which has a cost and no symbol, needs",
        ),
        (DRAGON.replace("21", "3"), "3: movement_speed counts movement points, not tiles"),
        (DRAGON.replace("= 7", "= 1"), "6: attack_range counts movement points, not tiles"),
    ],
)
def test_a_newcomers_mistake_gets_one_message(mod, text, start):
    [fault] = mod.dragon_faults(text)
    assert fault.startswith(start)


def test_a_name_is_one_short_harmless_line(mod):
    name = mod.dragon(DRAGON.replace("Dragon", "[b]\\u001b\\u202eA\\nB" + "x" * 10_000)).name
    assert name == "[b]A B" + "x" * 33 + "…"


@pytest.mark.parametrize("folder", ["unittypes", "assets", "assets/models"])
def test_a_model_is_found_in_its_mod(mod, folder):
    path = mod.write(f"{folder}/d.glb", b"")
    model = mod.dragon(DRAGON + 'model = "d.glb"').model
    assert model == ModelFile(mod="Игры мод", path=f"{folder}/d.glb")
    assert mod.library().asset_path(model) == path.resolve()


def test_a_missing_model_leaves_the_unit_and_a_warning(mod):
    mod.write("assets/dragon.glb", b"")
    [fault] = mod.dragon_faults(DRAGON + 'model = "dragn.glb"')
    assert fault.endswith('did you mean "dragon.glb"?')
    assert mod.library().unit_types["dragon"].model is None


def test_a_asset_path_never_leaves_its_mod(mod, tmp_path):
    outside = tmp_path / "outside.glb"
    outside.touch()
    (mod.folder / "link.glb").symlink_to(outside)
    for path in ("link.glb", "../outside.glb", str(outside), "a\0.glb", "x" * 5000 + ".glb"):
        assert mod.library().asset_path(ModelFile(mod="Игры мод", path=path)) is None


@pytest.mark.parametrize("form", [UnitForm, WarriorForm, RaceForm, LevelForm])
def test_a_schema_describes_every_key(form):
    schema = form.model_json_schema()
    for table in (schema, *schema.get("$defs", {}).values()):
        assert all(key["description"] for key in table["properties"].values())


def test_a_name_keeps_the_joiners_that_spell_it_but_needs_more_than_those(mod):
    assert mod.dragon(DRAGON.replace("Dragon", "👩\u200d🎨")).name == "👩\u200d🎨"
    assert mod.dragon_faults(DRAGON.replace("Dragon", "\u200d")) == ["1: name must not be empty"]
