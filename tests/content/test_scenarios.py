import pytest

from game.content import Level, Library, OptionError
from game.content.definitions.scenario import Goal
from tests.content.mod_folder import DRAGON, ModFolder, armies, told, unit

MAP = 'map = "m.%*.\\n..~*.\\n...**\\nM...."\nsplit = "case"\n'
MISSION = (
    MAP
    + """\
side_names = ["The Watch", "Raiders"]

[[units]]
type = "Tank"
side = 1
at = [2, 0]
name = "The Captain"
tags = "captain"
health = 3
stance = "guard"

[[goals]]
side = 1
reach = [4, 3]
unit = "captain"

[[goals]]
side = 2
survive = 8

[[events]]
died = "captain"
say = "Riders!"
spawn = [{ type = "cavalry", side = 2, at = [0, 0] }]
"""
)


def summoner(name, limit=1):
    return f'[actions.call]\ntarget = "tile"\ndo = [{{ summon = "{name}", limit = {limit} }}]\n'


def test_a_mission(mod):
    level = mod.level(MISSION, "toml")
    assert armies(level) == [("melee", 2, (0, 0)), ("tank", 1, (2, 0)), ("melee", 1, (0, 3))]
    captain = level.placements[1]
    assert (captain.name, captain.tags, captain.health, captain.stance) == (
        "The Captain",
        ("captain",),
        3,
        "guard",
    )
    assert level.goals == (Goal(side=1, reach=((4, 3),), unit="captain"), Goal(side=2, survive=8))
    assert (level.side_names, list(level.unit_types)) == (
        ("The Watch", "Raiders"),
        ["cavalry", "melee", "tank"],
    )
    assert (
        Level.model_validate_json(level.model_dump_json(by_alias=True, exclude_defaults=True)).events
        == level.events
    )
    assert mod.level_warnings(MISSION, "toml") == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Tank"', '"tnak"', '6: unknown unit type "tnak"; did you mean "tank"?'),
        ("[2, 0]", "[3, 0]", "8: [3, 0] is a wall; did you mean [4, 0]?"),
        ("[2, 0]", "[1, 4]",
         "8: [1, 4] is off the board, which runs from [0, 0] to [4, 3]; did you mean [4, 1]?"),
        ("[2, 0]", "[0, 0]", "8: a unit of the grid stands on [0, 0] too; move one of them"),
        ("[2, 0]", "[2, 1]",
         '8: [2, 1] is "water", which "tank" cannot enter; move it, or give it the tag "flier"'),
        ("[2, 0]", "2", "8: units.1.at must be a tile, like [4, 9], not 2"),
        ("[2, 0]", "[2]", "8: units.1.at must be a tile, like [4, 9]"),
        ("health = 3", "health = 999", "11: health must be at most"),
        ("[4, 3]", "[[4, 3], [3, 2]]", "16: [3, 2] is a wall; did you mean [3, 3]?"),
        ("[4, 3]", "[2, 1]", '16: no unit that counts here can enter "water"'),
        ("[4, 3]", "[2, 0]", '16: "tank" starts on [2, 0], so this goal is met at once'),
        ('unit = "captain"', 'unit = "captian"',
         '17: no unit of side 1 has the tag "captian", so this never happens; did you mean "captain"?'),
        ("survive = 8", 'kill = "cavalry"',
         '21: no unit of side 1 has the tag "cavalry", so this never happens; only side 2'),
        ("survive = 8", "", "19: goals.2 must have exactly one of the keys kill, reach, survive, hold"),
        ('died = "captain"', 'died = "cavalry"', '24: no unit has the tag "cavalry"'),
        ('died = "captain"', "reached = [9, 9]", "24: [9, 9] is off the board"),
        ("at = [0, 0]", "at = [3, 1]", "26: [3, 1] is a wall"),
        ('say = "Riders!"\nspawn', "# spawn", '23: this event does nothing; give it "say" or "spawn"'),
        ("side = 2\n", "side = 3\n", "20: goals.2.side must be 1 or 2, not 3"),
    ],
)  # fmt: skip
def test_a_fault_has_its_line_and_a_cure(mod, old, new, fault):
    [found] = mod.level_errors(MISSION.replace(old, new), "toml")
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("survive = 8", "survive = 501", "21: round 501 never comes"),
        ('died = "captain"', "round = 501", "24: round 501 never comes"),
        ("[4, 3]", "[4, 0]", "16: no unit that counts here can get to these tiles"),
    ],
)
def test_what_comes_too_late_or_lies_out_of_reach(mod, old, new, warning):
    [found] = mod.level_warnings(MISSION.replace(old, new), "toml")
    assert found.startswith(warning)


def test_a_spawn_mans_a_side(mod):
    text = 'map = "..\\nM."\n[[events]]\nround = 2\nspawn = { type = "melee", side = 2, at = [0, 0] }'
    assert mod.level_warnings(text, "toml") == []


