"""What is called safe, against an enemy that hunts the unit down, and against a plain model of reach."""

from contextlib import suppress
from itertools import dropwhile
from random import Random

import pytest

from game import Battle, IllegalOrder
from game.battle.advice.adviser import Adviser
from game.battle.events import Shifted, Struck, TurnEnded
from game.battle.orders import Act, Walk
from game.battle.values import Plan
from game.content import gap, opponent
from tests.rules.pieces import doing, fight, having
from tests.support import random_rules
from tests.support.boards import board, drawn, level, unit_type
from tests.support.plain_rules import PlainRules
from tests.support.random_boards import EFFORT, random_picture, random_type, tiles
from tests.support.random_scenarios import random_scenario

STAY = Plan((), (), 0, None, None, ())
ORDERS = ("sides", "sides", "alternate", "initiative")


def options(dice):
    return {name: dice.random() < 0.5 for name in ("move_after_attack", "cut_corners", "shoot_over_units")}


def helper(dice, symbol):
    """A unit that brings others nearer, or makes them faster."""
    rule = dice.choice(
        [
            doing({"push": 2}, target="ally", range=15),
            doing({"push": -2}, target="ally", range=25, over=True),
            doing({"push": -3}, range=20),
            doing({"jump": True}, {"damage": 5}, target="tile", range=15, over=True, area=7, uses=2),
            doing({"jump": True}, target="tile", range=20, over=True),
            doing({"summon": "melee"}, target="tile"),
            doing({"status": "keen", "turns": 2}, target="ally", range=15),
            doing({"cure": "chilled"}, {"cure": "frozen"}, target="ally", range=15),
            doing({"status": "frozen"}, range=25),
            having({"to": "allies", "within": 10, "add": {"movement_speed": 7, "attack_range": 7}}),
            having({"to": "enemies", "within": 10, "on": "turn_end", "do": [{"damage": 2}]}),
            having({"to": "all", "within": 15, "on": "dies", "do": [{"damage": 9}, {"push": 1}]}),
            having({"on": "turn_start", "do": [{"status": "keen"}]}),
            having({"on": "dies", "do": [{"summon": "melee"}]}),
        ]
    )
    keen = having({"add": {"movement_speed": 10, "attack_range": 10}})
    stats = {"movement_speed": dice.choice([0, 7, 10]), "initiative": dice.randint(0, 2)}
    return unit_type(symbol, statuses={"keen": keen}, **stats, **rule)


def random_level(dice):
    """Of the game's own units, or of units with abilities, or of helpers, or of any rules at all."""
    sort, statuses = dice.randrange(5), random_rules.random_statuses(dice)
    slow = {"movement_speed": 7, "max_health": 5}
    make = [
        lambda symbol: unit_type(symbol, like=dice.choice("MRIUNKFEBHJL"), **slow),
        lambda symbol: random_type(dice, symbol),
        lambda symbol: helper(dice, symbol),
        lambda symbol: helper(dice, symbol),
        lambda symbol: random_rules.ruled(dice, unit_type(symbol, **slow), statuses),
    ][sort]
    picture, scenario = random_picture(dice, 11, "ABC"), {}
    if dice.random() < 0.5:
        picture, scenario = random_scenario(dice, picture, "ABC", random_rules.TAGS)
        scenario |= {"terrains": [random_rules.random_terrain(dice, statuses)], "goals": []}
        if sort < 4:
            picture, scenario["terrains"] = picture.replace("&", "="), []
    return level(
        picture, types=[*map(make, "ABC")], turn_order=dice.choice(ORDERS), **scenario, **options(dice)
    )


def plans(battle, unit, dice):
    """Staying, every walk, and a few actions."""
    orders = [each for each in battle.legal_orders() if isinstance(each, Walk | Act) and each.pos == unit.pos]
    acts = [each for each in orders if isinstance(each, Act)]
    yield STAY
    yield from (battle.plan(unit.pos, each.to) for each in orders if isinstance(each, Walk))
    yield from (
        battle.plan_act(unit.pos, act.action, act.target) for act in dice.sample(acts, min(3, len(acts)))
    )


