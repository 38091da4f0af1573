"""Orders as values, in both games and every phase, with random rules in all the words that a mod has."""

import copy
import pickle
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game import Conquest, IllegalOrder, open_level
from game.battle import Game
from game.battle.bridge.players import AI_PLAYERS
from game.conquest.orders import CONQUEST_ORDERS
from tests.conquest.scenes import roster, scene
from tests.saves.playing import edited, reopened
from tests.support.ais import hard_with
from tests.support.boards import board, log, refusal, unit_type
from tests.support.random_boards import EFFORT, tiles
from tests.support.random_rules import ACTIONS, random_battle, random_conquest, random_order, random_play


@pytest.fixture(params=range(8 * EFFORT))
def dice(request):
    return Random(request.param)


@pytest.fixture(params=[random_battle, random_conquest])
def played(request, dice):
    return request.param(dice)


def some_of(items, dice, most):
    return dice.sample(list(items), min(most, len(items)))


def marks(played):
    return played.snapshot(), played.revision, len(played.history.steps)


def battle_of(played):
    return played.battle if isinstance(played, Conquest) else played


def test_a_listed_order_applies_and_its_text_reads_back(played, dice):
    for _ in random_play(played, dice, 25):
        orders = played.legal_orders()
        assert bool(orders) != played.over
        assert len(set(orders)) == len(orders)
        assert [played.parse_order(str(order)) for order in orders] == list(orders)
        for order in some_of(orders, dice, 8):
            twin = played.clone()
            assert all(str(event).isprintable() for event in twin.apply(order))
            assert twin.history.steps[-1].orders == (order,)


def random_call(played, dice):
    """Of the methods that take no order. Most such calls are refused."""
    battle = battle_of(played)
    places = tiles((battle or played).level)
    own = [each.pos for each in (battle.units if battle else played.armies) if each.side == played.side]
    pos = dice.choice(own or places)
    calls = [partial(played.order, pos, dice.choice(places))] * 3 + [played.end_turn]
    if battle:
        ids = range(len(battle.level.placements))
        action = dice.choice(
            [*ACTIONS, *battle.level.unit_types[battle.unit(dice.choice(ids)).type].all_actions]
        )
        calls += [
            partial(played.act, pos, action, aim) for aim in (None, dice.choice(ids), dice.choice(places))
        ]
        calls.append(partial(played.order, pos, battle.unit(dice.choice(ids)).pos))
    if battle is played:
        return dice.choice([*calls, partial(played.end_turn, pos)])
    hire = partial(played.hire, dice.choice(sorted(played.level.unit_types)))
    return dice.choice([*calls, hire, played.accept_ransom, played.refuse_ransom])


def test_a_call_is_refused_and_changes_nothing_or_is_one_step_of_listed_orders(played, dice):
    for _ in random_play(played, dice, 20):
        for _ in range(10):
            before, twin = marks(played), played.clone()
            try:
                events = random_call(played, dice)()
            except IllegalOrder as error:
                assert error.reason and marks(played) == before
                continue
            assert played.history.position == twin.history.position + 1
            replayed = []
            for order in played.history.steps[-1].orders:
                assert order in twin.legal_orders()
                replayed += twin.apply(order)
            assert (replayed, twin.snapshot()) == (events, played.snapshot())
            assert played.undo() and played.snapshot() == before[0]


def test_an_old_list_stays_as_it_was_and_what_is_no_longer_listed_is_refused(played, dice):
    kept = []
    for _ in random_play(played, dice, 25):
        listed = played.legal_orders()
        kept.append((listed, list(listed)))
        orders, as_they_were = dice.choice(kept)
        assert list(orders) == as_they_were
        stale = [
            each for each in orders if each not in set(listed) and each.kind not in ("offer", "end_turn")
        ]
        for order in some_of(stale, dice, 6):
            before = marks(played)
            with pytest.raises(IllegalOrder):
                played.apply(order)
            assert marks(played) == before


