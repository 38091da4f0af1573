import pytest

from game.content import Level, OptionError

MAP = "mode = 'conquest'\nmap = '''\n  .$2\n  1^.\n'''\n"


@pytest.fixture(autouse=True)
def races(mod):
    mod.race("humans", spearman=40, thrall=10)
    mod.race("elves", sprite=20)
    mod.race("orcs", brute=30)


def test_a_conquest_map_has_its_own_defaults(mod):
    level = mod.level(MAP, "toml")
    assert level.terrain == (".$2", "1^.")
    assert (level.options.max_rounds, level.options.players) == (200, ("human", "human"))
    assert level.options.races == ("humans", "elves")
    assert level.races["humans"].warriors == ("thrall", "spearman")
    assert sorted(level.unit_types) == ["spearman", "sprite", "thrall"]
    assert Level.model_validate_json(level.model_dump_json(by_alias=True)) == level


def test_a_warrior_claims_no_symbol_unless_it_gives_one(mod):
    assert mod.library().unit_types["thrall"].symbol == "T"
    assert list(mod.level("T\nT").unit_types) == ["tank"]


def test_options_choose_races_and_costs(mod):
    level = mod.level(MAP, "toml", {"races": "Orcs, humans", "unit.thrall.cost": "99"})
    assert level.options.races == ("orcs", "humans")
    assert level.races["humans"].warriors == ("spearman", "thrall")
    with pytest.raises(OptionError, match='did you mean "orcs"'):
        mod.level(MAP, "toml", {"races": ["orks", "elves"]})


def test_each_side_needs_exactly_one_castle(mod):
    errors = mod.level_errors("mode = 'conquest'\nmap = '''\n1.*\n..1\n'''", "toml")
    assert [error[:22] for error in errors] == [
        '3: unknown cell "*" in',
        "3: side 2 has no castl",
        "4: side 1 has a second",
    ]


def test_a_broken_warrior_spoils_only_its_race(mod):
    mod.write("unittypes/orcs/brute.toml", "max_health = 9\nattack_damage = 3")
    assert "orcs" not in mod.library().races
    assert mod.level_errors(MAP + "races = ['orcs', 'elves']", "toml") == ['1: the key "cost" is missing']
    assert mod.level(MAP, "toml").options.races == ("humans", "elves")


def test_castles_that_only_fliers_could_reach_get_a_warning(mod):
    text = "mode = 'conquest'\nmap = '1^2'"
    assert "never meet" in mod.level_warnings(text, "toml")[0]
    mod.write("unittypes/elves/sprite.toml", "cost = 1\nmax_health = 9\nattack_damage = 3\nflies = true")
    assert mod.level_warnings(text, "toml") == []