def hunt(battle, prey, dice):
    """One order of the enemy's: at the prey, at whoever else, or any at all."""
    hunter = dice.choice(Adviser(battle).ready_units() or [None])
    goal = dice.choice([prey, prey, dice.choice(battle.units)]).pos
    with suppress(IllegalOrder):
        if hunter and dice.random() < 0.6:
            return battle.order(hunter.pos, goal)
    order = random_rules.random_order(battle, dice)
    return battle.apply(order if order.kind != "end_turn" else random_rules.random_order(battle, dice))


def has_areas(battle):
    bodies = (body for kind in battle.level.owners for body in kind.bodies)
    return any(rule.area for body in bodies for rule in body.actions.values())


def step_aside(battle, prey, dice):
    """A friend walks off, unless where it stands could draw a splash or turn an arrival aside."""
    if battle.level.events or has_areas(battle):
        return []
    walks = [each for each in battle.legal_orders() if isinstance(each, Walk) and each.pos != prey.pos]
    return battle.apply(dice.choice(walks)) if walks else []


def until_its_next_order(battle, unit, plan, dice, watch=lambda battle: None):
    """The events after the unit's turn. `watch` sees the battle before each of the enemy's orders."""
    turn = battle.engine.state.turns
    events = battle.apply_together(plan.orders) if plan.orders else []
    while not battle.over and (prey := battle.unit(unit.id)).health:
        if battle.engine.state.turns > turn and Adviser(battle).is_on_turn(prey):
            break
        if battle.side != unit.side:
            watch(battle)
            events += hunt(battle, prey, dice)
        elif battle.engine.state.turns == turn and not battle.active and not plan.orders:
            events += battle.end_turn(prey.pos)
        else:
            events += (dice.random() < 0.5 and step_aside(battle, prey, dice)) or battle.end_turn()
    return list(dropwhile(lambda event: not isinstance(event, TurnEnded), events))


def boldest_claims(battle, dice):
    """The orders that end nearest to the enemy, of those that only spells and long shots could punish."""
    adviser, unit = Adviser(battle), dice.choice(Adviser(battle).ready_units())
    enemies = [each.pos for each in battle.units if each.side != unit.side]
    exposed, claims = adviser.exposed(unit.side, unit), []
    for plan in plans(battle, unit, dice):
        risk, stop = adviser.risk(unit, plan), (plan.walk or [unit.pos])[-1]
        if risk.is_safe or (not plan.action and stop not in exposed):
            nearness = min((gap(stop, each) for each in enemies), default=0)
            claims.append((nearness + dice.random(), unit, plan, risk))
    return [claim[1:] for claim in sorted(claims, key=lambda claim: claim[0])[:3]]


def is_from_afar(battle, blow):
    bodies = [body for owner in battle.level.owners for body in owner.bodies]
    if not blow.action:
        return any(each.on and (each.within is None) for body in bodies for each in body.passives)
    rules = (body.actions[blow.action] for body in bodies if blow.action in body.actions)
    return any(rule.range == "any" or rule.area == "all" for rule in rules)


@pytest.mark.parametrize("seed", range(60 * EFFORT))
def test_no_unit_is_struck_on_a_tile_that_was_called_safe(seed):
    dice = Random(seed)
    for battle in random_rules.random_play(Battle(random_level(dice), seed), dice, 8):
        if battle.over or not Adviser(battle).ready_units():
            continue
        for unit, plan, risk in boldest_claims(battle, dice) * 2:
            for event in until_its_next_order(battle.clone(), unit, plan, dice):
                if isinstance(event, Shifted) and event.target.id == unit.id:
                    break  # it is on another tile from here on
                if isinstance(event, Struck) and event.target.id == unit.id and event.unit.side != unit.side:
                    assert not risk.is_safe and is_from_afar(battle, event), (str(battle), plan, event)


