"""What both of the stronger AIs promise, whatever the level."""

import random

import pytest
from hypothesis import given

import game
from game.battle import Battle, Duel
from game.battle.bridge.players import AI_PLAYERS, NODES_IN_A_SLICE
from game.battle.compiling.loading import load_engine
from game.battle.compiling.rulebook import Rulebook
from game.battle.events import Died
from game.battle.records.snapshots import Recorder
from game.content import Library
from game.engine import COMPILED
from game.engine.ai.budget import WORK_PER_NODE
from game.engine.match import Match
from game.engine.mechanics.order import Refusal
from tests.support import cheats
from tests.support.ais import QUICK_PLAYERS, hard_with
from tests.support.boards import level, unit_type
from tests.support.mirrored_boards import mirrored_level
from tests.support.random_boards import EFFORT, ability_levels, examples, levels, random_ability_level
from tests.support.random_rules import random_battle

TURN_ORDERS = ["sides", "alternate", "initiative"]

pytestmark = pytest.mark.skipif(not COMPILED, reason="the engine is not compiled")
each_player = pytest.mark.parametrize("name", ["normal", "hard"])


def next_order(player, nodes=10**6):
    while not player.think(nodes):
        pass
    return player.next_order()


def snapshot(board, engine):
    return Recorder(Rulebook(board).names, engine.state).take()


def summary(order):
    return order.unit, order.walk.end(0), order.action.index, order.target


def play_turn(engine, player, nodes=10**6):
    state, orders, turn = engine.state, [], engine.state.turns
    player.start_turn()
    while state.turns == turn and not state.over:
        order = next_order(player, nodes)
        orders.append(summary(order))
        assert engine.referee.issue(order) is Refusal.NONE
    return orders


def match(engine, first, second):
    return Match(engine, QUICK_PLAYERS[first](engine), QUICK_PLAYERS[second](engine))


def wins(name, board, side, seed, duel=None):
    seats = (name, "easy") if side == 1 else ("easy", name)
    return match(load_engine(board, duel=duel), *seats).play(seed) == side


@each_player
@examples(150)
@given(board=ability_levels() | levels())
def test_every_order_is_legal_for_any_units_under_any_rules(name, board):
    engine = load_engine(board)
    player = QUICK_PLAYERS[name](engine)
    while not engine.state.over and engine.state.round <= 12:
        assert play_turn(engine, player)


@pytest.mark.parametrize("name", QUICK_PLAYERS)
def test_random_mods_with_terrain_goals_and_events_are_played_to_the_end(name):
    for seed in range(60 * EFFORT):
        engine = random_battle(random.Random(seed)).engine
        player = QUICK_PLAYERS[name](engine)
        while not engine.state.over:
            assert play_turn(engine, player)


def varied_levels():
    yield from (mirrored_level(seed, turn_order=order) for seed, order in enumerate(TURN_ORDERS))
    yield from (random_ability_level(random.Random(seed)) for seed in range(10))
    yield from (random_battle(random.Random(seed)).level for seed in range(10))
    yield Library().level("champions")


@each_player
def test_a_turn_depends_on_neither_the_slices_nor_what_the_player_saw_before(name):
    for board in varied_levels():
        engine, other = load_engine(board, 5), load_engine(board, 5)
        veteran = QUICK_PLAYERS[name](engine)
        while not engine.state.over:
            assert play_turn(engine, veteran) == play_turn(other, QUICK_PLAYERS[name](other), nodes=1)
        assert snapshot(board, engine) == snapshot(board, other)


def test_a_game_goes_on_the_same_after_saving_and_loading(tmp_path):
    battle = game.open_level("first-steps", seed=2)
    battle.order((3, 7), (3, 6))
    while not battle.over:
        game.save(battle, tmp_path / "save.json")
        loaded, name = game.load(tmp_path / "save.json"), ("hard", "normal")[battle.side - 1]
        assert loaded.play_ai(name) == battle.play_ai(name)
        assert loaded.digest() == battle.digest()


