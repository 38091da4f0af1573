"""The mistakes of a modder who knows other games: each gets its line and a cure."""

import pytest

from tests.content.mod_folder import DRAGON, told

ACTION, PASSIVE = "[actions.bite]\n", "[[passives]]\n"
HIT = "do = [{ damage = 1 }]\n"
ARMOR = "add = { armor = 1 }\n"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (ACTION + HIT + "range = 3", "for 3 tiles write 15"),
        (ACTION + HIT + "range = 0", "for the eight neighbours write 7"),
        (ACTION + HIT + "range = [1, 3]", "for 3 tiles write 15"),
        (ACTION + HIT + "range = [8, 9]", "no tile is from 8 to 9 away"),
        (ACTION + HIT + "area = 1", "area = 1 reaches no other tile"),
        (ACTION + HIT + "range = [10, 20]\nif = { within = 7 }", "at least 10 away"),
        (ACTION + HIT + "affects = 'allies'", 'did you mean "target"'),
        (ACTION + HIT + "uses = 1001", "at most 1,000 times"),
        (ACTION + HIT + "if = { attacked = true }", 'write "uses"'),
        (ACTION + HIT + "if = { itself = true }", 'target = "self"'),
        (ACTION + "target = 'fallen'\ndo = [{ heal = 3 }]", 'put a "revive" before it'),
        (ACTION + "do = [{ heal = '50%', of = 'dealt' }, { damage = 3 }]", 'put a "damage" before it'),
        (ACTION + "do = [{ damage = 3 }, { heal = 5, of = 'dealt' }]", "needs a share"),
        (ACTION + "do = [{ status = 'poisoned', turns = 3, until = 'its_turn' }]", '"turns" does not count'),
        (PASSIVE + "on = 'is_hit'\n" + HIT + "if = { within = 1 }", "for the eight neighbours write 7"),
        (PASSIVE + ARMOR + "to = 'all'\nwithin = 2", "for 2 tiles write 10"),
        (PASSIVE + "on = 'dies'\n" + HIT, 'aim it with "to"'),
        (PASSIVE + "on = 'turn_start'\ndo = [{ revive = 3 }]", "revives nobody"),
        (PASSIVE + "on = 'turn_end'\ndo = [{ heal = '50%', of = 'dealt' }]", "a share of nothing"),
        (PASSIVE + "add = { attack_range = 5 }\nif = { other = 'tank' }", "does not depend on whom"),
        (PASSIVE + ARMOR + "if = { tag = 'cavalry' }", 'did you mean "other"'),
        (PASSIVE + ARMOR + "if = { other = 'undead' }", 'give one tags = ["undead"]'),
    ],
)
def test_a_rule_that_comes_to_nothing_is_a_warning_on_its_line(mod, rules, words):
    text = DRAGON + rules.rstrip()
    mod.write("unittypes/dragon.toml", text)
    [fault] = mod.library().faults
    assert (fault.is_warning, fault.line) == (True, text.count("\n") + 1) and words in fault.message


@pytest.mark.parametrize(
    "rules",
    [
        ACTION + HIT + "range = [11, 12]",
        ACTION + HIT + "range = 0\ntarget = 'tile'\narea = 7",
        ACTION + "target = 'fallen'\ndo = [{ damage = 3, at = 'self' }, { revive = 1 }, { heal = 3 }]",
        PASSIVE + "on = 'dies'\ndo = [{ summon = 'wolf' }, { damage = 3, at = 'other' }, { revive = 1 }]",
        PASSIVE + "on = 'kills'\ndo = [{ heal = '50%', of = 'dealt' }, { revive = 1, at = 'other' }]",
        PASSIVE + "to = 'allies'\nadd = { attack_range = 5 }\nif = { other = 'tank' }",
        "tags = ['cavalry']\n" + PASSIVE + ARMOR + "if = { tag = ['cavalry', 'dragon'] }",
        "[abilities.magic]\nmana = 10\n[actions.smite]\ncooldown = 1",
    ],
)
def test_what_works_is_not_questioned(mod, rules):
    assert mod.dragon_faults(DRAGON + rules) == []


@pytest.mark.parametrize(
    ("word", "meant"), [("knockback", "push"), ("pull", "push"), ("stun", "status"), ("teleport", "jump")]
)
def test_an_effect_of_other_games_is_named_in_ours(mod, word, meant):
    assert mod.dragon_faults(f"{DRAGON}{ACTION}do = [{{ {word} = 1 }}]") == [
        f'8: unknown key "{word}"; did you mean "{meant}"?'
    ]


def test_a_percentage_may_have_its_sign(mod):
    rules = ACTION + "do = [{ damage = 1, chance = '30%' }]\n" + PASSIVE
    rules += "if = { health_below = '50 %' }\npercent = { attack_damage = '150%' }"
    assert mod.dragon(DRAGON + rules) == mod.dragon(DRAGON + rules.replace("%", "").replace("'", ""))
    [fault] = mod.dragon_faults(DRAGON + rules.replace("150%", "+50%"))
    assert "like 150 for half as much again" in fault


def test_a_goal_that_another_always_comes_before(mod):
    goals = "[[goals]]\nside = 1\nsurvive = 3\n[[goals]]\nside = 2\nhold = [0, 0]\nrounds = "
    assert mod.level_warnings(f'map = "M\\nM"\n{goals}3', "toml") == []
    [warning] = mod.level_warnings(f'map = "M\\nM"\n{goals}4', "toml")
    assert warning.startswith("8: this goal is never met: another ends the battle with round 3")


def test_the_actions_of_a_status_that_skips_the_turn(mod):
    mod.write("rules/statuses/dazed.toml", "skips_turn = true\n" + ACTION + HIT)
    assert told(mod.library().faults)[0].startswith("2: with skips_turn = true")
