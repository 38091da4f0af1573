"""What sets the three generals apart. tests/benchmarks/conquest_balance.py measures how strong they are."""

import os
import subprocess
import sys
from itertools import product
from random import Random

import pytest

import game
from game.conquest import Conquest
from game.conquest.ai.position import Position
from game.conquest.ai.troops import Fighter, beats, clash, troop_of
from game.conquest.events import Hired
from game.conquest.land import Land
from game.conquest.steps import FAR
from tests.benchmarks.conquest_balance import PAIRINGS, new_game, play, wins_of
from tests.conquest.idling import IdleWatch
from tests.conquest.opponents import PLANS, idle, openings, play_against, rush
from tests.conquest.scenes import LIBRARY, RELEASED, fight, next_round, roster, scene
from tests.support.boards import log
from tests.support.plain_units import unit_type_from

GENERALS = ("easy", "normal", "hard")
BETTER = GENERALS[1:]


def on_map(picture, race, max_rounds=200):
    level = LIBRARY.level("two-castles", {"races": (race, race), "max_rounds": max_rounds})
    return Conquest(level.model_copy(update={"terrain": tuple(picture.split("/"))}), 1)


def random_picture(dice):
    width, height = dice.randint(2, 14), dice.randint(1, 6)
    cells = dice.choices(".^$", (10, dice.choice((0, 4, 9)), dice.choice((0, 1, 3))), k=width * height)
    for castle, place in zip("12", dice.sample(range(len(cells)), 2), strict=True):
        cells[place] = castle
    return "/".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


def hired(events):
    return [event.warrior.type for event in events if isinstance(event, Hired)]


@pytest.mark.parametrize("general", GENERALS)
@pytest.mark.parametrize("picture", ["1.......2/........./.........", "1...$...2", "12", "1.$2"])
def test_it_soon_beats_a_player_who_does_nothing(general, picture):
    for race, side in product(("humans", "elves", "orcs"), (1, 2)):
        conquest = on_map(picture, race)
        assert play_against(conquest, idle, 3 - side, general) == side
        assert conquest.round < 30


@pytest.mark.parametrize("seed", range(30))
def test_it_beats_a_player_who_does_nothing_on_any_map_where_that_can_be_done(seed):
    dice = Random(seed)
    picture, side, race = random_picture(dice), dice.choice((1, 2)), dice.choice(("elves", "orcs"))
    land = Land(tuple(picture.split("/")))
    steps = (land.flights_from if race == "elves" else land.steps_from)(land.castles[1])[land.castles[2]]
    for general, rounds in product(GENERALS, (min(steps, 20) + 2, 60)):
        winner = play_against(on_map(picture, race, rounds), idle, 3 - side, general)
        assert winner == (side if steps + 2 <= rounds else None), (picture, general, rounds)


@pytest.mark.parametrize("general", GENERALS)
def test_it_earns_the_gold_for_a_flier_when_only_one_can_win(general):
    dear = RELEASED.unit_types["griffin"].model_copy(update={"cost": 150})
    conquest = scene("$.1.^.2", races=("elves", "orcs"), types=[dear])
    assert play_against(conquest, idle, 2, general) == 1


@pytest.mark.parametrize("general", BETTER)
def test_it_hires_a_flier_for_fields_that_lie_behind_mountains(general):
    behind = on_map("$^1.........2", "elves").play_ai(general)
    at_hand = on_map("$.1.........2", "elves").play_ai(general)
    assert "griffin" in hired(behind) and "griffin" not in hired(at_hand)


def test_the_better_two_hire_for_the_foe():
    def hires(general, enemy):
        conquest = scene("1......2", {(3, 0): enemy}, gold=(200, 0), races=("elves", "orcs"))
        return hired(conquest.play_ai(general))

    assert hires("normal", "giant") == ["treant", "treant", "scout"]
    assert hires("normal", "berserker berserker berserker") == ["ranger"] * 5
    assert hires("easy", "giant") == hires("easy", "berserker berserker berserker")


def test_only_the_better_two_keep_away_from_what_the_enemys_gold_can_hire():
    def advances(general, gold):
        armies, owners = {(6, 0): "knight"}, {(0, 0): 1, (7, 0): 2}
        conquest = scene("$1.....$.2", armies, gold=(0, gold), owners=owners)
        conquest.play_ai(general)
        return conquest.army_at((7, 0)) is not None

    assert [advances(general, 400) for general in GENERALS] == [True, False, False]
    assert advances("normal", 0)


