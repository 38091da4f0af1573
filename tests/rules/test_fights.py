"""What becomes of the rules in a Conquest fight, which has no board."""

from game.battle.orders import Act
from tests.conquest.scenes import LIBRARY, roster, scene
from tests.rules.pieces import doing, having, on
from tests.support.plain_units import unit_type_from

PLAIN = {"max_health": 100, "attack_damage": 10}


def fight_of(militia, goblin=()):
    kinds = scene("1..2").level.unit_types
    rules = {"militia": militia, "goblin": dict(goblin)}
    types = [unit_type_from(PLAIN | keys, LIBRARY, like=kinds[key]) for key, keys in rules.items()]
    conquest = scene("1..2", {(1, 0): "militia", (2, 0): "goblin goblin goblin"}, types=types, gold=(0, 0))
    conquest.order((1, 0), (2, 0))
    return conquest


def act(conquest, action, target):
    conquest.act(conquest.battle.active.pos, action, target)
    return [unit.health for unit in conquest.battle.units]


def test_every_range_and_every_within_holds():
    counter = having(on("is_hit", {"damage": 3, "at": "other"}, **{"if": {"within": 5}}))
    conquest = fight_of(doing({"damage": 6}, range=[50, 60]), counter)
    assert act(conquest, "use", 0) == [94, 100, 100, 97]
    aura = having({"to": "enemies", "within": 5, "add": {"armor": 20}})
    assert [unit.armor for unit in fight_of(aura).battle.units] == [20, 20, 20, 0]


def test_an_area_is_measured_along_the_row():
    assert act(fight_of(doing({"damage": 6}, area=5)), "use", 0) == [94, 94, 100, 100]


def test_push_jump_and_summon_are_left_out():
    actions = {
        "shove": {"do": [{"push": 1}]},
        "leap": {"target": "tile", "do": [{"jump": True}]},
        "call": {"target": "tile", "do": [{"summon": "wolf"}]},
        "ram": {"do": [{"push": -1}, {"damage": 6}]},
    }
    conquest = fight_of({"actions": actions})
    assert {each.action for each in conquest.legal_orders() if isinstance(each, Act)} == {"strike", "ram"}
    places = [unit.pos for unit in conquest.battle.units]
    assert act(conquest, "ram", 1) == [100, 94, 100, 100]
    assert [unit.pos for unit in conquest.battle.units] == places


def test_statuses_end_with_the_fight():
    curse = doing(
        {"status": "poisoned", "turns": 99, "at": "self"}, {"damage": 100}, area="all", affects="enemies"
    )
    conquest = fight_of(curse)
    conquest.act(conquest.battle.active.pos, "use")
    assert (conquest.phase, roster(conquest, (1, 0))) == ("map", "militia:100")
    conquest.end_turn()
    conquest.state.gold[2] = 20
    conquest.hire("goblin")
    conquest.order((3, 0), (2, 0))
    conquest.order((2, 0), (1, 0))
    assert [unit.statuses for unit in conquest.battle.units] == [{}, {}]
