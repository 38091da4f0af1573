"""Whatever the line-up, the abilities and the turn order, a battle ends and stays within its bounds."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from game import Battle, IllegalOrder
from game.battle.advice.adviser import Adviser
from game.battle.events import Healed, Resurrected, Struck
from tests.support.random_boards import ability_levels, examples, tiles

DICE = st.randoms(use_true_random=True)


def assert_within_bounds(battle):
    everyone = battle.units + battle.fallen
    assert len(everyone) == len(battle.level.placements)
    assert len({unit.pos for unit in battle.units}) == len(battle.units)
    assert all(battle.unit_at(unit.pos) == unit for unit in battle.units)
    for unit in everyone:
        kind = battle.level.unit_types[unit.type]
        shoot, magic = kind.abilities.get("shoot"), kind.abilities.get("magic")
        assert 0 <= unit.health <= kind.max_health
        assert 0 <= unit.mp <= kind.movement_speed
        assert 0 <= unit.arrows <= (shoot.parameters["arrows"] if shoot else 0)
        assert 0 <= unit.mana <= (magic.parameters["mana"] if magic else 0)
        assert battle.level.terrain[unit.pos[1]][unit.pos[0]] == "."


def assert_ended_rightly(battle):
    sides = {unit.side for unit in battle.units}
    assert sides == ({battle.winner} if battle.winner else {1, 2})
    assert battle.winner or battle.round == battle.level.options.max_rounds
    healths = {
        event.target.id: event.health
        for event in battle.events
        if isinstance(event, Struck | Healed | Resurrected)
    }
    assert healths == {number: battle.unit(number).health for number in healths}


def most_turns(level):
    return level.options.max_rounds * len(level.placements)


@examples(150)
@given(ability_levels(), st.integers(0, 99))
def test_the_scripts_play_any_battle_to_its_end(level, seed):
    battle = Battle(level, seed)
    for _ in range(most_turns(level)):
        if not battle.over:
            battle.play_ai("easy")
            assert_within_bounds(battle)
    assert battle.over
    assert_ended_rightly(battle)


def use_an_offer(battle, unit, dice):
    """What the action bar offers is accepted, and does what its forecast said."""
    adviser = Adviser(battle)
    if offers := [offer for offer in adviser.offers(unit) if offer.refusal is None]:
        offer = dice.choice(offers)
        target = dice.choice(offer.targets).id if offer.targets else None
        plan = battle.plan_act(unit.pos, offer.action, target)
        forecasts = {
            each.target.id: each for each in adviser.forecasts(unit, plan) if each.sort in ("damage", "heal")
        }
        for event in battle.act(unit.pos, offer.action, target):
            if isinstance(event, Healed) or (isinstance(event, Struck) and not event.stray):
                forecast = forecasts[event.target.id]
                amount = event.amount if isinstance(event, Healed) else event.damage
                assert forecast.least <= amount <= forecast.most
                assert forecast.kill_chance < 1 if event.health else forecast.kill_chance > 0


@examples(100)
@given(ability_levels(), DICE)
def test_so_does_any_run_of_clicks_with_the_ai_stepping_in(level, dice):
    battle = Battle(level, 1)
    while not battle.over:
        ready, luck = Adviser(battle).ready_units(), dice.random()
        if not ready or luck < 0.1:
            battle.end_turn()
        elif luck < 0.2:
            battle.play_ai("easy")
        elif luck < 0.5:
            with suppress(IllegalOrder):
                battle.order(dice.choice(ready).pos, dice.choice(tiles(level)))
        else:
            use_an_offer(battle, dice.choice(ready), dice)
        assert_within_bounds(battle)
    assert_ended_rightly(battle)