def without_ai_dice(played):
    return {key: record for key, record in played.snapshot().items() if not key.endswith("ai_dice")}


def test_the_orders_of_each_step_replay_to_its_events(played, dice, monkeypatch):
    monkeypatch.setitem(AI_PLAYERS, "hard", hard_with(200))
    twin = played.clone()
    for _ in random_play(played, dice, 30, players=tuple(AI_PLAYERS)):
        for step in played.history.steps[-1:]:
            assert [event for order in step.orders for event in twin.apply(order)] == list(step.events)
            assert without_ai_dice(twin) == without_ai_dice(played)


def unpickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("copied", [Game.clone, copy.copy, copy.deepcopy, unpickled])
@pytest.mark.parametrize("make", [random_battle, random_conquest])
def test_a_copy_is_independent_and_has_the_same_dice_and_past(copied, make):
    for dice in map(Random, range(2 * EFFORT)):
        played = make(dice)
        for _ in range(15):
            before, twin = marks(played), copied(played)
            assert (twin.digest(), twin.events) == (played.digest(), played.events)
            if played.over:
                break
            events = twin.apply(order := random_order(played, dice))
            assert marks(played) == before
            assert played.apply(order) == events and played.snapshot() == twin.snapshot()
            assert twin.undo() and twin.snapshot() == before[0]


def test_a_clone_with_a_seed_differs_only_in_its_dice_and_can_be_saved(played, dice, tmp_path):
    for step, _ in enumerate(random_play(played, dice, 12)):
        before, twin = marks(played), played.clone(seed=step)
        changed = {key for key, record in twin.snapshot().items() if before[0][key] != record}
        assert changed and all(key.endswith(("dice", "seed")) for key in changed)
        assert (twin.events, twin.legal_orders()) == (played.events, played.legal_orders())
        assert twin.digest() == played.clone(seed=step).digest()
        if step % 4 == 0:
            for _ in random_play(twin, dice, 3):
                assert marks(played) == before
            assert reopened(twin, tmp_path / "game.json").digest() == twin.digest()


def test_new_dice_give_other_blows_in_a_battle_and_in_a_fight():
    conquest = scene("1..2", {(1, 0): "knight", (2, 0): "giant"}, options={"unit.knight.critical_chance": 50})
    conquest.order((1, 0), (2, 0))
    for played in (conquest, conquest.battle.clone()):
        blow = played.legal_orders()[0]
        assert len({played.clone().apply(blow)[0].damage for _ in range(20)}) == 1
        assert {played.clone(seed=seed).apply(blow)[0].damage for seed in range(20)} == {18, 36}


def test_units_orders_and_events_are_hashable_and_survive_pickling(played, dice):
    for _ in random_play(played, dice, 10):
        battle = battle_of(played)
        values = [*played.legal_orders(), *played.events, *(battle.units if battle else played.armies)]
        assert set(unpickled(values)) == set(values)


def test_random_play_gives_every_kind_of_order_in_every_phase():
    seen = set()
    for dice in map(Random, range(12)):
        for game in (random_battle(dice), random_conquest(dice), board("m./M.", start=[[0, 1], [1, 1]])):
            for played in random_play(game, dice, 25):
                seen |= {(type(played), played.phase, order.kind) for order in played.legal_orders()}
    assert {kind for _, _, kind in seen} == {order.kind for order in CONQUEST_ORDERS} - {"resign"}
    assert {phase for _, phase, _ in seen} == {"placing", "map", "battle", "ransom"}
    assert (Conquest, "battle", "act") in seen and (Conquest, "battle", "walk") not in seen


def test_a_click_that_walks_and_strikes_is_two_orders_and_one_step():
    battle = board("M..t")
    battle.order((0, 0), (3, 0))
    (step,) = battle.history.steps
    assert list(map(str, step.orders)) == ["walk 0,0 to 2,0", "use strike from 2,0 on unit 1"]


