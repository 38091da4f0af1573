"""Seeded random rules in every word of the vocabulary, and games of both kinds that are played by them.

A form is a table of makers, one for each key. A new word needs one line here, and a test says if it has none.
"""

from contextlib import suppress

from game import Battle
from game.content import MAX_STAT
from game.content.definitions.fields import Definition
from tests.conquest.scenes import LIBRARY, scene
from tests.support.boards import level, terrain, unit_type
from tests.support.plain_units import unit_type_from
from tests.support.random_boards import random_abilities, random_picture
from tests.support.random_scenarios import OTHER_TERRAIN, random_scenario

POOLS = ("stones", "fury", "arrows", "mana")  # the last two are the game's own as well
STATUSES = ("burning", "blessed", "dazed")
ACTIONS = ("bolt", "chant", "strike", "shoot")
TAGS = ("undead", "mounted", "flier")
STATS = ("movement_speed", "attack_damage", "attack_range", "armor", "evasion", "critical_chance")


def one_of(*choices):
    return lambda dice: dice.choice(choices)


def table_of(keys, make):
    return lambda dice: {key: make(dice) for key in dice.sample(keys, dice.randint(1, 2))}


def list_of(make, most=2):
    return lambda dice: [make(dice) for _ in range(dice.randint(1, most))]


def some(dice, makers, chance):
    return {key: make(dice) for key, make in makers.items() if dice.random() < chance}


flag = one_of(True, False)
amount = one_of(0, 1, 4, 12, "50%", "100%", "150%", MAX_STAT)
price = one_of(0, 1, 1, 2, "50%", "100%")
group = one_of("all", "enemies", "allies")
label = one_of("Fury", "très {unit}", "x" * 40)
sentence = one_of("{unit} works on {target} for {amount}", "It happens.", "{target} " + "x" * 230)

OF_ITSELF = {
    "tag": list_of(one_of(*TAGS)),
    "ability": one_of("shoot", "magic", "shield"),
    "status": one_of(*STATUSES),
    "terrain": one_of("forest", "hill"),
    "health_below": one_of(50, 100),
    "attacked": flag,
    "acted": flag,
    "can_move": flag,
    "has": table_of(POOLS, price),
    "spent": one_of(*POOLS),
}


def plain_condition(dice):
    key = dice.choice(list(OF_ITSELF))
    return {key: OF_ITSELF[key](dice)}


OF_THE_OTHER = {
    "within": one_of(5, 7, 15),
    "within_tiles": one_of(1, 3),
    "itself": flag,
    "other": plain_condition,
}
SEARCHES = dict.fromkeys(
    ("any_ally", "no_ally", "any_enemy", "no_enemy", "any_fallen", "unless"), plain_condition
)


def guards(dice, has_other=True):
    makers = OF_ITSELF | SEARCHES | (OF_THE_OTHER if has_other else {})
    keys = dice.sample(list(makers), 2)
    return {
        guard: {key: makers[key](dice)}
        for guard, key in zip(("if", "unless"), keys, strict=True)
        if dice.random() < 0.17
    }


def division(dice):
    return {"by": dice.choice([1, 2, MAX_STAT]), "name": label(dice), **guards(dice)}


OF_A_BLOW = {"ignores": one_of("armor", ["evasion", "critical"], "all"), "of": one_of("dealt")}
# Each effect's own value, and the keys that go with it.
VERBS = {
    "damage": (amount, OF_A_BLOW | {"divide": division}),
    "heal": (amount, OF_A_BLOW),
    "status": (one_of(*STATUSES), {"turns": one_of(2, 3, MAX_STAT), "until": one_of("its_turn")}),
    "cure": (one_of(*STATUSES), {}),
    "give": (table_of(POOLS, one_of(1, 5, -1, "50%", "-100%", "spent")), {}),
    "revive": (one_of(0, 1, "50%", "200%"), {}),
    "push": (one_of(1, 2, -1, -100), {}),
    "summon": (one_of("melee", "cavalry"), {"limit": one_of(2)}),
    "jump": (one_of(True), {}),
}
USUAL_VERBS = ("damage", "status", *(verb for verb in VERBS if verb not in ("revive", "jump")))


def effect(dice, verbs, places):
    verb = dice.choice(verbs)
    make, extras = VERBS[verb]
    general = {"chance": one_of(30, 80), "at": one_of(*places), "says": sentence}
    return {verb: make(dice)} | some(dice, extras, 0.25) | some(dice, general, 0.2)


