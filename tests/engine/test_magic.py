"""The ability magic: heal, smite, resurrect and meditate."""

import pytest

from game.battle.advice.adviser import Adviser
from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit, story
from tests.support.boards import picture_of, refusal, unit_type

MONK = (0, 0)


@pytest.mark.parametrize(("health", "critical", "healed"), [(10, 0, 60), (10, 100, 110), (190, 0, 200)])
def test_a_heal_gives_attack_damage_at_any_distance_for_no_mana(health, critical, healed):
    battle = arena("O*.......Ad", luckless("O", critical_chance=critical), dummy())
    set_unit(battle, (9, 0), health=health)
    battle.order(MONK, (9, 0))
    assert (battle.unit_at((9, 0)).health, battle.unit_at(MONK).mana) == (healed, 120)


def test_a_caster_heals_itself_even_with_no_mana_and_does_not_meditate_too():
    battle = arena("O.d", dummy())
    set_unit(battle, MONK, health=1, mana=0)
    assert story(battle.order(MONK, MONK)) == ["Monk heals itself by 50"]


def test_the_unhurt_and_the_enemy_are_not_healed():
    battle = arena("OAd", dummy())
    assert refusal(battle.order, MONK, (1, 0)) == "Apprentice is at full health."
    assert refusal(battle.act, MONK, "heal", 2) == "That needs a living ally as its target."


def test_a_smite_costs_half_the_mana_and_ignores_distance_armour_and_evasion():
    battle = arena("O*.......dd", dummy(armor=90, evasion=100))
    assert story(battle.order(MONK, (9, 0))) == ["Monk smites Dummy for 50"]
    assert battle.unit_at(MONK).mana == 60


def test_a_smite_passes_a_shield_and_invisibility():
    events = pass_until(arena("W.pg"), MONK).act(MONK, "smite")
    assert story(events)[:2] == ["Sorcerer smites Pikeman for 50", "Sorcerer smites Rogue for 50"]


def test_a_smite_of_all_hits_every_enemy_in_full_on_one_roll():
    def healths(seed):
        battle = arena("WAaaa", luckless("W", critical_chance=50), seed=seed)
        battle.order(MONK, (3, 0))
        assert battle.unit_at(MONK).mana == 60
        return tuple(unit.health for unit in battle.units[1:])

    assert set(map(healths, range(20))) == {(200, 150, 150, 150), (200, 100, 100, 100)}


def test_short_of_mana_it_cannot_smite_but_can_strike():
    battle = arena("Od", dummy(armor=50))
    set_unit(battle, MONK, mana=59)
    assert refusal(battle.act, MONK, "smite", 1) == "Monk does not have enough mana."
    assert story(battle.order(MONK, (1, 0))) == ["Monk hits Dummy for 25: 50, armour 50%"]


@pytest.mark.parametrize(("before", "after"), [(0, 60), (100, 120), (120, 120)])
@pytest.mark.parametrize(
    "turn",
    [
        lambda battle: battle.end_turn(),
        lambda battle: battle.act(MONK, "meditate"),
        lambda battle: battle.order(MONK, (1, 0)) and battle.active.side == 1 and battle.end_turn(),
    ],
    ids=["passing", "meditating", "stepping"],
)
def test_a_turn_with_no_other_action_regains_60_mana_up_to_the_maximum(turn, before, after):
    battle = arena("O..d", dummy())
    set_unit(battle, MONK, mana=before)
    turn(battle)
    assert (battle.unit(0).mana, battle.side) == (after, 2)


def after_the_pikeman_fell(picture, *types):
    """The sniper has shot unit 1, and it is the next unit's turn."""
    battle = arena(picture, *types)
    set_unit(battle, battle.unit(1).pos, health=1)
    battle.order(battle.active.pos, battle.unit(1).pos)
    return battle


def test_the_fallen_return_where_they_fell_with_half_their_health_for_all_the_mana():
    battle = after_the_pikeman_fell("O*.P...s")
    assert story(battle.act(MONK, "resurrect", 1)) == ["Monk resurrects Pikeman on 3,0 with 150 health"]
    assert (battle.unit_at(MONK).mana, battle.fallen) == (0, [])


def test_the_risen_act_from_the_next_round_even_if_their_turn_was_still_to_come():
    battle = after_the_pikeman_fell("O.P...s", luckless("P", initiative=5))
    battle.act(MONK, "resurrect", 1)
    assert battle.round == 2
    assert pass_until(battle, (2, 0)).round == 2


def test_a_resurrection_needs_full_mana_and_a_fallen_ally():
    battle = after_the_pikeman_fell("O.P...s")
    assert refusal(battle.act, MONK, "resurrect", 0) == "That needs a fallen ally as its target."
    set_unit(battle, MONK, mana=119)
    assert refusal(battle.act, MONK, "resurrect", 1) == "Monk does not have enough mana."


def test_the_fallen_block_nothing_and_return_on_the_nearest_free_tile():
    battle = after_the_pikeman_fell("O.*Pg.s")
    battle.order((4, 0), (3, 0))
    pass_until(battle, MONK).act(MONK, "resurrect", 1)
    assert picture_of(battle) == "O.*gP.s"


def test_with_no_free_tile_the_mana_is_kept():
    # Walking frees as many tiles as it takes, so the sniper is put into the closed room from outside.
    battle = after_the_pikeman_fell("O*P*s")
    state = battle.engine.state
    state.place(state.units[2], state.board.tile(2, 0))
    assert refusal(battle.act, MONK, "resurrect", 1) == "There is no free tile for Pikeman to return to."
    assert battle.unit_at(MONK).mana == 120


def test_the_action_bar_offers_all_that_a_unit_can_do_and_says_why_not():
    battle = after_the_pikeman_fell("O.P...s")
    offers = Adviser(battle).offers(battle.active)
    assert {
        each.action: str(each.refusal) if each.refusal else [unit.name for unit in each.targets]
        for each in offers
    } == {
        "strike": "No enemy is in range.",
        "smite": ["Sniper"],
        "heal": "Nobody is wounded.",
        "resurrect": ["Pikeman"],
        "meditate": [],
    }
    assert [each.action for each in Adviser(battle).offers(battle.unit(1))] == ["strike", "defend"]


@pytest.mark.parametrize("turn_order", ["sides", "alternate", "initiative"])
@pytest.mark.parametrize(
    "play", [lambda b: b.order((0, 0), (1, 0)), lambda b: b.play_ai()], ids=["hand", "ai"]
)
def test_a_tank_with_magic_heals_in_any_turn_order(turn_order, play):
    tank = unit_type("T", like="T", abilities={"magic": {"mana": 10}})
    battle = arena("TM*m", tank, turn_order=turn_order, move_after_attack=True)
    set_unit(battle, (1, 0), health=4)
    assert "Tank heals Melee by 5" in story(play(battle))
    assert battle.unit_at((1, 0)).health == 9
