"""The game's specialists do what their files say, and mods that are older than they are never notice them."""

import pytest

import game
from game.content import Library
from game.content.mods.kinds import LEVELS
from tests.content.mod_folder import ModFolder, unit
from tests.support.shared import CHECKOUT

IDS = sorted(path.stem for path in (CHECKOUT / "unittypes/specialists").glob("*.toml"))


@pytest.fixture
def scene(tmp_path):
    """One row of tiles, with the first army from its left end and the second right beside it."""

    def open_scene(first, second, gap=0):
        units = [(name, 1) for name in first] + [None] * gap + [(name, 2) for name in second]
        lines = [
            f'{{ type = "{each[0]}", side = {each[1]}, at = [{x}, 0] }}'
            for x, each in enumerate(units)
            if each
        ]
        path = tmp_path / "scene.toml"
        path.write_text(f"units = [{', '.join(lines)}]\nmap = '''\n{'.' * 12}\n{'.' * 12}\n'''\n")
        return game.open_level(path)

    return open_scene


def act(battle, x, action, target_x):
    battle.act((x, 0), action, battle.unit_at((target_x, 0)).id)


def lost(battle):
    return [each.max_health - each.health for each in sorted(battle.units, key=lambda each: each.pos)]


def test_each_has_a_letter_and_an_icon_of_its_own_and_no_place_in_conquest():
    kinds = Library().unit_types
    for key in IDS:
        others = [kind for kind in kinds.values() if kind.id != key]
        assert kinds[key].symbol not in [kind.symbol for kind in others if kind.cost is None]
        assert kinds[key].icon not in [kind.icon for kind in others]
        assert kinds[key].cost is None


def test_a_spearman_strikes_back_and_kills_a_rider(scene):
    battle = scene(["tank"], ["spearman"])
    act(battle, 0, "strike", 1)
    assert lost(battle) == [6, 5]
    battle = scene(["cavalry"], ["spearman"])
    act(battle, 0, "strike", 1)
    assert battle.winner == 2


def test_a_catapult_hits_all_round_its_target_but_no_neighbour(scene):
    battle = scene(["catapult", "tank", "tank"], ["tank"] * 3)
    act(battle, 0, "strike", 3)
    assert lost(battle) == [0, 0, 5, 5, 5, 0]
    assert not [order for order in scene(["catapult"], ["tank"]).legal_orders() if order.kind == "act"]


def test_poison_bites_in_three_turns(scene):
    battle = scene(["assassin"], ["tank"])
    act(battle, 0, "strike", 1)
    for _ in range(10):
        battle.end_turn()
    assert lost(battle) == [0, 6 + 3 * 3]


def test_a_banner_spurs_its_friends_within_two_tiles(scene):
    battle = scene(["banner", "melee", "melee", "melee"], ["tank"])
    assert [battle.unit_at((x, 0)).attack_damage for x in (1, 2, 3)] == [15, 15, 10]


def test_a_brute_shoves_two_tiles(scene):
    battle = scene(["brute"], ["tank"])
    act(battle, 0, "shove", 1)
    assert battle.unit_at((3, 0)).health == 30 - 8


def test_a_medic_heals_and_cures(scene):
    battle = scene(["medic", "tank"], ["assassin"])
    battle.end_turn()
    act(battle, 2, "strike", 1)
    battle.end_turn()
    act(battle, 0, "bandage", 1)
    assert lost(battle) == [0, 0, 0] and battle.unit_at((1, 0)).statuses == {}


@pytest.mark.parametrize(("action", "points"), [("strike", 10), ("freeze", 0)])
def test_a_frost_mage_slows_or_stops(scene, action, points):
    battle = scene(["frost-mage"], ["tank", "tank"], gap=1)
    act(battle, 0, action, 2)
    battle.end_turn()
    assert battle.unit_at((2, 0)).mp == points


def test_a_summoner_keeps_one_wolf_at_a_time(scene):
    battle = scene(["summoner"], ["tank"], gap=9)
    for _ in range(20):
        if calls := [order for order in battle.legal_orders() if "summon" in str(order)]:
            battle.apply(calls[0])
        battle.end_turn()
    assert [each.type for each in battle.units if each.side == 1] == ["summoner", "wolf"]


def test_a_warlord_rages_below_half_its_health(scene):
    battle = scene(["melee", "melee"], ["warlord"])
    act(battle, 1, "strike", 2)
    assert battle.unit_at((2, 0)).attack_damage == 10
    act(battle, 0, "strike", 2)
    assert battle.unit_at((2, 0)).attack_damage == 15


def test_a_mod_with_the_name_of_every_newer_file_and_the_game_leave_each_other_alone(home):
    own = Library()
    before = {level_id: own.level(level_id) for level_id in own.level_ids}
    newer = [level_id for level_id in before if not LEVELS.is_open(level_id)]
    files = {f"unittypes/{key}.toml": unit(own.unit_types[key].symbol, 1) for key in IDS}
    files |= {f"levels/{level_id}.txt": "V%\nV%" for level_id in newer}
    files |= {f"rules/statuses/{path.name}": "" for path in (CHECKOUT / "rules/statuses").iterdir()}
    for path, symbol in zip(sorted((CHECKOUT / "rules/terrain").iterdir()), "%+^=~", strict=True):
        files[f"rules/terrain/{path.name}"] = f'symbol = "{symbol}"\nmove_cost = 77'
    ModFolder(home / "mods/old").fill(files)
    library = Library()
    assert len(newer) >= 4 and library.faults == []
    for level_id in newer:
        level = library.level(level_id)
        assert (level.unit_types["wolf"].max_health, level.terrains["%"].move_cost) == (1, 77)
        level = library.level(f"tilefront/{level_id}")
        assert level.model_copy(update={"id": level_id}) == before[level_id]


@pytest.mark.parametrize("prefix", ["", "old-"], ids=["same ids", "same letters"])
def test_an_older_mod_keeps_its_units_and_the_game_its_own(home, prefix):
    own = Library()
    before = [own.level(level_id) for level_id in own.level_ids]
    letters = "".join(own.unit_types[key].symbol for key in IDS)
    files = {
        f"unittypes/{prefix}{key}.toml": unit(letter, 1) for key, letter in zip(IDS, letters, strict=True)
    }
    legend = ", ".join(f'{letter} = "{prefix}{key}"' for key, letter in zip(IDS, letters[::-1], strict=True))
    files["levels/bare.txt"] = grid = f"{letters}\n{letters}\n"
    files["levels/named.toml"] = f"legend = {{ {legend} }}\nmap = '''\n{grid}'''"
    ModFolder(home / "mods/old").fill(files)
    library = Library()
    assert library.faults == []
    for level_id in ("bare", "named"):
        kinds = library.level(level_id).unit_types
        assert {key: kind.max_health for key, kind in kinds.items()} == {prefix + key: 1 for key in IDS}
        assert library.warnings(level_id) == []
    assert [library.level(level.id) for level in before] == before