def sound(effects, is_unaimed):
    """A unit cannot push itself."""
    is_own = [each.get("at", "self" if is_unaimed else "") == "self" for each in effects]
    return [
        {"heal": 1} if "push" in each and own else each for each, own in zip(effects, is_own, strict=True)
    ]


ACTION_KEYS = {
    "name": label,
    "icon": one_of("bolt", "heart"),
    "animation": one_of("blink", "spell", "glow"),
    "range": one_of(0, 7, 15, [10, 25], "any", "any"),
    "over": flag,
    "area": one_of(5, 10, "all"),
    "affects": group,
    "one_roll": flag,
    "cost": table_of(POOLS, price),
    "uses": one_of(2, 3),
    "cooldown": one_of(1, 2, MAX_STAT),
    "right_click": flag,
    "refusal": sentence,
    "no_target": one_of("Nobody will do."),
}


def actions(dice):
    return {name: action(dice, name) for name in dice.sample(ACTIONS, dice.randint(1, 2))}


def action(dice, name):
    if name == "chant" and dice.random() < 0.3:  # the others may have effects to inherit
        return {"passes": True, **guards(dice, has_other=False)}
    target = dice.choice(["enemy", "enemy", "enemy", "ally", "self", "fallen", "tile"])
    effects = [effect(dice, USUAL_VERBS, ["self"]) for _ in range(dice.randint(1, 3))]
    if target == "fallen":
        effects.insert(dice.randint(0, 1), effect(dice, ["revive"], ["self"]))
    keys = some(dice, ACTION_KEYS, 0.27)
    if target == "tile" and keys.get("area") != "all" and dice.random() < 0.5:
        effects.insert(dice.randint(0, 1), effect(dice, ["jump"], ["self"]))
    return (
        {"target": target, "do": sound(effects, target == "self" and "area" not in keys)}
        | keys
        | guards(dice)
    )


MODIFIERS = {
    "add": table_of(STATS, one_of(-MAX_STAT, -7, 5, 20, MAX_STAT)),
    "percent": table_of(STATS, one_of(0, 50, 200, 10_000)),
    "times": table_of(STATS, one_of(0, 2, MAX_STAT)),
    "set": table_of(STATS, one_of(0, 10, 100, MAX_STAT)),
}


def passive(dice):
    keys = some(dice, {"name": label, "to": group}, 0.3)
    if "to" in keys:
        keys |= some(dice, {"within": one_of(5, 10, 30)}, 0.7)
    if dice.random() < 0.4:
        changes = dice.sample(list(MODIFIERS), dice.randint(1, 2))
        return keys | {key: MODIFIERS[key](dice) for key in changes} | guards(dice)
    moment = dice.choice(["turn_start", "turn_end", "hits", "is_hit", "kills", "dies"])
    has_other = "to" in keys or not moment.startswith("turn")
    verbs = [*USUAL_VERBS, "revive"] if moment in ("kills", "dies") else USUAL_VERBS
    effects = [effect(dice, verbs, ["self", "other"][: 1 + has_other]) for _ in range(dice.randint(1, 2))]
    return keys | {"on": moment, "do": sound(effects, "to" not in keys)} | guards(dice, has_other)


def pool(dice):
    looks = {"name": label, "one": label, "icon": one_of("drop"), "color": one_of("blue", "green", "violet")}
    return {"max": dice.choice([0, 1, 3, 10, MAX_STAT])} | some(dice, looks, 0.3)


BODY_KEYS = {
    "tags": list_of(one_of(*TAGS)),
    "pools": table_of(POOLS, pool),
    "actions": actions,
    "passives": list_of(passive),
}
STATUS_KEYS = {
    "name": label,
    "icon": one_of("shield"),
    "look": one_of("rim", "faint"),
    "skips_turn": flag,
    "gained": sentence,
    "lost": sentence,
}


def status(dice):
    return some(dice, BODY_KEYS | STATUS_KEYS, 0.3)


def attempt(dice, names):
    keys = {"use": dice.choice(names)} | some(dice, {"who": plain_condition}, 0.2)
    aim = dice.choice(["nearest", "most_wounded", "last_fallen", "emptiest"])
    return keys | {"on": aim} | ({"of": dice.choice(POOLS)} if aim == "emptiest" else {})


