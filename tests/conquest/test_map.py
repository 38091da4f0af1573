import pytest

import game
from tests.conquest.scenes import fight, next_round, roster, scene
from tests.support.boards import log, picture_of, refusal

ELVES = ("elves", "orcs")


def test_a_game_starts_with_two_humans_100_gold_each_and_no_army():
    conquest = game.open_level("two-castles")
    assert isinstance(conquest, game.Conquest)
    assert (conquest.gold, conquest.armies, conquest.battle) == ({1: 100, 2: 100}, [], None)
    assert (conquest.round, conquest.side, conquest.phase, conquest.over) == (1, 1, "map", False)
    assert conquest.level.options.players == ("human", "human")


def test_there_are_four_kinds_of_cell():
    conquest = scene("1.^$2")
    cells = [conquest.cell((x, 0)) for x in range(5)]
    assert [(cell.kind, cell.owner, cell.turns_held) for cell in cells] == [
        ("castle", 1, 0), ("empty", None, 0), ("mountain", None, 0), ("field", None, 0), ("castle", 2, 0),
    ]  # fmt: skip


@pytest.mark.parametrize("goal", [(x, y) for x in range(1, 4) for y in range(3) if (x, y) != (2, 1)])
def test_an_army_moves_one_cell_in_any_of_eight_directions(goal):
    conquest = scene("1..../...../....2", {(2, 1): "knight"})
    assert log(conquest.order((2, 1), goal)) == [f"Green's army marches 2,1 -> {goal[0]},{goal[1]}"]
    assert [army.pos for army in conquest.armies] == [goal]


def test_each_army_moves_one_cell_once_a_turn():
    conquest = scene("1....2/......", {(1, 0): "knight", (1, 1): "archer"})
    assert refusal(conquest.order, (1, 0), (3, 0)) == "An army moves one cell a turn, and 3,0 is 2 away."
    conquest.order((1, 0), (2, 0))
    assert refusal(conquest.order, (2, 0), (3, 0)) == "The army has already moved this turn."
    conquest.order((1, 1), (2, 1))
    next_round(conquest)
    conquest.order((2, 0), (3, 0))
    assert picture_of(conquest) == "1..G.2/..G..."


def test_senseless_orders_are_refused_with_a_reason():
    conquest = scene("1...2", {(1, 0): "knight", (3, 0): "grunt"})
    assert refusal(conquest.order, (2, 0), (1, 0)) == "There is no army on 2,0."
    assert refusal(conquest.order, (3, 0), (2, 0)) == "It is Green's turn."
    assert refusal(conquest.order, (1, 0), (1, 0)) == "The army is already there."
    assert refusal(conquest.order, (1, 0), (1, -1)) == "The cell 1,-1 is off the map."
    assert refusal(conquest.cell, (5, 0)) == "The cell 5,0 is off the map."
    with pytest.raises(TypeError, match="two whole numbers"):
        conquest.order((1, 0), (1.5, 0))


def test_only_an_army_of_fliers_enters_and_crosses_a_mountain():
    conquest = scene("1^.2/.^..", {(0, 0): "griffin griffin", (0, 1): "griffin scout"}, races=ELVES)
    assert "every warrior flies" in refusal(conquest.order, (0, 1), (1, 1))
    conquest.order((0, 0), (1, 0))
    next_round(conquest)
    conquest.order((1, 0), (2, 0))
    assert picture_of(conquest) == "1^G2/G^.."


def test_a_hired_warrior_founds_an_army_in_the_castle_and_the_next_joins_it():
    conquest = scene("1..2")
    assert log(conquest.hire("militia")) == ["Green hires Militia for 20 gold and founds an army"]
    assert log(conquest.hire("archer")) == ["Green hires Archer for 35 gold"]
    assert (roster(conquest, (0, 0)), conquest.gold) == ("militia:20 archer:20", {1: 45, 2: 100})


def test_a_new_army_can_march_at_once():
    conquest = scene("1..2")
    conquest.hire("militia")
    conquest.order((0, 0), (1, 0))
    assert picture_of(conquest) == "1G.2"


def test_hiring_takes_the_gold_and_a_warrior_of_ones_own_race():
    conquest = scene("1..2", gold=(89, 90))
    assert refusal(conquest.hire, "knight") == "Knight costs 90 gold, and Green has 89."
    assert refusal(conquest.hire, "goblin").startswith('Humans cannot hire "goblin". They can hire: militia,')
    assert 'did you mean "archer"?' in refusal(conquest.hire, "arhcer")
    conquest.end_turn()
    conquest.hire("giant")
    assert (conquest.gold[2], roster(conquest, (3, 0))) == (0, "giant:85")


def test_nobody_hires_while_an_enemy_stands_on_the_castle():
    assert refusal(scene("1..2", {(0, 0): "grunt"}).hire, "militia") == "An enemy stands on the castle."


def test_a_player_has_at_most_two_armies():
    conquest = scene("1...2", {(1, 0): "knight", (2, 0): "archer"})
    assert refusal(conquest.hire, "militia").startswith("There are 2 armies already")
    conquest.order((1, 0), (0, 0))
    conquest.hire("militia")
    assert roster(conquest, (0, 0)) == "knight:70 militia:20"


def test_an_army_has_at_most_six_warriors():
    conquest = scene("1..2", {(0, 0): "militia " * 5})
    conquest.hire("militia")
    assert refusal(conquest.hire, "militia") == "The army in the castle is full: it has 6 warriors."


def test_moving_onto_ones_other_army_merges_them_in_hiring_order_and_uses_the_move():
    conquest = scene("1...2", {(1, 0): "knight:9", (2, 0): "archer " * 5})
    assert log(conquest.order((1, 0), (2, 0))) == ["Green's army from 1,0 joins the one on 2,0"]
    assert (picture_of(conquest), roster(conquest, (2, 0))) == ("1.G.2", "knight:9" + " archer:20" * 5)
    assert refusal(conquest.order, (2, 0), (3, 0)) == "The army has already moved this turn."


def test_armies_merge_only_if_they_fit():
    conquest = scene("1...2", {(1, 0): "knight knight", (2, 0): "archer " * 5})
    assert refusal(conquest.order, (1, 0), (2, 0)) == "An army holds 6 warriors, and these two have 7."


def test_armies_merge_only_where_all_can_stand():
    conquest = scene("1.^.2", {(1, 0): "scout", (2, 0): "griffin"}, races=ELVES)
    assert "every warrior flies" in refusal(conquest.order, (1, 0), (2, 0))
    conquest.order((2, 0), (1, 0))
    assert roster(conquest, (1, 0)) == "scout:17 griffin:45"


@pytest.mark.parametrize(("mover", "host"), [((1, 0), (1, 1)), ((1, 1), (1, 0))])
def test_a_merged_army_has_fought_if_either_had(mover, host):
    armies = {(1, 0): "knight", (1, 1): "archer", (2, 0): "goblin", (2, 1): "goblin"}
    conquest = scene("1...2/.....", armies, gold=(0, 0))
    fight(conquest, (1, 0), (2, 0))
    conquest.order(mover, host)
    assert refusal(conquest.order, host, (2, 1)) == "The army has already fought this turn."
