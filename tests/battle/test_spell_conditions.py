"""The monk and the sorcerer smite and resurrect on conditions, which plain magic does not have."""

import pytest

from game import open_level
from game.battle.orders import Act
from tests.content.mod_folder import DRAGON
from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit
from tests.support.boards import refusal

CASTER = (0, 0)
casters = pytest.mark.parametrize(("letter", "name"), [("O", "Monk"), ("W", "Sorcerer")])


def spells(battle):
    return {order.action for order in battle.legal_orders() if isinstance(order, Act)}


def after_losing(picture, *doomed):
    """The caster's turn, after the enemy has killed the units in these columns."""
    slayer = dummy(attack_damage=1000, attack_range=100, initiative=0)
    battle = arena(picture, slayer, luckless("Z", like="P", movement_speed=0), shoot_over_units=True)
    for x in doomed:
        pass_until(battle, (picture.index("d"), 0)).order(battle.active.pos, (x, 0))
    return pass_until(battle, CASTER)


@casters
@pytest.mark.parametrize(("wounded", "health"), [(CASTER, 99), ((1, 0), 199)], ids=["itself", "an ally"])
def test_one_missing_point_of_health_forbids_a_smite(letter, name, wounded, health):
    battle = arena(f"{letter}A..d", dummy())
    set_unit(battle, wounded, health=health)
    assert "smite" not in spells(battle)
    reason = refusal(battle.act, CASTER, "smite", 2)
    assert reason == f"{name} smites only while nobody on its side is wounded."


@casters
def test_neither_the_fallen_nor_a_wounded_enemy_forbids_a_smite(letter, name):
    battle = after_losing(f"{letter}A..d", 1)
    set_unit(battle, (4, 0), health=1)
    assert "smite" in spells(battle)


@casters
@pytest.mark.parametrize(
    ("allies", "doomed", "allowed"),
    [
        ("P", [1], True),
        ("PG", [1], False),
        ("PP", [1, 2], True),
        ("PX", [2], False),
        ("XA", [1, 2], False),
        ("Z", [1], False),
        ("PXAZ", [1], True),
    ],
)
def test_resurrection_waits_for_the_last_melee_fighter_to_fall(letter, name, allies, doomed, allowed):
    """Z is a pikeman who cannot take a step, and so is no melee fighter."""
    battle = after_losing(f"{letter}{allies}..d", *doomed)
    assert ("resurrect" in spells(battle)) == allowed
    if not allowed:
        reason = refusal(battle.act, CASTER, "resurrect", doomed[0])
        assert reason == f"{name} resurrects only once all the melee fighters of its side have fallen."


def test_then_any_of_the_fallen_may_return():
    battle = after_losing("OPX..d", 1, 2)
    battle.act(CASTER, "resurrect", 2)
    assert battle.unit_at((2, 0)).health == 75


def test_the_plain_magic_of_a_mod_has_neither_condition(mod):
    mod.write("unittypes/dragon.toml", DRAGON + "[abilities.magic]\nmana = 120\n")
    path = mod.write("levels/lair.toml", 'split = "case"\nmap = """\nDR.\nMmm\n"""')
    battle = open_level(path, [mod.folder])
    battle.end_turn()
    battle.order((2, 1), (1, 0))
    battle.order((1, 1), (0, 1))
    battle.end_turn()
    assert [unit.health for unit in battle.units if unit.side == 1] == [50, 5]
    assert {"smite", "resurrect"} <= spells(battle)


@pytest.mark.parametrize("name", ["light-and-dark", "war-of-spells", "champions"])
def test_the_sides_are_called_light_and_dark(name):
    assert open_level(name).level.side_names == ("Light", "Dark")