@pytest.mark.parametrize("general", BETTER)
def test_it_beats_a_rushing_giant(general):
    assert wins_of(rush("giant"), general, range(3), "orcs") == 0


@pytest.mark.parametrize("plan", PLANS)
def test_normal_beats_a_cheap_plan(plan):
    assert wins_of(PLANS[plan], "normal", range(3)) <= 1


def answer(general, beaten, gold, others=(), sums=()):
    """To the sums named, after Red's army has been beaten on the road."""
    armies = {(4, 0): "knight knight", (5, 0): beaten, **dict(others)}
    conquest = scene("1..........2", armies, gold=(0, gold))
    fight(conquest, (4, 0), (5, 0))
    for each in sums:
        conquest.offer_ransom(each)
    return log(conquest.play_ai(general))[0]


@pytest.mark.parametrize("general", BETTER)
def test_a_rich_loser_does_not_buy_back_weaklings_who_would_take_the_room_of_giants(general):
    assert answer(general, "goblin goblin goblin", 900) == "Red refuses a ransom"
    assert answer(general, "goblin goblin goblin", 40).startswith("Red offers")
    assert answer("easy", "goblin goblin goblin", 900).startswith("Red offers")


@pytest.mark.parametrize("general", BETTER)
def test_the_army_that_alone_can_save_a_castle_is_worth_all_the_gold(general):
    siege = {(8, 0): "knight"}
    assert answer(general, "giant", 60, siege, [60]) == "Green refuses a ransom"
    assert answer(general, "giant", 60, (), [60]).startswith("Red pays")
    assert answer("easy", "giant", 60, siege, [60]).startswith("Red pays")


@pytest.mark.parametrize("general", BETTER)
def test_it_keeps_its_gold_for_new_warriors_if_the_ransomed_would_have_no_time_to_heal(general):
    assert answer(general, "giant", 100, {(8, 0): "knight"}, [20, 35]).startswith("Red pays")
    assert not answer(general, "giant", 100, {(9, 0): "knight"}, [20, 35]).startswith("Red pays")


@pytest.mark.parametrize("seed", range(12))
def test_a_general_foresees_what_normal_makes_of_a_fight(seed):
    dice = Random(seed)
    green = " ".join(dice.choices(("militia", "archer", "swordsman"), k=dice.randint(3, 6)))
    red = " ".join(dice.choices(("goblin", "grunt", "berserker"), k=dice.randint(3, 6)))
    conquest = scene("1..2", {(1, 0): green, (2, 0): red}, gold=(0, 0))
    foreseen = clash(*(force.troop for force in Position(conquest.state, conquest.oracle).forces))
    conquest.order((1, 0), (2, 0))
    while conquest.phase == "battle":
        conquest.play_ai("normal")
    (left,) = Position(conquest.state, conquest.oracle).forces
    assert left.troop.fighters == foreseen[left.side - 1].fighters


def test_every_race_can_answer_every_opening_with_its_first_gold():
    def troops(race):
        kinds = {each: LIBRARY.unit_types[each] for each in LIBRARY.races[race].warriors}
        fighters = {key: Fighter.of(kind, kind.attack_damage, kind.max_health) for key, kind in kinds.items()}
        return [troop_of(tuple(map(fighters.get, party))) for party in openings(list(kinds.values()))]

    for ours, theirs in PAIRINGS:
        assert all(any(beats(troop, enemy) for troop in troops(ours)) for enemy in troops(theirs))


@pytest.mark.parametrize("warrior", ["militia", "goblin"])
def test_it_does_not_count_on_the_enemy_to_make_way_for_a_new_army(warrior):
    """On this map its two armies stray far, and a rusher who hired again would destroy one of them."""
    race = {"militia": "humans", "goblin": "orcs"}[warrior]
    assert wins_of(rush(warrior), "normal", [59], race) == 0