@pytest.mark.parametrize(
    "text", ["", "walk 0,0", "walk -1,0 to 0,0", "hire knight", "resign 3", "end turn\nx"]
)
def test_text_that_is_no_order_is_refused(text):
    assert refusal(board("M..t").parse_order, text).endswith("is not the text of an order.")


def test_an_action_on_itself_cannot_be_turned_on_another():
    martyr = unit_type("A", actions={"fall": {"target": "self", "do": [{"damage": 99}]}})
    battle = board("A.......t", types=[martyr])
    assert refusal(battle.act, (0, 0), "fall", 1) == "To fall, name no target."
    assert refusal(battle.apply, battle.parse_order("use fall from 0,0 on 8,0")) == "To fall, name no target."


@pytest.mark.parametrize("side", [True, 2.0])
def test_a_side_is_recorded_as_its_number_however_it_was_given(side, tmp_path):
    battle = board("M..t")
    battle.resign(side)
    assert reopened(battle, tmp_path / "game.json").winner == 3 - side


def warrior(name, **keys):
    return edited(scene("1..2").level, name, **keys).unit_types[name]


@pytest.mark.parametrize("by_order", [False, True])
def test_a_person_can_resurrect_in_a_fight(by_order):
    priest = warrior("knight", abilities={"magic": {"mana": 10}})
    conquest = scene("1..2", {(1, 0): "militia:1 knight", (2, 0): "giant"}, types=[priest])
    conquest.order((1, 0), (2, 0))
    conquest.order((2, 3), (2, 0))
    conquest.order((2, 0), (2, 3))
    order = conquest.parse_order("use resurrect from 3,3 on unit 1")
    assert order in conquest.legal_orders()
    events = conquest.apply(order) if by_order else conquest.act((3, 3), "resurrect", 1)
    assert log(events) == ["Knight resurrects Militia on 2,3 with 10 health"]
    assert roster(conquest, (1, 0)) == "militia:10 knight:70"


def test_a_fight_goes_on_while_a_passive_can_arm_a_warrior():
    armed = warrior("knight", attack_damage=0, passives=[{"add": {"attack_damage": 9}}])
    conquest = scene(
        "1..2", {(1, 0): "knight", (2, 0): "giant"}, types=[armed, warrior("giant", attack_damage=0)]
    )
    conquest.order((1, 0), (2, 0))
    assert log(conquest.order((2, 3), (2, 0))) == ["Knight hits Giant for 9"]


@pytest.mark.parametrize("text", ["begin", "place 0,0 on 1,0"])
def test_a_conquest_refuses_the_orders_of_placing_on_the_map_and_in_a_fight(text):
    conquest = scene("1..2", {(1, 0): "militia", (2, 0): "goblin"})
    order = conquest.parse_order(text)
    assert refusal(conquest.apply, order) == "There is no battle going on."
    conquest.order((1, 0), (2, 0))
    assert refusal(conquest.apply, order).startswith("Units are placed only before a battle begins")


def test_orders_given_together_are_all_taken_back_whatever_one_of_them_raises():
    battle = board("M......t")
    walk, before = battle.parse_order("walk 0,0 to 1,0"), battle.digest()
    with pytest.raises(TypeError):
        battle.apply_together([walk, replace(walk, pos=None)])
    assert battle.digest() == before


class Seven:
    """A whole number that is no int, as NumPy's are."""

    def __index__(self):
        return 7


@pytest.mark.parametrize("level", ["first-steps", "two-castles"])
def test_a_seed_is_recorded_as_its_number_however_it_was_given(level, tmp_path):
    for seed, number in ((True, 1), (Seven(), 7)):
        assert reopened(open_level(level, seed=seed), tmp_path / "game.json").seed == number
    with pytest.raises(TypeError, match=r"a seed is a whole number, not 1\.5"):
        open_level(level, seed=1.5)
