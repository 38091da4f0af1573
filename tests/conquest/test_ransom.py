import pytest

from tests.conquest.scenes import fight, next_round, roster, scene, settle
from tests.support.boards import log, picture_of, refusal

LEFT, RIGHT, RED_CASTLE = (1, 0), (2, 0), (4, 0)


def red_beaten(red="goblin grunt:21", *, picture="1...2", others=(), gold=(10, 60), **details):
    conquest = scene(picture, {LEFT: "knight knight", RIGHT: red, **dict(others)}, gold=gold, **details)
    fight(conquest, LEFT, RIGHT)
    return conquest


def test_after_a_battle_in_the_open_the_loser_may_buy_its_army_free():
    conquest = red_beaten()
    assert log(conquest.events)[-1] == "Red may buy its army free"
    assert (conquest.phase, conquest.side, conquest.battle.winner) == ("ransom", 2, 1)
    ransom = conquest.ransom
    assert (ransom.loser, ransom.army.cost, ransom.least, ransom.most, ransom.sums) == (2, 55, 1, 60, ())
    assert (
        refusal(conquest.end_turn)
        == refusal(conquest.order, LEFT, RIGHT)
        == "The ransom must be settled first."
    )


@pytest.mark.parametrize("picture", [".1..2", "1.2..", ".2..1", "2.1.."])
def test_there_is_no_ransom_if_either_army_stood_on_a_castle(picture):
    conquest = red_beaten(picture=picture)
    assert log(conquest.events)[-1] == "Red's army is lost: there is no ransom after a battle at a castle"
    assert (conquest.phase, conquest.side, len(conquest.armies)) == ("map", 1, 1)


def test_the_loser_offers_first_and_each_in_turn_names_another_sum_or_accepts():
    conquest = red_beaten()
    assert refusal(conquest.accept_ransom) == "No sum has been named yet."
    assert (log(conquest.offer_ransom(10)), conquest.side) == (["Red offers 10 gold"], 1)
    assert (log(conquest.offer_ransom(50)), conquest.side) == (["Green asks for 50 gold"], 2)
    assert conquest.gold == {1: 10, 2: 60}
    assert log(conquest.accept_ransom()) == ["Red pays Green 50 gold, and its army flees to 4,0"]
    assert (conquest.gold, conquest.phase, conquest.side, conquest.ransom) == ({1: 60, 2: 10}, "map", 1, None)


@pytest.mark.parametrize("gold", [0, -5, 61, 2.5, "10", True, None])
def test_every_sum_is_from_one_to_all_the_losers_gold(gold):
    conquest = red_beaten(gold=(500, 60))
    for allowed in (1, 60):
        assert (
            refusal(conquest.offer_ransom, gold)
            == "A ransom is a whole number from 1 to 60, all of Red's gold."
        )
        conquest.offer_ransom(allowed)


def test_six_sums_are_the_most():
    conquest = red_beaten()
    for gold in (1, 60, 10, 50, 20, 40):
        conquest.offer_ransom(gold)
    assert refusal(conquest.offer_ransom, 30) == "6 sums have been named: accept the last, or refuse."
    conquest.accept_ransom()
    assert conquest.gold == {1: 50, 2: 20}


@pytest.mark.parametrize(("sums", "refuser"), [((), "Red"), ((5,), "Green"), ((5, 50), "Red")])
def test_on_refusal_the_army_is_lost(sums, refuser):
    conquest = red_beaten()
    for gold in sums:
        conquest.offer_ransom(gold)
    assert log(conquest.refuse_ransom()) == [f"{refuser} refuses a ransom", "Red's army is lost"]
    assert (picture_of(conquest), conquest.gold, conquest.side) == ("1G..2", {1: 10, 2: 60}, 1)


def test_those_who_began_the_battle_flee_home_with_half_the_health_they_began_it_with_and_at_least_one():
    conquest = red_beaten("goblin grunt:21 berserker:1")
    settle(conquest, 1)
    assert (picture_of(conquest), roster(conquest, RED_CASTLE)) == ("1G..R", "goblin:7 grunt:10 berserker:1")


@pytest.mark.parametrize("occupant", ["giant", "archer"])
def test_with_the_castle_taken_they_flee_to_the_nearest_free_cell_that_is_no_mountain(occupant):
    conquest = red_beaten(picture="1..^2/....^", others={RED_CASTLE: occupant})
    settle(conquest, 1)
    assert roster(conquest, (3, 1)) == "goblin:7 grunt:10"


def test_with_nowhere_to_flee_to_the_army_is_lost():
    armies = {LEFT: "griffin", RIGHT: "goblin", (0, 0): "scout", (3, 0): "grunt"}
    conquest = scene("1^^2", armies, races=("elves", "orcs"))
    assert log(fight(conquest, LEFT, RIGHT))[-1] == "Red's army is lost: it has nowhere to flee to"


def test_a_ransomed_army_neither_heals_nor_moves_on_its_next_turn():
    conquest = red_beaten("grunt")
    settle(conquest, 1)
    conquest.end_turn()
    assert roster(conquest, RED_CASTLE) == "grunt:16"
    assert refusal(conquest.order, RED_CASTLE, (3, 0)) == "The army is resting after its ransom."
    conquest.end_turn()
    assert not conquest.army_at(RED_CASTLE).resting
    conquest.end_turn()
    conquest.order(RED_CASTLE, (3, 0))
    assert roster(conquest, (3, 0)) == "grunt:33"


def test_a_ransomed_attacker_rests_for_what_is_left_of_this_turn_and_all_of_the_next():
    conquest = scene("1...2", {LEFT: "militia", RIGHT: "berserker"})
    fight(conquest, LEFT, RIGHT)
    settle(conquest, 10)
    for _ in range(2):
        assert (conquest.side, roster(conquest, (0, 0))) == (1, "militia:10")
        assert refusal(conquest.order, (0, 0), LEFT) == "The army is resting after its ransom."
        next_round(conquest)
    conquest.order((0, 0), LEFT)
    assert roster(conquest, LEFT) == "militia:20"


def ransomed_and_rested(**details):
    """Red's turn, with its ransomed army in the castle and the knights on 1,0."""
    conquest = red_beaten("goblin", picture="1..2/....", **details)
    settle(conquest, 1)
    conquest.end_turn()
    next_round(conquest)
    return conquest


def test_an_army_can_be_ransomed_only_once():
    conquest = ransomed_and_rested()
    conquest.order((3, 0), RIGHT)
    assert log(fight(conquest, RIGHT, LEFT))[-1] == "Red's army is lost: it has been ransomed once already"


@pytest.mark.parametrize(("mover", "host"), [((3, 0), (3, 1)), ((3, 1), (3, 0))])
def test_a_merged_army_has_been_ransomed_if_either_had(mover, host):
    conquest = ransomed_and_rested(others={(3, 1): "grunt"})
    assert [army.ransomed for army in conquest.armies if army.side == 2] == [True, False]
    conquest.order(mover, host)
    assert conquest.army_at(host).ransomed