def random_rules(dice, statuses):
    """The keys of a unit file that are rules."""
    keys = {"tags": [], "actions": {}, "passives": []} | some(dice, BODY_KEYS, 0.8)
    paid = {name for each in keys["actions"].values() for name in each.get("cost", ())}
    keys["pools"] = {name: pool(dice) for name in POOLS if name in paid or dice.random() < 0.6}
    attempts = list_of(lambda dice: attempt(dice, ["strike", *keys["actions"]]))
    keys["script"] = [{"try": attempts(dice), **guards(dice, has_other=False)}] * (dice.random() < 0.25)
    return keys | {"statuses": statuses}


def random_statuses(dice):
    return {name: status(dice) for name in STATUSES}


def ruled(dice, like, statuses=None):
    """This type with other rules. Now and then its statuses only share their ids with the others'."""
    if statuses is None or dice.random() < 0.1:
        statuses = random_statuses(dice)
    abilities = {name: keys for name, keys in random_abilities(dice).items() if dice.random() < 0.5}
    return unit_type_from({"abilities": abilities} | random_rules(dice, statuses), LIBRARY, like=like)


def terrain_keys(dice):
    cost = one_of(1, 3, 5, 8, 100, "impassable")
    return some(dice, BODY_KEYS | {"move_cost": cost, "move_cost_for": table_of(TAGS, cost)}, 0.5)


def random_terrain(dice, statuses):
    return terrain("moor", OTHER_TERRAIN, statuses=statuses, **terrain_keys(dice))


def _fighter(dice, symbol):
    pick = dice.choice
    return unit_type(
        symbol,
        movement_speed=pick([0, 7, 10, 14]),
        attack_range=pick([0, 7, 7, 15]),
        max_health=pick([1, 15, 15, 40]),
        attack_damage=pick([0, 5, 10, 10]),
        initiative=pick([0, 1, 2]),
        **{stat: pick([0, 0, 30, 100]) for stat in ("critical_chance", "armor", "evasion", "pi_factor")},
    )


def random_battle(dice):
    statuses = random_statuses(dice)
    options = {name: flag(dice) for name in ("move_after_attack", "cut_corners", "shoot_over_units")}
    types = [ruled(dice, _fighter(dice, symbol), statuses) for symbol in "ABC"]
    picture, scenario = random_picture(dice, 5, "ABC"), {}
    if dice.random() < 0.7:
        picture, scenario = random_scenario(dice, picture, "ABC", TAGS)
        scenario["terrains"] = [random_terrain(dice, statuses)]
    made = level(
        picture,
        types=types,
        **scenario,
        turn_order=dice.choice(["sides", "alternate", "initiative"]),
        max_rounds=dice.choice([2, 6, 15]),
        **options,
    )
    return Battle(made, dice.randrange(10**6))


def random_conquest(dice):
    """Two armies stand side by side, and two warriors of each race have random rules."""
    armies = {(1, 0): "militia archer knight", (2, 0): "goblin grunt"}
    plain, statuses = scene("1..2").level.unit_types, random_statuses(dice)
    types = [ruled(dice, plain[key], statuses) for key in ("militia", "archer", "goblin", "grunt")]
    return scene("1..2/.$$.", armies, types=types, seed=dice.randrange(10**6), options={"max_rounds": 6})


def with_other_rules(running, dice):
    """The level as it is read after one unit file has been written anew, but for what it summons."""
    while True:
        key = dice.choice(sorted(running.unit_types))
        kind = ruled(dice, running.unit_types[key])
        edited = running.model_copy(update={"unit_types": running.unit_types | {key: kind}})
        with suppress(ValueError):
            if edited.roster == running.roster:
                return edited
        if dice.random() < 0.05:
            return running


def untimed(value):
    """The same, without the passives of a turn's start and end, which no forecast looks ahead to."""
    if isinstance(value, dict):
        return {key: untimed(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(each for each in value if getattr(each, "on", None) not in ("turn_start", "turn_end"))
    return value.model_copy(update=untimed(dict(value))) if isinstance(value, Definition) else value


def random_order(played, dice):
    """Each kind of order, and each action, is as likely as any other, so that walks do not drown the rest."""
    sorts = {}
    for order in played.legal_orders():
        sorts.setdefault((order.kind, getattr(order, "action", None)), []).append(order)
    weights = [1 if kind in ("end_turn", "refuse", "hire") else 3 for kind, _ in sorts]
    return dice.choice(dice.choices(list(sorts.values()), weights)[0])


def random_play(played, dice, steps, players=("easy",)):
    """Yields before each step, and after the last."""
    for _ in range(steps):
        yield played
        if played.over:
            return
        if dice.random() < 0.15:
            played.play_ai(dice.choice(players))
        else:
            played.apply(random_order(played, dice))
    yield played
