import pytest

import game
from game.battle.events import Struck
from game.conquest.fights import MAX_FIGHT_ROUNDS
from tests.conquest.scenes import fight, next_round, roster, scene, strike
from tests.support.boards import log, picture_of, refusal

LEFT, RIGHT = (1, 0), (2, 0)


def facing(green, red, **details):
    return scene("1...2", {LEFT: green, RIGHT: red}, **{"gold": (0, 0), **details})


def test_a_battle_tells_its_story_and_the_winner_stays_where_it_is_with_its_wounds():
    conquest = facing("swordsman", "goblin")
    assert log(fight(conquest, LEFT, RIGHT)) == [
        "Green's army on 1,0 attacks Red's on 2,0",
        "Swordsman hits Goblin for 11",
        "Goblin hits Swordsman for 7",
        "Swordsman hits Goblin for 11",
        "Goblin dies",
        "Green wins the battle with 1 warrior left",
        "Red's army is lost: there is no gold for a ransom",
    ]
    assert (conquest.phase, conquest.side, conquest.battle, conquest.over) == ("map", 1, None, False)
    next_round(conquest, 2)
    assert (picture_of(conquest), roster(conquest, LEFT)) == ("1G..2", "swordsman:38")


def test_an_army_attacks_one_cell_away_before_or_after_moving():
    before = facing("knight", "goblin")
    fight(before, LEFT, RIGHT)
    before.order(LEFT, RIGHT)
    after = scene("1...2/.....", {(0, 1): "knight", RIGHT: "goblin"}, gold=(0, 0))
    assert refusal(after.order, (0, 1), RIGHT) == "An army attacks only one cell away."
    after.order((0, 1), (1, 1))
    fight(after, (1, 1), RIGHT)
    assert (picture_of(before), picture_of(after)) == ("1.G.2", "1...2/.G...")


def test_an_army_attacks_at_most_once_a_turn():
    conquest = scene("1...2/.....", {LEFT: "knight", RIGHT: "goblin", (2, 1): "goblin"}, gold=(0, 0))
    fight(conquest, LEFT, RIGHT)
    assert refusal(conquest.order, LEFT, (2, 1)) == "The army has already fought this turn."
    conquest.end_turn()
    assert log(conquest.order((2, 1), LEFT)) == ["Red's army on 2,1 attacks Green's on 1,0"]


def test_a_battle_is_one_against_one_and_the_defender_too_fights_once_a_turn():
    conquest = scene("1...2/.....", {LEFT: "militia", (1, 1): "knight", RIGHT: "berserker"}, gold=(0, 0))
    assert not any("Knight" in line for line in log(fight(conquest, LEFT, RIGHT)))
    assert refusal(conquest.order, (1, 1), RIGHT) == "That army has already fought this turn."


def test_the_armies_face_each_other_and_nobody_moves():
    conquest = facing("knight archer", "giant grunt goblin:4 berserker")
    conquest.order(LEFT, RIGHT)
    assert picture_of(conquest.battle) == ".gggb./....../....../..KA.."
    assert [unit.health for unit in conquest.battle.units] == [85, 33, 4, 30, 70, 20]
    assert refusal(conquest.order, (2, 3), (2, 2))


@pytest.mark.parametrize(
    ("attacker", "order"),
    [
        (1, "Militia Grunt Knight Goblin Archer Swordsman"),
        (2, "Grunt Militia Goblin Knight Archer Swordsman"),
    ],
)
def test_warriors_alternate_in_hiring_order_with_the_attacker_first_in_each_round(attacker, order):
    sturdy = {"unit.grunt.max_health": 999, "unit.militia.max_health": 999}
    conquest = facing("militia knight archer swordsman", "grunt goblin", options=sturdy)
    if attacker == 2:
        conquest.end_turn()
    conquest.order(*(LEFT, RIGHT)[:: 1 if attacker == 1 else -1])
    strikers = []
    for _ in range(18):
        assert conquest.side == conquest.battle.active.side
        strikers.append(strike(conquest)[0].unit.name)
    assert strikers == order.split() * 3


def test_a_fallen_warriors_turn_goes_to_the_next_of_its_army():
    conquest = facing("knight archer", "goblin grunt")
    conquest.order(LEFT, RIGHT)
    assert [strike(conquest)[0].unit.name for _ in range(4)] == ["Knight", "Grunt", "Archer", "Knight"]


def test_each_warrior_strikes_the_enemy_of_its_players_choice_for_its_strength():
    conquest = facing("archer", "goblin grunt berserker")
    conquest.order(LEFT, RIGHT)
    assert log(strike(conquest, 2)) == ["Archer hits Berserker for 12"]
    assert roster(conquest, RIGHT) == "goblin:15 grunt:33 berserker:18"


def test_a_battle_must_be_fought_out_by_the_warrior_on_turn():
    conquest = facing("knight archer", "grunt", gold=(100, 100))
    conquest.order(LEFT, RIGHT)
    assert (
        refusal(conquest.end_turn)
        == refusal(conquest.hire, "archer")
        == "The battle must be fought out first."
    )
    assert refusal(conquest.offer_ransom, 5) == "There is no ransom going on."
    assert refusal(conquest.order, (3, 3), (2, 0)) == "Another unit has to finish its turn first."
    assert refusal(conquest.order, (2, 3), (3, 3))


