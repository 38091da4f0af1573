from game.conquest.adviser import Adviser, Capture, Income
from tests.conquest.scenes import fight, next_round, scene
from tests.support.boards import log


def offers(actions):
    return [(str(action.label), action.refusal and str(action.refusal)) for action in actions]


def test_every_cell_has_a_title_and_its_rule():
    adviser = Adviser(scene("1.^$$2", owners={(4, 0): 2}))
    reports = [adviser.report((x, 0)) for x in range(6)]
    titles = ["Green's castle", "Open ground", "Mountain", "Field", "Red's field", "Red's castle"]
    assert [str(report.title) for report in reports] == titles
    assert "3 turns" in str(reports[3].description) and "30 gold" in str(reports[3].description)


def test_ones_own_castle_offers_each_warrior_and_says_which_are_too_dear():
    conquest = scene("1..2", gold=(50, 50))
    hirings = Adviser(conquest).report((0, 0)).hirings
    assert offers(hirings) == [
        ("Hire Militia", None), ("Hire Archer", None), ("Hire Swordsman", None),
        ("Hire Knight", "Knight costs 90 gold, and Green has 50."),
    ]  # fmt: skip
    assert log(conquest.apply(hirings[1].order)) == ["Green hires Archer for 35 gold and founds an army"]
    assert Adviser(conquest).report((3, 0)).hirings == ()


def test_a_cell_offers_what_each_army_could_do_there():
    conquest = scene("1...2/..^..", {(0, 0): "archer", (1, 0): "knight", (2, 0): "grunt"})
    adviser = Adviser(conquest)
    assert offers(adviser.report((1, 0)).commands) == [("Merge from 0,0", None)]
    assert offers(adviser.report((0, 1)).commands) == [
        ("Move here from 0,0", None),
        ("Move here from 1,0", None),
    ]
    assert offers(adviser.report((2, 0)).commands) == [
        ("Attack from 0,0", "An army attacks only one cell away."), ("Attack from 1,0", None),
    ]  # fmt: skip
    knight = conquest.army_at((1, 0))
    assert (adviser.steps(knight), adviser.targets(knight)) == ({(0, 0), (0, 1), (1, 1)}, {(2, 0)})


def test_an_army_is_ready_while_it_can_move_or_attack():
    conquest = scene("1....2/......", {(0, 0): "archer", (1, 0): "knight", (3, 0): "grunt"})
    conquest.order((0, 0), (0, 1))
    conquest.order((1, 0), (2, 0))
    assert [army.pos for army in Adviser(conquest).ready_armies()] == [(2, 0)]


def test_captures_count_down():
    conquest = scene("1$.2", {(1, 0): "archer", (0, 0): "grunt"})
    adviser = Adviser(conquest)
    assert adviser.captures() == [Capture((1, 0), 1, 3), Capture((0, 0), 2, 2)]
    next_round(conquest)
    assert str(adviser.report((0, 0)).capture.message()) == "Red captures it in 1 turn."
    assert adviser.report((2, 0)).capture is None


def test_income_comes_when_the_adviser_says():
    conquest = scene("1$$$2", owners={(1, 0): 1, (2, 0): 1, (3, 0): 2})
    adviser, told = Adviser(conquest), []
    assert (adviser.income(1), adviser.income(2)) == (Income(2, 60, 2), Income(1, 30, 2))
    for _ in range(6):
        conquest.end_turn()
        told.append((adviser.income(1).next_round, adviser.income(2).next_round))
    assert told == [(2, 2), (4, 2), (4, 4), (4, 4), (4, 4), (6, 4)]


def test_odds_count_the_first_blow_and_change_nothing():
    conquest = scene("1..2", {(1, 0): "archer:10", (2, 0): "berserker:10"})
    (archer, berserker), digest = conquest.armies, conquest.digest()
    adviser = Adviser(conquest)
    assert (adviser.win_chance(archer, berserker), adviser.win_chance(berserker, archer)) == (1, 1)
    assert conquest.digest() == digest


def test_odds_do_not_count_on_an_enemy_who_wastes_its_blows():
    conquest = scene("1..2", {(1, 0): "archer archer", (2, 0): "goblin goblin goblin"})
    assert Adviser(conquest).win_chance(*conquest.armies) == 0


def test_a_ransom_comes_with_a_suggestion_and_the_place_to_flee_to():
    conquest = scene("1...2", {(1, 0): "knight", (2, 0): "berserker"}, gold=(0, 20))
    adviser = Adviser(conquest)
    assert (adviser.suggested_ransom(), adviser.refuge()) == (None, None)
    fight(conquest, (1, 0), (2, 0))
    assert (adviser.turn, conquest.side, adviser.suggested_ransom(), adviser.refuge()) == (1, 2, 20, (4, 0))
    assert adviser.offer_refusal(20) is None and "1 to 20" in str(adviser.offer_refusal(21))
