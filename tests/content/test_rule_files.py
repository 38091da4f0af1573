import pytest

from game.content import ContentError, Library, OptionError
from game.content.review import Review
from tests.content.mod_folder import CATAPULT, DRAGON, POISONED, VENOM, ModFolder, told, unit
from tests.support.plain_units import unit_type_from

ABILITY, STATUS = "rules/abilities/venom.toml", "rules/statuses/poisoned.toml"
VIPER = DRAGON + "[abilities.venom]\nshare = 50\n"


@pytest.fixture
def pit(mod):
    return mod.fill({ABILITY: VENOM, STATUS: POISONED, "unittypes/dragon.toml": VIPER})


def test_an_ability_is_filled_in_and_brings_its_statuses(pit):
    viper = pit.dragon(VIPER)
    blow, poison = viper.all_actions["strike"].do
    assert (blow.damage, poison.turns, viper.statuses["poisoned"].icon) == ("50%", 2, "skull")
    assert viper.abilities["venom"].parameters == {"turns": 2, "share": 50}
    assert unit_type_from({}, pit.library(), like=viper) == viper


def test_a_units_action_changes_only_the_keys_that_it_gives(mod):
    kind = mod.dragon(DRAGON + "actions.Shoot.area = 7\nactions.strike.uses = 2\nabilities.shoot.arrows = 0")
    assert (kind.actions["shoot"].area, kind.actions["shoot"].cost) == (7, {"arrows": 1})
    assert (kind.actions["strike"].uses, kind.actions["strike"].do[0].divide.by) == (2, 5)
    assert mod.dragon(DRAGON + "actions.strike.uses = 2").actions["strike"].do[0].damage == "100%"


def test_nested_values_are_read_as_people_write_them(mod):
    sloppy = CATAPULT.replace("armor = 5", 'Armour = "5"').replace("stones = 1", "Stones = 1.0")
    sloppy = sloppy.replace("= 3", '= "3"').replace('[{ damage = "100%" }]', '{ Damage = "100 %" }')
    assert mod.dragon(sloppy.replace("[[passives]]", "[Passives]")) == mod.dragon(CATAPULT)


HIT = '[[passives]]\non = "hits"\n'
START = '[[passives]]\non = "turn_start"\ndo = { heal = 1 }\n'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HIT + "do = [\n{ heal = 1 }, # one\n{ damge = 1 },\n]", 5, 'key "damge"; did you mean "damage"?'),
        (
            START + HIT + "[[passives.do]]\nheal = 1\n[[passives.do]]\nheal = -1",
            9,
            "passives.2.do.2.heal must",
        ),
        (HIT + 'do = { status = "poisond" }', 3, 'unknown status "poisond"; did you mean "poisoned"?'),
        (HIT + 'do = { heal = 1, says = "{unti} heals" }', 3, 'did you mean "{unit}"?'),
        (HIT + "do = { give = { manna = 1 } }", 3, 'the pool "manna"; did you mean "mana"?'),
        (HIT + "do = { heal = 1, chance = 0 }", 3, "never happens"),
        (START + 'if.ability = [\n"shield",\n"shot"]', 6, 'unknown ability "shot"; did you mean "shoot"?'),
        (START + 'if = { tag = "tnak" }', 4, 'the tag "tnak"; did you mean "tank"?'),
        (START + "if = { within = 7 }", 4, "has no other party"),
        (START.replace("1 }", '1, at = "other" }'), 3, "reaches nobody"),
        (START + "if.acted = true\nunless.acted = true", 5, "never holds"),
        (START + "if.health_below = 0", 4, "never holds"),
        ("[[passives]]\nadd = { armr = 1 }", 2, 'did you mean "armor"?'),
        ("pools.stones = 3\n[actions.strike]\ncost.stone = 1", 3, 'lacks; did you mean "stones"?'),
        ("pools.stones = 3\n[actions.strike]\ncost.stones = 4", 3, "can never be used"),
        ('[[script]]\ntry = [{ use = "strik" }]', 2, 'lacks; did you mean "strike"?'),
        ("[abilities.venom]\nshare = 5\nturn = 1", 3, 'unknown key "turn"; did you mean "turns"?'),
        ("[abilities.venom]\nshare = 5\nturns = 0", 3, "turns must be at least 1, not 0"),
        ("[statuses.idle]", 1, "no rule of this unit gives"),
        ("tags = [" + '"a", ' * 5000 + "]", 1, "at most 16 entries"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_faulty_rule_gets_one_message_on_its_line(pit, text, line, words):
    [fault] = pit.dragon_faults(DRAGON + text)
    assert fault.startswith(f"{6 + line}: ") and words in fault


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        (
            ABILITY,
            VENOM.replace("$turns", "$turn"),
            '10: "$turn" is not a parameter of this ability; did you',
        ),
        (ABILITY, VENOM.replace("damage", "damge"), '9: unknown key "damge"'),
        (
            ABILITY,
            VENOM.replace("least = 1", "least = 1, default = 0"),
            "5: parameters.share needs a default",
        ),
        (STATUS, POISONED.replace("skull", "skul"), '1: icon cannot be "skul"'),
        (STATUS, "icon =", "1: not valid TOML"),
    ],
    ids=range(5),
)
def test_a_broken_rule_file_spoils_only_the_units_that_need_it(pit, name, text, start):
    path, library = pit.write(name, text), pit.library()
    assert "dragon" not in library.unit_types and library.level("champions")
    [fault] = set(library.faults)
    assert fault.path == path and told([fault])[0].startswith(start)
    assert path in library.source_files(pit.write("levels/a.txt", "D\nM"))