def first_blow_of_the_giant(company, seed, **details):
    conquest = facing("knight", f"giant {company}", seed=seed, **details)
    conquest.end_turn()
    conquest.order(RIGHT, LEFT)
    return strike(conquest)[0]


def test_a_quarter_of_a_giants_blows_land_on_a_random_other_warrior_of_its_own():
    blows = [first_blow_of_the_giant("grunt berserker", seed) for seed in range(300)]
    strays = [blow for blow in blows if blow.stray]
    assert 0.18 < len(strays) / len(blows) < 0.32
    assert set(log(strays)) == {
        f"Giant hits its own {name} by mistake for 26" for name in ("Grunt", "Berserker")
    }


def test_a_lone_warrior_never_strays():
    blow = first_blow_of_the_giant("", 1, options={"unit.giant.pi_factor": 100})
    assert str(blow) == "Giant hits Knight for 26"


def test_undo_does_not_roll_the_dice_again():
    conquest = facing("knight knight knight", "giant giant giant")
    story = log(fight(conquest, LEFT, RIGHT))
    assert any("by mistake" in line for line in story)
    while conquest.undo():
        pass
    assert log(fight(conquest, LEFT, RIGHT)) == story


@pytest.mark.parametrize("handed", [1, 2])
def test_either_player_can_hand_their_side_to_the_ai(handed):
    conquest = facing("knight archer", "grunt grunt")
    conquest.order(LEFT, RIGHT)
    by_ai = []
    while conquest.phase == "battle":
        if conquest.side == handed:
            by_ai += conquest.play_ai("easy")
        else:
            strike(conquest)
    assert {event.unit.side for event in by_ai if isinstance(event, Struck)} == {handed}
    assert (conquest.side, picture_of(conquest)) == (1, "1G..2")


def test_a_mods_speed_range_and_initiative_do_not_count():
    changes = {"unit.grunt.initiative": 0, "unit.knight.movement_speed": 50, "unit.knight.attack_range": 0}
    plain, changed = facing("knight", "grunt"), facing("knight", "grunt", options=changes)
    assert log(fight(changed, LEFT, RIGHT)) == log(fight(plain, LEFT, RIGHT))


def test_warriors_who_can_do_no_harm_part_at_once():
    conquest = facing(
        "knight", "grunt", options={"unit.knight.attack_damage": 0, "unit.grunt.attack_damage": 0}
    )
    assert log(conquest.order(LEFT, RIGHT))[1:] == [
        "Neither army can beat the other: the battle is broken off"
    ]
    assert (conquest.phase, picture_of(conquest), conquest.over) == ("map", "1GR.2", False)


def test_a_battle_that_drags_on_is_broken_off_and_the_wounds_last():
    conquest = facing(
        "knight", "grunt", options={"unit.knight.attack_damage": 0, "unit.knight.max_health": 9000}
    )
    assert log(fight(conquest, LEFT, RIGHT))[-1].endswith("the battle is broken off")
    assert (roster(conquest, LEFT), conquest.over) == (f"knight:{9000 - 8 * MAX_FIGHT_ROUNDS}", False)


def test_the_battle_to_look_at_follows_the_fight_to_its_end_and_takes_no_orders():
    conquest = facing("knight", "grunt")
    conquest.order(LEFT, RIGHT)
    watched, digest = conquest.battle, conquest.digest()
    for call in [(watched.order, (2, 3), (2, 0)), (watched.end_turn,), (watched.resign,), (watched.play_ai,)]:
        assert "only for looking at" in refusal(*call)
    assert log(watched.clone().order((2, 3), (2, 0)))[0] == "Knight hits Grunt for 18"
    assert (conquest.digest(), watched.undo(), watched.unit(0).health) == (digest, False, 33)
    strike(conquest)
    assert (conquest.battle is watched, watched.unit(0).health) == (True, 15)
    conquest.undo()
    assert watched.unit(0).health == 33
    while conquest.battle:
        strike(conquest)
    assert (watched.over, watched.winner) == (True, 1)


def test_a_mods_warrior_keeps_its_abilities_and_may_pass_to_use_them(mod):
    mod.race("guards", pavise=10)
    mod.write(
        "unittypes/guards/pavise.toml",
        "cost = 10\nmax_health = 50\nattack_damage = 10\narmor = 25\n[abilities.shield]",
    )
    path = mod.write("levels/tiny.toml", "mode = 'conquest'\nraces = ['guards', 'guards']\nmap = '12'")
    conquest = game.open_level(path, mods=[mod.folder])
    conquest.hire("pavise")
    conquest.end_turn()
    conquest.hire("pavise")
    conquest.order((1, 0), (0, 0))
    assert log(conquest.end_turn()) == ["Pavise raises its shield"]
    assert strike(conquest)[0].damage == 5
