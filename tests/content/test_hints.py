"""What a newcomer writes before reading the reference: each error says what to write instead."""

import pytest

from game.content import suggest
from tests.content.mod_folder import DRAGON

ACTION = "[actions.sting]\ndo = [{ damage = 1 }]\n"
STATUS = "[actions.sting]\ndo = [{ status = 'stung' }]\n[statuses.stung]\n"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("description = 'Keeps bees.'", "the game describes the rules itself"),
        (ACTION + "description = 'Bees!'", "the game describes the rules itself"),
        (ACTION + "damage = 3", 'effects go in "do"'),
        (ACTION + "status = 'poisoned'", 'effects go in "do"'),
        (ACTION + "cost = 1", "like { mana = 20 }"),
        (STATUS + "turns = 2", "the effect that gives a status says how long"),
        (STATUS + "damage = 2", 'passives = [{ on = "turn_start", do = [{ damage = ... }] }]'),
        (STATUS + "add = { armor = 5 }", "passives = [{ add = ... }]"),
        (STATUS + "speed = -5", "passives = [{ add = { movement_speed = 5 } }]"),
        (STATUS + "armor = 5", "first [table] of the file; or, to change a stat, write passives"),
        (STATUS + "passives = [{ percent = { armor = -50 } }]", "like 50 for half"),
        ("[abilities.swarm]", "; or write your own under [actions.NAME] or in rules/abilities/"),
        ("[actions.sting]\ndo = [{ status = 'stung' }]", "; or define it under [statuses.ID]"),
        ("[actions.sting]\ndo = [{ damage = 50% }]", 'put a share in quotes, as in "50%"'),
        ("armor = 50%", "write the number without %"),
    ],
)
def test_a_mistake_is_told_with_its_cure(mod, rules, words):
    text = DRAGON + rules
    [fault] = mod.dragon_faults(text)
    assert fault.startswith(f"{len(text.splitlines())}: ") and words in fault


def test_a_passive_with_an_id_is_shown_its_heading(mod):
    [fault] = mod.dragon_faults(DRAGON + "[passives.smoke]\nadd = { armor = 5 }")
    assert fault.endswith("write this line as [[passives]]")


def test_passives_below_an_empty_status_are_questioned(mod):
    sting = "on = 'turn_start'\ndo = [{ damage = 2 }]"
    [fault] = mod.dragon_faults(f"{DRAGON}{STATUS}[[passives]]\n{sting}")
    assert fault.startswith("9: this status does nothing") and "[[statuses.stung.passives]]" in fault
    assert mod.dragon(f"{DRAGON}{STATUS}[[statuses.stung.passives]]\n{sting}").statuses["stung"].passives
    mod.dragon(f"{DRAGON}{STATUS}[[passives]]\nif.other.status = 'stung'\nadd.armor = 5")


@pytest.mark.parametrize(
    ("word", "choices", "meant"),
    [
        ("damage", ["name"], None),
        ("bee", ["eye"], None),
        ("description", ["script"], None),
        ("hit", ["is_hit", "hits"], "hits"),
        ("speed", ["spend", "movement_speed"], "movement_speed"),
        ("rmor", ["armor"], "armor"),
    ],
)
def test_only_a_likely_word_is_suggested(word, choices, meant):
    assert suggest(word, choices) == (f'; did you mean "{meant}"?' if meant else "")