def test_a_level_lists_the_rule_files_that_it_needs(pit):
    library = pit.library()
    level = library.level(pit.write("levels/a.txt", "D\nM"))
    assert {pit.folder / ABILITY, pit.folder / STATUS} < set(library.source_files(level))


def test_each_mod_means_its_own_status_and_any_may_replace_a_released_ability(pit, tmp_path):
    pit.write("mod.toml", "")
    other = ModFolder(tmp_path / "other").fill(
        {
            "mod.toml": "",
            STATUS: 'icon = "drop"',
            "rules/abilities/shield.toml": 'tags = "walled"',
            "unittypes/asp.toml": unit("A", 5) + "abilities.venom.share = 1\nabilities.shield = {}",
            "unittypes/eel.toml": unit("E", 5) + HIT + 'do.status = "poisoned"',
        }
    )
    kinds = Library([pit.folder, other.folder]).unit_types
    assert [kinds[name].statuses["poisoned"].icon for name in ("dragon", "asp", "eel")] == [
        "skull",
        "skull",
        "drop",
    ]
    assert kinds["asp"].abilities["shield"].tags == kinds["pikeman"].abilities["shield"].tags == ("walled",)


def test_options_reach_every_key(pit):
    pit.write("unittypes/dragon.toml", CATAPULT + "[abilities.venom]\nshare = 50")
    options = {
        "actions.bombard.area": "7",
        "actions.bombard.range": "[5, 15]",
        "actions.strike.do.1.damage": "3",
        "pools.stones": "5",
        "passives.1.add.armor": "10",
        "abilities.shoot.arrows": "2",
    }
    options = {f"unit.dragon.{key}": value for key, value in options.items()}
    kind = pit.level("D\nM", options=options | {"status.poisoned.passives.1.do.1.damage": 9}).unit_types[
        "dragon"
    ]
    bombard = kind.actions["bombard"]
    assert (bombard.area, bombard.range, kind.actions["strike"].do[0].damage) == (7, (5, 15), 3)
    assert {name: pool.max for name, pool in kind.all_pools.items()} == {"arrows": 2, "stones": 5}
    assert (kind.passives[0].add, kind.statuses["poisoned"].passives[0].do[0].damage) == ({"armor": 10}, 9)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("status.poisond.icon", 'did you mean "poisoned"?'),
        ("unit.dragon.actions.strike.do.9.damage", "a list of 2, counted from 1"),
        ("unit.dragon.abilities.venom.turns", "at least 1"),
    ],
)
def test_a_bad_option_is_refused(pit, key, words):
    with pytest.raises(OptionError) as caught:
        pit.level("D\nM", options={key: "0"})
    assert words in str(caught.value)


def test_a_level_with_too_many_pools_is_refused(mod):
    for symbol in "ABDEF":
        pools = "".join(f"pools.{symbol}{number} = 1\n" for number in range(16))
        mod.write(f"unittypes/{symbol}.toml", unit(symbol, 5) + pools)
    [fault] = mod.level_errors("ABD\nEF.")
    assert "at most 64 different pools" in fault


def test_plain_values_are_refused_like_a_file():
    with pytest.raises(ContentError, match=r'"abilities\.shoot\.arrows" is missing'):
        unit_type_from({"abilities": {"shoot": {}}}, like=Library().unit_types["tank"])


@pytest.mark.parametrize(
    ("name", "checked", "text", "words"),
    [
        (STATUS, "", "icon = 'skul'", '"skull"'),
        (STATUS, "rules", "icon = 'skul'", '"skull"'),
        (STATUS, STATUS, "icon = 'skul'", '"skull"'),
        ("drafts/a.toml", "drafts/a.toml", POISONED.replace("skull", "skul"), '"skull"'),
        ("drafts/a.toml", "drafts/a.toml", VENOM.replace('"poisoned"', '"$x"'), "not a parameter"),
        ("rules/a.toml", "", "", "move it to rules/abilities/"),
        ("rules/status/a.toml", "", "", 'did you mean "rules/statuses"?'),
        ("abilities/a.toml", "", "", 'did you mean "rules/abilities"?'),
    ],
    ids=range(8),
)
def test_check_covers_rule_files(mod, name, checked, text, words):
    mod.write(name, text)
    review = Review()
    review.add(mod.folder / checked)
    [fault] = review.faults
    assert words in fault.message


def test_the_texts_of_rules_go_to_the_font_check(pit):
    path, review = pit.write(STATUS, POISONED + '[actions.rest]\npasses = true\nname = "休む"'), Review()
    review.add(pit.folder)
    assert (path, 8, "休む") in [(each.path, each.line, each.text) for each in review.texts]
