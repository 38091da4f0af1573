import pytest

from game import ContentError, load, open_level, save
from game.content import Library, OptionError
from game.content.levels.solutions import fingerprint
from game.content.review import Review
from game.content.sources import source_of
from tests.content.mod_folder import told, zipped
from tests.support.saga import CAMPAIGN, MISSION, SAGA, solved


def faults_of(mod, campaign):
    review = Review()
    review.add(mod.fill(SAGA | {"levels/saga/campaign.toml": campaign}).folder)
    return told(review.faults)


def own_units(mod, mission, rewards):
    battle = open_level(mission, mods=[mod.folder], options={"rewards": rewards})
    return {unit.name: unit for unit in battle.units if unit.side == 1}


def test_its_missions_are_levels_that_only_it_lists(mod):
    library = mod.fill(SAGA).library()
    campaign, name = library.campaigns[-1], library.mods.loaded[-1].name
    assert (campaign.id, campaign.name) == (f"{name}/saga", "The Saga")
    assert campaign.missions == tuple(f"{name}/{each}" for each in ("one", "two", "three"))
    assert set(campaign.missions) <= set(library.level_ids) - set(library.single_levels)
    assert library.level("one").briefing == "Hold the ford.\n\nThey come at dawn."


def test_a_level_of_the_game_stays_in_the_menu_when_a_mod_makes_it_a_mission(mod):
    library = mod.fill({"levels/campaign.toml": 'missions = ["sample"]'}).library()
    assert library.campaigns[-1].missions == ("tilefront/sample",) and "sample" in library.single_levels


def test_an_older_mods_level_called_campaign_is_still_a_level(mod):
    library = mod.fill({"levels/campaign.toml": "map = '''\nm\nM\n'''"}).library()
    assert library.level("campaign").height == 2 and len(library.campaigns) == len(Library().campaigns)


def test_a_zip_holds_a_campaign_and_its_solutions(mod, tmp_path):
    files = {str(path.relative_to(mod.folder)): path.read_bytes() for path in solved(mod).folder.rglob("*.*")}
    library = Library([zipped(tmp_path / "saga.zip", files)])
    assert library.mission_seed(library.level(library.campaigns[-1].missions[0])) == 7


def test_a_recruit_joins_on_a_free_tile_of_the_start_zone(mod):
    oda = own_units(mod.fill(SAGA), "two", "oda")["Oda"]
    assert (oda.pos, "medic" in oda.tags) == ((2, 3), True)


def test_with_no_room_there_a_recruit_stands_beside_the_army(mod):
    mod.fill(SAGA | {"levels/saga/two.toml": MISSION.replace("R..", "R.~").replace("start =", "#")})
    assert own_units(mod, "two", ["oda"])["Oda"].pos == (0, 2)


def test_bonuses_add_up_for_side_1_alone_and_keep_a_units_tags(mod):
    units = own_units(mod.fill(SAGA), "three", "boots, mail")
    stats = {name: (unit.health, unit.armor, unit.movement_speed) for name, unit in units.items()}
    assert stats == {"Bran": (20, 10, 26), "Ranged": (10, 0, 26)}
    assert units["Bran"].tags == {"melee", "bran"}
    assert open_level("three", mods=[mod.folder], options={"rewards": "boots"}).unit_at((1, 0)).mp == 21


def test_a_save_knows_its_rewards_and_needs_no_mod(mod, tmp_path):
    battle = open_level("three", mods=[mod.fill(SAGA).folder], options={"rewards": "oda,boots"})
    save(battle, tmp_path / "save.json")
    level = load(tmp_path / "save.json").level
    assert level == battle.level and fingerprint(source_of(level)(mod.library())) == fingerprint(level)


@pytest.mark.parametrize(("level", "reward"), [("one", "oda"), ("two", "boots"), ("sample", "oda")])
def test_a_reward_that_is_not_won_by_then_is_refused(mod, level, reward):
    with pytest.raises(OptionError, match=f'no reward "{reward}" is won before this level'):
        mod.fill(SAGA).library().level(level, {"rewards": reward})


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"two", "three"]', '"tow", "three"]', '2: unknown level "tow"; did you mean "two"?'),
        ('"three"]', '"one"]', '2: "one" is a mission twice; copy its file to repeat it'),
        ("missions =", "mission =", '2: unknown key "mission"; did you mean "missions"?'),
        ('after = "two"', 'after = "sample"', '16: "sample" is no mission of this campaign'),
        ('after = "two"', 'after = "three"', "16: this is the last mission, so the reward is never offered"),
        ('"medic"', '"medik"', '7: unknown unit type "medik"; did you mean "medic"?'),
        ('name = "Oda" }', "health = 99 }", "7: health must be at most"),
        ('to = "bran"', 'to = "brann"', '12: no unit of side 1 in a later mission has the tag "brann"; did'),
        ("armor = 10", "armor = -10", "13: "),
        ("armor = 10", "mana = 10", '13: unknown key "mana"'),
        ("add = { movement_speed = 5 }", "", "15: rewards.boots gives nothing"),
    ],
)
def test_a_fault_has_its_line_and_its_cure(mod, old, new, fault):
    [found] = faults_of(mod, CAMPAIGN.replace(old, new))
    assert found.startswith(fault)


def test_a_broken_campaign_leaves_its_levels_in_the_menu(mod):
    library = mod.fill(SAGA | {"levels/saga/campaign.toml": 'missions = ["one"'}).library()
    assert (
        library.campaigns[-1].report.errors and len(library.single_levels) == len(Library().single_levels) + 3
    )


def test_a_briefing_may_be_wrapped_and_is_not_cut_off_unnoticed(mod):
    level = mod.level('briefing = """\r\nOne\r\n  two.\r\n \r\n\r\nThree."""\nmap = "m\\nM"', "toml")
    assert level.briefing == "One two.\n\nThree."
    with pytest.raises(ContentError, match=":1: briefing must have at most 700 characters, not 701"):
        mod.level(f'briefing = "{"a" * 701}"\nmap = "m\\nM"', "toml")