def test_water_parts_only_those_who_cannot_cross_it_and_must(mod):
    mod.write("unittypes/dragon.toml", DRAGON + "flies = true")
    river = 'map = "M.\\n~~\\n^."\n[[units]]\nside = 1\nat = [0, 2]\ntype = '
    assert mod.level_warnings(river + '"melee"', "toml") == [
        "1: the armies can never meet: no unit can cross the water between them"
    ]
    for ending in ('"dragon"', '"ranged"', '"melee"\n[[goals]]\nside = 1\nsurvive = 3'):
        assert mod.level_warnings(river + ending, "toml") == []


def test_a_summon_is_the_type_that_its_own_mod_means(mod, tmp_path):
    other = ModFolder(tmp_path / "other").fill({"mod.toml": "", "unittypes/imp.toml": unit("I", 2)})
    other.write("unittypes/witch.toml", unit("H", 9) + summoner("imp"))
    other.write("unittypes/imp.toml", unit("I", 2) + summoner("Tank"))
    other.write("rules/abilities/call.toml", '[parameters]\nkind = "imp"\n' + summoner("$kind"))
    mod.fill({"mod.toml": "", "unittypes/imp.toml": unit("I", 3)})
    mod.write("unittypes/dragon.toml", DRAGON + '[abilities.call]\nkind = "Imp"')
    library = Library([other.folder, mod.folder])
    level = library.level(mod.write("levels/test.txt", "H\nD"))
    assert [each.type for each in level.roster] == ["witch", "dragon", "other/imp", "imp", "tank"]
    assert (level.unit_types["other/imp"].max_health, level.unit_types["imp"].max_health) == (2, 3)
    assert other.folder / "unittypes/imp.toml" in library.source_files(level)


def test_too_many_summons_are_refused(mod):
    mod.write("unittypes/dragon.toml", DRAGON + summoner("dragon", 16))
    [fault] = mod.level_errors("D\nM")
    assert fault.startswith("1: a level may have at most 2,000 units, with all that can be summoned")


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (summoner("tnak"), '9: unknown unit type "tnak"; did you mean "tank"?'),
        ("[actions.shove]\ndo = [{ push = 0 }]", "8: push = 0 moves nobody"),
        ('[actions.shove]\ndo = [{ push = 1, at = "self" }]', "8: a unit cannot push itself"),
        ('[[passives]]\non = "is_hit"\ndo = [{ push = 1 }]', "9: a unit cannot push itself"),
    ],
)
def test_dead_rules(mod, rules, fault):
    [found] = mod.dragon_faults(DRAGON + rules)
    assert found.startswith(fault)


def test_a_warrior_summons_in_vain(mod):
    mod.race("imps", imp=5)
    mod.write("unittypes/imps/imp.toml", "cost = 5\nmax_health = 9\nattack_damage = 3\n" + summoner("tank"))
    assert told(mod.library().faults) == [
        '6: "summon" does nothing in Conquest, whose fights have no board; remove it'
    ]


def test_a_tag_may_come_from_a_level_or_a_terrain(mod):
    slayer = DRAGON + '[[passives]]\nif = { other = ["warden", "wet"] }\nadd = { armor = 1 }'
    assert len(mod.dragon_faults(slayer)) == 2
    mission = MISSION.replace("captain", "warden")
    mod.fill({"levels/mission.toml": mission, "rules/terrain/ford.toml": 'symbol = "F"\ntags = "wet"'})
    assert mod.dragon_faults(slayer) == []


def test_a_conquest_map_has_none_of_this(mod):
    assert mod.level_errors('mode = "conquest"\nmap = "1.2"\n[[goals]]\nside = 1\nsurvive = 3', "toml") == [
        '3: goals is only for a battle; remove it, or mode = "conquest"'
    ]


def test_options(mod):
    options = {"goals.2.survive": "10", "units.1.at": "[1, 1]", "events.1.spawn.1.type": "ranged"}
    options |= {"goals.3.side": "2", "goals.3.kill": "captain", "unit.ranged.max_health": "7"}
    level = mod.level(MISSION, "toml", options)
    assert level.goals[1:] == (Goal(side=2, survive=10), Goal(side=2, kill="captain"))
    assert (level.placements[1].pos, level.unit_types["ranged"].max_health) == ((1, 1), 7)


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("goals.5.survive", 1, "goals is a list of 2"),
        ("goals.2.survive", "soon", "goals.2.survive must be a whole number"),
        ("units.1.at", "3,0", "is a wall"),
        ("unit.tank.max_health", 2, "health must be at most 2"),
        ("terrain.forest.move_cost", "impassable", "cannot enter"),
    ],
)
def test_a_bad_option_is_no_fault_of_the_file(mod, key, value, fault):
    with pytest.raises(OptionError, match=fault) as caught:
        mod.level(MISSION, "toml", {key: value})
    assert [each.path for each in caught.value.faults] == [None]
