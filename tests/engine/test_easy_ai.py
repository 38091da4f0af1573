"""The easy AI in a skirmish."""

import pytest
from hypothesis import given

from game import Battle, open_level
from game.battle.events import Moved, Struck
from tests.support.boards import battle_level_ids, board, log, picture_of, play_out, unit_type
from tests.support.plain_rules import PlainRules
from tests.support.random_boards import examples, levels


def test_it_heads_for_the_enemy_nearest_by_path():
    battle = board("m......M*t/*******.*./*******.*./*******.*./*******...")
    battle.play_ai("easy")
    assert picture_of(battle).startswith("m..M...")


def test_it_attacks_the_nearest_enemy_when_it_can():
    assert log(board("t...M..r").play_ai("easy")) == [
        "Melee walks 4,0 -> 6,0 (10 MP)",
        "Melee hits Ranged for 10",
        "Ranged dies",
        "Green ends its turn",
    ]


def test_a_ranged_unit_comes_no_closer_than_it_must():
    assert log(board("R....t").play_ai("easy"))[:2] == [
        "Ranged walks 0,0 -> 2,0 (10 MP)",
        "Ranged hits Tank for 5",
    ]


def test_it_walks_round_a_wall():
    events = board("M*m/.*./...").play_ai("easy")
    assert log(events)[:2] == ["Melee walks 0,0 -> 2,1 (19 MP)", "Melee hits Melee for 10"]


def test_sealed_off_it_passes_at_once():
    assert log(board("M*m/.*./.*.").play_ai("easy")) == ["Green ends its turn"]


@pytest.mark.parametrize(("picture", "after"), [("MM......m", "....MM..m"), ("m......MM", "m..MM....")])
@pytest.mark.parametrize("turn_order", ["sides", "alternate"])
def test_two_in_a_corridor_both_advance_whichever_comes_first(picture, after, turn_order):
    battle = board(picture, turn_order=turn_order)
    while battle.round == 1:
        battle.play_ai("easy") if battle.side == 1 else battle.end_turn()
    assert picture_of(battle) == after


def test_it_queues_behind_a_friend_that_is_fighting():
    battle = board("M...Tt")
    battle.play_ai("easy")
    assert picture_of(battle) == "...MTt"


@pytest.mark.parametrize("speed", [0, 4])
def test_it_walks_round_a_friend_that_can_never_step_aside(speed):
    post = unit_type("B", movement_speed=speed, attack_range=0)
    battle = board("MB.b/.**./.**./.**./.**./....", types=[post], max_rounds=10)
    assert play_out(battle).winner == 1


def test_it_takes_a_turn_over_from_a_person():
    battle = board("T.......t/M........", turn_order="alternate")
    battle.order((0, 0), (1, 0))
    assert log(battle.play_ai("easy")) == ["Tank walks 1,0 -> 4,0 (15 MP)", "Green ends its turn"]


def test_the_seed_breaks_ties():
    assert {board("tMt", seed=seed).play_ai("easy")[0].target.pos for seed in range(12)} == {(0, 0), (2, 0)}


def test_the_seed_decides_which_of_two_equally_near_units_goes_first():
    assert {board("M.t.M", seed=seed).play_ai("easy")[0].unit.id for seed in range(12)} == {0, 2}


def test_one_seed_gives_one_game_and_different_seeds_different_games():
    games = [tuple(play_out(open_level("sample", seed=seed)).events) for seed in (1, 1, 2, 3, 4)]
    assert games[0] == games[1]
    assert len(set(games)) == 4


@pytest.mark.parametrize("name", battle_level_ids())
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"turn_order": "alternate", "move_after_attack": False},
        {"cut_corners": False, "shoot_over_units": True},
    ],
)
def test_it_never_stalls_on_the_games_own_levels(name, options):
    battle = open_level(name, seed=3, options=options)
    while not battle.over:
        current, events = battle.round, []
        while battle.round == current and not battle.over:
            events += battle.play_ai("easy")
        assert any(isinstance(event, Moved | Struck) for event in events)
    assert battle.winner is not None


@examples(60)
@given(levels())
def test_on_any_board_it_keeps_the_rules_and_misses_no_attack(level):
    battle, model = Battle(level, 1), PlainRules(level)
    for _ in range(6):
        if battle.over:
            break
        armed = [piece for piece in model.on_turn() if model.targets(piece)]
        alone = len(model.on_turn()) == 1
        events = battle.play_ai("easy")
        assert not (alone and armed) or any(isinstance(event, Struck) for event in events)
        for event in events:
            piece = model.at(event.unit.pos) if isinstance(event, Moved | Struck) else None
            if isinstance(event, Moved):
                assert (
                    model.path_cost((piece.pos, *event.path), model.others(piece)) == event.cost <= piece.mp
                )
                piece.pos = event.path[-1]
            elif isinstance(event, Struck):
                assert event.target.pos in model.in_range(piece, piece.pos, model.others(piece))
                model.pieces = [each for each in model.pieces if event.health or each.pos != event.target.pos]
        model.side = battle.side
        for piece, unit in zip(model.pieces, battle.units, strict=True):
            assert piece.pos == unit.pos
            piece.spent = unit.spent