def test_a_general_foresees_a_fight_without_dice():
    conquest = scene("1..2", {(1, 0): "knight archer", (2, 0): "berserker"}, gold=(0, 0))
    ours, theirs = clash(*(force.troop for force in Position(conquest.state, conquest.oracle).forces))
    assert [each.health // 100 for each in ours.fighters] == [70, 3]
    assert not theirs.fighters


def test_a_warriors_own_rules_count_as_strength():
    rules = {"actions": {"blast": {"do": [{"damage": 60}]}}}
    mage = unit_type_from(rules, RELEASED, like=RELEASED.unit_types["militia"])
    armies = {(4, 0): "militia", (5, 0): "berserker"}
    for types, phase in (((), "map"), ([mage], "battle")):
        conquest = scene("1........2", armies, gold=(0, 0), types=types)
        conquest.play_ai("easy")
        assert conquest.phase == phase


def test_the_weaker_of_two_armies_that_meet_in_a_pass_gives_way():
    armies = {(6, 0): "knight knight knight knight knight knight", (7, 0): "militia"}
    conquest = scene("1..............2", armies, gold=(300, 200))
    assert play_against(conquest, idle, 2, "normal") == 1
    assert conquest.round < 25


@pytest.mark.parametrize("number", range(3))
def test_a_game_between_generals_is_decided_without_idling(number):
    conquest = new_game(number, PAIRINGS[number + 1])
    assert 1 not in play(conquest, ("normal", "easy"))
    assert conquest.winner


@pytest.mark.parametrize("general", BETTER)
def test_it_does_not_stand_for_ever_before_a_stronger_enemy(general):
    armies = {
        (6, 0): "knight knight knight knight knight militia",
        (9, 0): "giant giant giant giant giant giant",
    }
    conquest, watch = scene("1...............2", armies, gold=(0, 0)), IdleWatch()
    next_round(conquest)
    while conquest.round < 12 and not conquest.over:
        is_idler = (conquest.side, conquest.phase) == (2, "map")
        events = conquest.end_turn() if is_idler else conquest.play_ai(general)
        watch.see(conquest.state, events)
    assert [side for side, _ in watch.lapses] == [2]


@pytest.mark.parametrize("general", BETTER)
def test_it_leaves_a_dead_end_over_ground_that_it_has_just_trodden(general):
    armies = {(0, 0): "knight", (3, 0): "giant giant giant"}
    conquest, watch = scene(".....2/^^^^^./1.....", armies, gold=(0, 0)), IdleWatch()
    watch.see(conquest.state, conquest.end_turn() + conquest.end_turn())
    for here, there in [((0, 0), (1, 0)), ((1, 0), (0, 0))]:
        watch.see(conquest.state, conquest.order(here, there) + conquest.end_turn() + conquest.end_turn())
    while conquest.round < 7 and conquest.state.armies_of(1):
        is_idler = (conquest.side, conquest.phase) == (2, "map")
        watch.see(conquest.state, conquest.end_turn() if is_idler else conquest.play_ai(general))
    assert 1 not in dict(watch.lapses)


def test_pacing_to_and_fro_counts_as_idling():
    conquest, watch = scene("1..........2", {(5, 0): "knight"}), IdleWatch()
    for here, there in [((5, 0), (6, 0)), ((6, 0), (5, 0))] * 3:
        events = conquest.order(here, there) + conquest.end_turn() + conquest.end_turn()
        watch.see(conquest.state, events)
    assert watch.lapses[0][0] == 1 and roster(conquest, (5, 0)) == "knight:70"


@pytest.mark.parametrize("seed", range(10))
def test_the_engines_flood_counts_steps_as_a_plain_search_does(seed):
    land = Land(tuple(random_picture(Random(seed)).split("/")))
    steps, queue = {land.castles[1]: 0}, [land.castles[1]]
    for pos in queue:
        for near in land.neighbours(pos):
            if near not in steps and land.kind(near) != "mountain":
                steps[near] = steps[pos] + 1
                queue.append(near)
    flooded = land.steps_from(land.castles[1])
    land.steps_from(land.castles[2])  # a later flood leaves it alone
    assert {pos: flooded[pos] for pos in land.cells()} == {pos: steps.get(pos, FAR) for pos in land.cells()}


def test_play_depends_on_neither_the_process_nor_what_was_thought_before():
    script = (
        "import game\nconquest = game.open_level('golden-valley', seed=5)\n"
        "while conquest.round < 12: conquest.play_ai(('hard', 'normal')[conquest.side - 1])\n"
        "print(conquest.digest())"
    )
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    conquest = game.open_level("golden-valley", seed=5)
    while conquest.round < 12:
        conquest.clone(seed=1).play_ai("normal")
        conquest.play_ai(("hard", "normal")[conquest.side - 1])
    assert conquest.digest() == elsewhere.decode().strip()