def test_hard_cannot_see_the_dice():
    """A critical hit would kill the enemy that matters. Whether it will come must make no difference."""
    gambler = unit_type("G", movement_speed=0, critical_chance=50)
    board = level("bGr", types=[gambler, unit_type("B", max_health=20, attack_damage=8, movement_speed=0)])
    orders, rolls = set(), set()
    for dice in range(12):
        engine = load_engine(board, 1)
        engine.state.dice.seed(dice, 1)
        player, before = hard_with(20_000)(engine), snapshot(board, engine)["dice"]
        player.start_turn()
        orders.add(summary(next_order(player)))
        assert snapshot(board, engine)["dice"] == before
        rolls.add(engine.state.dice.chance(50))
    assert len(orders) == 1 and rolls == {False, True}


@each_player
@pytest.mark.parametrize("order", TURN_ORDERS)
@pytest.mark.parametrize("side", [1, 2])
def test_it_beats_an_idler_on_sample_within_forty_rounds(name, order, side):
    battle = game.open_level("sample", options={"turn_order": order})
    player = QUICK_PLAYERS[name](battle.engine)
    while not battle.over and battle.round <= 40:
        if battle.side == side:
            play_turn(battle.engine, player)
        else:
            battle.end_turn()
    assert battle.winner == side


@each_player
def test_against_itself_somebody_wins(name):
    boards = [mirrored_level(seed, turn_order=TURN_ORDERS[seed % 3], max_rounds=100) for seed in range(12)]
    boards += [Library().level(level_id) for level_id in ("labyrinth", "the-pass", "champions")]
    assert all(match(load_engine(board), name, name).play(1) for board in boards)


@each_player
@pytest.mark.parametrize("order", TURN_ORDERS)
def test_it_beats_easy_in_every_turn_order(name, order):
    boards = [mirrored_level(seed, turn_order=order) for seed in range(10)]
    assert sum(wins(name, board, side, 1) for board in boards for side in (1, 2)) >= 17


@each_player
def test_it_beats_the_scripts_at_light_and_dark(name):
    board = Library().level("light-and-dark")
    assert sum(wins(name, board, side, seed) for seed in range(5) for side in (1, 2)) >= 9


@each_player
def test_in_a_duel_it_beats_easy_even_when_it_strikes_second(name):
    warriors = [
        unit_type("B", movement_speed=0, max_health=30, attack_damage=17),
        unit_type("G", movement_speed=0, max_health=85, attack_damage=26, pi_factor=25),
        unit_type("T", movement_speed=0, max_health=90, attack_damage=14),
    ]
    board = level("tbgtb/...../BTGBT", types=warriors, turn_order="initiative")
    duel = Duel(2, tuple(unit.health for unit in Battle(board, 0).units))
    assert sum(wins(name, board, 1, seed, duel) for seed in range(40)) > 20


@each_player
def test_two_thousand_units_think_in_bounded_slices(name):
    board = level("/".join(["mrtc" * 50] * 5 + ["." * 200] * 2 + ["MRTC" * 50] * 5))
    engine = load_engine(board)
    player = QUICK_PLAYERS[name](engine)
    player.start_turn()
    longest = 0
    while engine.state.side == 1:
        before = player.budget.work
        if player.think(1):
            assert engine.referee.issue(player.next_order()) is Refusal.NONE
        longest = max(longest, player.budget.work - before)
    assert engine.state.deaths > 50
    assert longest < NODES_IN_A_SLICE * WORK_PER_NODE  # no step takes longer than a whole slice


@each_player
def test_it_fights_the_battles_of_a_conquest(name, monkeypatch):
    monkeypatch.setitem(AI_PLAYERS, name, QUICK_PLAYERS[name])
    conquest = game.open_level("two-castles", seed=1, options={"races": ["elves", "orcs"]})
    while not conquest.over:
        conquest.play_ai(name)
    assert conquest.winner and any(isinstance(event, Died) for event in conquest.events)


@each_player
@pytest.mark.parametrize("order", TURN_ORDERS)
@pytest.mark.parametrize("plan", ["idle", "wait", "kite"])
def test_it_never_lets_three_rounds_go_by(name, order, plan, monkeypatch):
    monkeypatch.setitem(AI_PLAYERS, name, QUICK_PLAYERS[name])
    for seed in range(3):
        played = cheats.play(mirrored_level(seed, turn_order=order, max_rounds=20), name, plan, seed)
        assert played.pauses[0] < 3
        assert plan != "idle" or played.pauses[1] >= 3


def test_waiting_does_not_beat_normal_as_a_rule():
    boards = [mirrored_level(seed) for seed in range(40)]
    assert sum(cheats.play(board, "wait", "normal", 1).winner == 1 for board in boards) <= 28