@pytest.mark.parametrize("seed", range(100 * EFFORT))
def test_no_enemy_so_much_as_comes_within_reach_of_a_tile_that_was_called_safe(seed):
    """This tries every tile at once. Nothing splashes from the unit itself, which is only on one of them."""

    def watch(later):
        for enemy in Adviser(later).ready_units():
            assert Adviser(later).attack_zone(enemy) <= exposed, (str(battle), str(later), enemy.pos)

    dice = Random(seed)
    for battle in random_rules.random_play(Battle(random_level(dice), seed), dice, 6):
        if not battle.over and (ready := Adviser(battle).ready_units()):
            unit = dice.choice(ready)
            exposed = Adviser(battle).exposed(unit.side, None if has_areas(battle) else unit)
            for _ in range(2):
                until_its_next_order(battle.clone(), unit, STAY, dice, watch)


@pytest.mark.parametrize("seed", range(30 * EFFORT))
def test_a_tile_that_no_enemy_could_reach_with_every_unit_out_of_the_way_is_called_safe(seed):
    dice = Random(seed)
    distances = [0, 5, 7, 10, 15, 21]
    types = [
        unit_type(symbol, movement_speed=dice.choice(distances), attack_range=dice.choice(distances))
        for symbol in "AB"
    ]
    made = level(random_picture(dice, 12, "AB"), types=types, **options(dice))
    battle, plain = Battle(made, seed), PlainRules(made)
    for side in (1, 2):
        reached = set().union(*(plain.threat(enemy, ()) for enemy in plain.army(opponent(side))))
        assert Adviser(battle).exposed(side) == reached
        for unit in (each for each in battle.units if each.side == side):
            assert Adviser(battle).risk(unit, STAY).is_safe == (unit.pos not in reached)


@pytest.mark.parametrize("seed", range(30 * EFFORT))
def test_of_the_games_own_units_on_any_terrain_too(seed):
    """Each enemy's danger is drawn on a board of its own."""
    dice = Random(seed)
    picture, _ = random_scenario(dice, random_picture(dice, 14, "MRCIUNFEBHJL"), "M", ["tag"])
    picture = picture.replace("&", "%")
    battle, alone = board(picture), set()
    for keep, char in enumerate(picture):
        if char.islower():
            lone = "".join("." if each.isalpha() and at != keep else each for at, each in enumerate(picture))
            alone |= board(lone).threatened(2)
    assert Adviser(battle).exposed(1) == alone <= set(tiles(battle.level))


def opening(battle, pos):
    found = Adviser(battle).risk(battle.unit_at(pos), STAY).opening
    return found and (
        found.cause,
        [each.pos for each in found.attackers],
        [each.pos for each in found.blockers],
    )


def test_a_tile_behind_a_friend_opens_if_the_friend_falls():
    battle = board("..M.T.m")
    assert drawn(battle, battle.threatened(2)) == "..M.xxx"
    assert drawn(battle, Adviser(battle).exposed(1)) == ".xxxxxx"
    assert opening(battle, (2, 0)) == ("blocked", [(6, 0)], [(4, 0)])


def test_only_the_friends_that_matter_are_named():
    assert opening(board("TM.TTm"), (1, 0)) == ("blocked", [(5, 0)], [(3, 0), (4, 0)])
    assert opening(board("M.T.m/..T../**T**"), (0, 0))[2] in ([(2, 0)], [(2, 1)])


def test_an_enemy_that_moves_last_in_one_round_and_first_in_the_next_has_two_turns():
    assert opening(board("M.......m"), (0, 0)) is None
    assert opening(board("M.......m", turn_order="initiative"), (0, 0)) == ("twice", [(8, 0)], [])
    assert opening(board("M.........m", turn_order="initiative"), (0, 0)) is None


def test_an_arrival_counts_in_the_turn_before_it_can_strike():
    battle = board("m.........M", events=[{"round": 2, "spawn": [{"type": "M", "side": 1, "at": [3, 0]}]}])
    battle.end_turn()
    assert opening(battle, (0, 0))[0] == "coming"


def test_an_enemy_that_a_friend_could_throw_counts():
    battle = fight("D....mb", B=doing({"push": 2}, target="ally") | {"movement_speed": 0, "attack_range": 7})
    assert opening(battle, (0, 0)) == ("help", [(5, 0)], [])


def test_a_catapult_splashes_only_from_a_friend_in_its_range():
    assert opening(board("M.......k"), (0, 0)) is None
    assert not Adviser(battle := board("MM......k")).risk(battle.unit(0), STAY).is_safe
