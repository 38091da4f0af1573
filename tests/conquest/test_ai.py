import pytest

import game
from game.battle.bridge.players import AI_PLAYERS
from game.conquest.events import Hired
from tests.conquest.scenes import fight, next_round, scene
from tests.support.boards import log, picture_of, play_out, refusal

LEFT, RIGHT = (4, 0), (5, 0)
ROAD = "1........2"


def play_rounds(conquest, rounds, general="easy"):
    """The AI plays Green, and Red does nothing."""
    while conquest.round <= rounds and not conquest.over:
        conquest.end_turn() if (conquest.side, conquest.phase) == (2, "map") else conquest.play_ai(general)
    return conquest


def test_it_hires_two_armies_and_takes_fields():
    conquest = play_rounds(game.open_level("two-castles"), 5, "normal")
    assert len(conquest.armies) == 2
    assert [conquest.cell(pos).owner for pos in [(0, 5), (2, 7)]] == [1, 1]


@pytest.mark.parametrize(("green", "phase"), [("knight", "battle"), ("militia", "map")])
def test_it_attacks_when_it_expects_to_win(green, phase):
    conquest = scene(ROAD, {LEFT: green, RIGHT: "berserker"}, gold=(0, 0))
    conquest.play_ai()
    assert conquest.phase == phase


def test_it_leaves_a_field_to_guard_its_castle():
    quiet = scene("1.$.........2", {(2, 0): "knight", (12, 0): "giant"}, gold=(0, 0))
    raided = scene("1.$.........2/.............", {(2, 0): "knight", (3, 1): "giant"}, gold=(0, 0))
    quiet.play_ai()
    raided.play_ai()
    assert (quiet.armies[0].pos, raided.armies[0].pos[0]) == ((2, 0), 1)


def test_it_attacks_an_enemy_on_its_castle_whatever_the_odds():
    conquest = scene(ROAD, {(1, 0): "militia", (0, 0): "giant"}, gold=(0, 0))
    assert log(conquest.play_ai()) == ["Green's army on 1,0 attacks Red's on 0,0"]


def test_it_flies_over_mountains():
    conquest = scene("1.^^.2", {(0, 0): "griffin"}, gold=(0, 0), races=("elves", "orcs"))
    assert play_rounds(conquest, 7).winner == 1


def test_it_walks_round_its_own_army():
    conquest = scene("1.$$^2/..^.^^/^.^.^^/^^.^^^", {(2, 0): "militia", (1, 1): "knight"}, gold=(0, 0))
    next_round(conquest)
    assert picture_of(play_rounds(conquest, 3)) == "1.G$^2/..^.^^/^.^.^^/^^G^^^"


@pytest.mark.parametrize("picture", ["12", "1^2", "1^$^2/^^^^^"])
@pytest.mark.parametrize("races", [("humans", "orcs"), ("elves", "elves")])
def test_it_copes_with_odd_maps(picture, races):
    assert play_out(scene(picture, races=races, options={"max_rounds": 12})).round <= 12


def beaten_berserkers(gold):
    """They cost 100 to hire."""
    conquest = scene(ROAD, {LEFT: "knight knight", RIGHT: "berserker berserker"}, gold=(0, gold))
    fight(conquest, LEFT, RIGHT)
    return conquest


@pytest.mark.parametrize(
    ("sums", "answer"),
    [
        ((50,), "Red pays Green 50 gold"),
        ((49,), "Green asks for 62 gold"),
        ((1, 50), "Red pays Green 50 gold"),
        ((1, 51), "Red offers 50 gold"),
        ((1, 99, 49), "Green asks for 50 gold"),
        ((1, 99, 1, 99, 1, 51), "Red refuses a ransom"),
    ],
)
def test_easy_holds_half_an_armys_hiring_cost_a_fair_ransom(sums, answer):
    conquest = beaten_berserkers(200)
    for gold in sums:
        conquest.offer_ransom(gold)
    assert log(conquest.play_ai())[0].startswith(answer)


def test_easy_offers_no_more_than_it_has_and_takes_no_less_than_is_fair():
    conquest = beaten_berserkers(30)
    assert log(conquest.play_ai() + conquest.play_ai())[:2] == [
        "Red offers 30 gold",
        "Green refuses a ransom",
    ]


@pytest.mark.parametrize("player", AI_PLAYERS)
def test_each_step_is_one_sides_decisions_in_one_phase(player):
    conquest = scene(ROAD, {LEFT: "knight", RIGHT: "berserker"})
    phases = set()
    while not conquest.over:
        before, steps = (conquest.side, conquest.phase), len(conquest.history.steps)
        phases.add(conquest.phase)
        assert conquest.play_ai(player)
        assert len(conquest.history.steps) == steps + 1
        assert conquest.over or (conquest.side, conquest.phase) != before
    assert phases == {"map", "battle", "ransom"}


def test_thinking_changes_nothing_until_it_ends_and_may_be_dropped():
    conquest, straight = scene("1$..$2/..$$..", seed=3), scene("1$..$2/..$$..", seed=3)
    while not conquest.over:
        digest, dropped = conquest.digest(), conquest.think("easy")
        next(dropped)
        for _ in conquest.think("easy"):
            assert conquest.digest() == digest
        assert conquest.history.steps[-1].events == tuple(straight.play_ai())


def test_a_thought_overtaken_by_an_order_is_refused():
    conquest = game.open_level("two-castles")
    thinking = conquest.think("easy")
    next(thinking)
    conquest.hire("knight")
    with pytest.raises(game.IllegalOrder, match="has changed"):
        list(thinking)
    assert [type(event) for event in conquest.events] == [Hired]
    assert "10" in refusal(conquest.hire, "militia")


def test_an_unknown_ai_is_refused():
    with pytest.raises(ValueError, match='no AI called "eazy"'):
        game.open_level("two-castles").play_ai("eazy")


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    stories = [log(play_out(game.open_level("two-castles", seed=seed)).events) for seed in (1, 1, 2)]
    assert stories[0] == stories[1] != stories[2]
