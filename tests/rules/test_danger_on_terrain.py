"""The danger layer, `targets` and the risk, against trying every walk and every action on clones."""

from random import Random

import pytest

from game.battle.advice.adviser import Adviser
from game.battle.events import Struck
from game.battle.orders import Act, Walk
from tests.rules.pieces import doing, fight, having
from tests.support.boards import terrain
from tests.support.random_boards import EFFORT

HIT = {"damage": 6}
# It can be put on any tile, and has nothing else to do.
SCOUT = doing({"jump": True}, target="tile", range="any") | {"flies": True, "movement_speed": 0}


def random_attack(dice):
    most = dice.choice([5, 7, 10, 14, 17])
    keys = {"over": dice.random() < 0.4, "range": dice.choice([None, most, [dice.randint(1, most), most]])}
    sort = dice.choice(["plain", "plain", "area", "tile", "burst", "leap"])
    if sort != "plain":
        keys["area"] = dice.choice([5, 7, 10] + [0] * (sort == "tile"))
        keys["target"] = {"area": "enemy", "burst": "self"}.get(sort, "tile")
    if dice.random() < 0.2:
        keys["if"] = dice.choice(
            [{"terrain": ["forest", "hill", "road"]}, {"within": 10}][: 1 + (sort == "plain")]
        )
    effects = [{"jump": True}, HIT] if sort == "leap" else [HIT]
    return {key: value for key, value in keys.items() if value is not None} | {"do": effects}


def random_field(dice):
    """The scout, which is on turn, perhaps with a friend, against one enemy."""
    tiles = [dice.choice("....*%%~==^&") for _ in range(20)]
    for index, letter in zip(dice.sample(range(20), 3), "Sa" + dice.choice("D."), strict=True):
        tiles[index] = letter
    enemy = {"actions": {"strike": random_attack(dice)}, "movement_speed": dice.choice([0, 7, 10, 14])}
    enemy |= {"flies": dice.random() < 0.2, "attack_range": dice.choice([7, 10])}
    tower = terrain("tower", "&", move_cost=dice.choice([1, 5, 8]), **having({"add": {"attack_range": 7}}))
    options = {key: dice.random() < 0.5 for key in ("cut_corners", "shoot_over_units")}
    picture = "/".join("".join(tiles[start : start + 5]) for start in range(0, 20, 5))
    return fight(picture, A=enemy, S=SCOUT, terrains=[tower], **options)


def blows(battle):
    """Each action that the side on turn has after any walk, with the damage to each unit by id."""
    for walk in [None, *(each for each in battle.legal_orders() if isinstance(each, Walk))]:
        moved = battle.clone()
        if walk:
            moved.apply(walk)
        for act in moved.legal_orders() if moved.side == battle.side else ():
            if isinstance(act, Act):
                told = moved.clone().apply(act)
                yield act, {each.target.id: each.figure for each in told if isinstance(each, Struck)}


@pytest.mark.parametrize("seed", range(24 * EFFORT))
def test_what_is_shown_is_what_the_enemy_can_do(seed):
    battle = random_field(Random(seed))
    scout, enemy = (next(each for each in battle.units if each.type == key) for key in "sa")
    rule = battle.level.unit_types["a"].all_actions["strike"]
    layer = battle.threatened(2, scout.pos)
    for leap in [each for each in battle.legal_orders() if isinstance(each, Act) and each.action == "use"]:
        risk = Adviser(battle).risk(scout, battle.plan_act(scout.pos, "use", leap.target))
        after = battle.clone()
        after.apply(leap)
        if after.side == 1:
            after.end_turn()
        tried = list(blows(after))
        worst = max((damage.get(scout.id, 0) for _, damage in tried), default=0)
        assert (risk.damage, bool(risk.attackers)) == (worst, worst > 0), (
            f"risk at {leap.target}\n{battle}\n{rule!r}"
        )
        assert leap.target in layer or not worst, f"layer at {leap.target}\n{battle}\n{rule!r}"
        # With nobody on the tile, the layer counts the ways that lead through it.
        if (
            not worst
            and rule.when is None
            and not isinstance(rule.range, tuple)
            and not rule.area
            and "&" not in str(battle)
        ):
            assert leap.target not in layer, f"extra at {leap.target}\n{battle}\n{rule!r}"
        hit = {key for act, damage in tried for key in damage if rule.target != "enemy" or key == act.target}
        assert after.targets(enemy.pos) == {after.unit(key).pos for key in hit - {enemy.id}}, (
            f"targets\n{after}\n{rule!r}"
        )
