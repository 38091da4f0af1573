"""The sentences that are generated from rules."""

import re
from typing import get_args

import pytest

from game.content import Library
from game.content.definitions import vocabulary
from game.content.definitions.vocabulary import Ability, Action, Condition, Effect, Passive, Status
from game.content.wording import Glossary, action_text, body_text, passive_text, status_text
from game.content.wording.effects import CLAUSES
from game.messages import sentences

GLOSSARY = Glossary(attack_damage=10)
BLOW = {"damage": 3}
TELLERS = {Action: action_text, Passive: passive_text, Status: status_text, Ability: body_text}


def told(model, values, glossary=GLOSSARY):
    if model is Condition:
        return told(Action, {"do": BLOW, "if": values})
    if model is Effect:
        return told(Passive, {"on": "hits", "do": values})
    return str(sentences(TELLERS[model](model.model_validate(values), glossary)))


def on(base, **samples):
    """For each key, a rule without it and the same rule with it."""
    return {key: (base, base | {key: value}) for key, value in samples.items()}


HURT, ARMOUR, AIMED = {"health_below": 50}, {"armor": 5}, {"do": BLOW, "area": 5}
BODY = on({}, tags="undead", pools={"rage": 3}, passives={"add": ARMOUR})
SAMPLES = {
    Condition: on(
        {}, tag="undead", ability="shoot", status="wet", health_below=5, attacked=True, acted=False,
        can_move=True, has="rage", spent="rage", within=7, within_tiles=2, itself=False, other="undead",
        any_ally=HURT, no_ally=HURT, any_enemy=HURT, no_enemy=HURT, any_fallen={"tag": "x"}, unless=HURT,
        terrain="forest",
    ),
    Effect: on({"damage": "50%"}, ignores="armor", of="dealt", divide={"by": 2, "name": "far"})
    | on(BLOW, chance=30, at="other")
    | on({"status": "wet"}, turns=2, until="its_turn", status="dry")
    | on(BLOW, damage=4) | on({"heal": 1}, heal=2) | on({"cure": "wet"}, cure="dry")
    | on({"give": {"rage": 1}}, give={"rage": -1}) | on({"revive": 1}, revive="1%")
    | on({"summon": "wolf"}, summon="bear", limit=2),
    Action: on(
        AIMED, target="tile", range=10, over=True, area=10, affects="enemies", one_roll=True,
        cost={"rage": 1}, uses=2, cooldown=1, unless=HURT, do={"heal": 1}, **{"if": HURT},
    ) | {"passes": (AIMED, {"passes": True})},
    Passive: on(
        {"to": "all", "add": ARMOUR}, to="allies", within=5, add={"armor": -5}, percent=ARMOUR, times=ARMOUR,
        set=ARMOUR, unless=HURT, **{"if": HURT},
    ) | on({"on": "hits", "do": BLOW}, on="dies", do={"heal": 1}),
    Status: BODY | on({}, skips_turn=True, actions={"bite": {"do": BLOW}}),
    Ability: BODY,
}  # fmt: skip
# These say how a rule is shown or played, and not what it does. An ability's actions have their own texts.
UNTOLD = {
    Effect: {"says"},
    Action: {"name", "icon", "animation", "refusal", "no_target", "right_click"},
    Passive: {"name"},
    Status: {"name", "icon", "look", "gained", "lost"},
    Ability: {"script", "parameters", "actions"},
}


def keys_of(model):
    return {field.alias or key: field for key, field in model.model_fields.items()}


def test_every_verb_has_its_clause():
    assert CLAUSES.keys() == vocabulary.VERBS.keys()


@pytest.mark.parametrize("model", SAMPLES)
def test_every_key_changes_what_is_said(model):
    """A new verb needs no sample, as it cannot be without its clause."""
    unsampled = keys_of(model).keys() - SAMPLES[model].keys() - UNTOLD.get(model, set())
    assert unsampled <= (CLAUSES.keys() if model is Effect else set())
    for key, (without, with_it) in SAMPLES[model].items():
        assert told(model, with_it) != told(model, without), key
        assert re.fullmatch(r"[A-Z][^{}]*\.", told(model, with_it)), key


def test_every_choice_and_every_negation_has_words_of_its_own():
    targets = get_args(Action.model_fields["target"].annotation)
    texts = [told(Action, {"do": BLOW, "target": each}) for each in targets]
    texts += [told(Passive, {"do": BLOW, "on": each}) for each in get_args(vocabulary.Moment)]
    texts += [told(Passive, {"add": {each: 1}}) for each in get_args(vocabulary.StatName)]
    texts += [told(Passive, {"add": ARMOUR, "to": each}) for each in get_args(vocabulary.Group)]
    assert len(set(texts)) == len(texts)
    for key, (_, condition) in SAMPLES[Condition].items():
        assert told(Condition, {"unless": condition}) != told(Condition, condition), key


@pytest.mark.parametrize(
    ("model", "rule", "text"),
    [
        (
            Action,
            {"range": 10, "do": [{"damage": "150%"}, {"heal": "50%", "of": "dealt", "at": "self"}]},
            "An enemy within 2 tiles takes 15 damage. It heals by 50% of the damage dealt.",
        ),
        (
            Action,
            {"range": 14, "cooldown": 2, "do": [{"damage": "25%"}, {"status": "wet", "chance": 30}]},
            "An enemy within 2 tiles (14 MP) takes 25% of this unit's damage. The target gets Wet for 1 turn "
            "(30% chance). It then needs 2 turns to recharge.",
        ),
        (
            Passive,
            {"on": "is_hit", "if": {"within": 7}, "do": {"damage": "50%", "at": "other"}},
            "When it is hit and lives, if the attacker is within 1 tile, the attacker takes 5 damage.",
        ),
        (
            Action,
            {"cost": {"bombs": 1}, "do": [{"damage": 3}]},
            "An enemy in range takes 3 damage. It costs 1 of its bombs.",
        ),
        (
            Passive,
            {"if": {"other": "mounted"}, "percent": {"attack_damage": 200}},
            "If its opponent is mounted, it has 200% of its damage.",
        ),
        (
            Passive,
            {"to": "allies", "within": 10, "add": {"armor": 20}},
            "Every other ally within 2 tiles has +20 armour.",
        ),
        (
            Passive,
            {"add": ARMOUR, "unless": {"other": {"tag": "undead", "acted": True}, "any_ally": HURT}},
            "If either its opponent is not undead or its opponent has not acted "
            "and no ally is below 50% health, it has +5 armour.",
        ),
    ],
)
def test_a_rule_reads_plainly(model, rule, text):
    assert told(model, rule) == text


def test_the_games_own_abilities_are_told_with_their_numbers():
    monk = Library().unit_types["monk"]
    glossary = Glossary(monk.all_pools, monk.statuses, monk.attack_damage)
    assert str(sentences(action_text(monk.all_actions["resurrect"], glossary))).startswith(
        "A fallen ally at any distance returns with 50% of its health."
    )
    assert str(action_text(monk.all_actions["resurrect"], glossary)[1]) == (
        "It works only if every ally that can move and that does not have the ability Shoot, Magic or "
        "Resupply has fallen."
    )
    assert f"It costs {monk.all_pools['mana'].max // 2} mana." in map(
        str, action_text(monk.all_actions["smite"], glossary)
    )


def test_only_a_blow_is_said_to_ignore_anything():
    assert "ignoring critical hits" in told(Effect, {"damage": 2, "ignores": "critical"})
    assert told(Effect, {"heal": 2, "ignores": "critical"}) == told(Effect, {"heal": 2})
