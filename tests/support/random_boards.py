"""Random battles for property-based tests."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game.content.definitions.fields import MAX_STAT
from tests.support.boards import level, unit_type

# For a longer hunt: TILEFRONT_TEST_EFFORT=20 pytest tests/engine
EFFORT = int(os.environ.get("TILEFRONT_TEST_EFFORT", "1"))


def examples(count):
    return settings(
        max_examples=count * EFFORT,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


# Both sides of what one, two and three steps cost.
DISTANCES = st.sampled_from([21, 7, 15, 0, 4, 5, 6, 9, 10, 12, 14, 17, 35, MAX_STAT])
STATS = st.fixed_dictionaries(
    {
        "movement_speed": DISTANCES,
        "attack_range": DISTANCES,
        "max_health": st.sampled_from([10, 1, 15, MAX_STAT]),
        "attack_damage": st.sampled_from([5, 0, 10, MAX_STAT]),
    }
)
OPTIONS = st.fixed_dictionaries(
    {
        "turn_order": st.sampled_from(["sides", "alternate"]),
        "move_after_attack": st.booleans(),
        "cut_corners": st.booleans(),
        "shoot_over_units": st.booleans(),
        "max_rounds": st.sampled_from([500, 3, 1]),
    }
)


def random_picture(dice, largest, symbols):
    """Each side has a unit at least."""
    width, height = dice.randint(2, largest), dice.randint(1, largest)
    if dice.random() < 0.5:
        width, height = height, width
    walls = dice.choice([0, 0.15, 0.3, 0.45])
    cells = ["*" if dice.random() < walls else "." for _ in range(width * height)]
    places = dice.sample(range(len(cells)), dice.randint(2, min(8, max(2, len(cells) // 2))))
    for number, place in enumerate(places):
        cells[place] = dice.choice(symbols.lower() if number % 2 else symbols)
    return "/".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


@st.composite
def levels(draw, largest=7):
    picture = random_picture(draw(st.randoms(use_true_random=True)), largest, "AB")
    return level(picture, types=[unit_type(symbol, **draw(STATS)) for symbol in "AB"], **draw(OPTIONS))


def random_abilities(dice):
    pick = dice.choice
    abilities = {
        "shoot": {"arrows": pick([0, 1, 3]), "shots": pick([1, 2, 5]), "full_damage_tiles": pick([0, 2, 6])},
        "shield": {"armor_factor": pick([1, 2, MAX_STAT])},
        "vanish": {"evasion": pick([0, 50, 100])},
        "magic": {"mana": pick([1, 7, 120]), "smite": pick(["one", "all"]), "meditation": pick([0, 3, 60])},
        "resupply": {},
    }
    return {name: keys for name, keys in abilities.items() if dice.random() < 0.35}


def random_type(dice, symbol):
    """With any mix of abilities."""
    pick = dice.choice
    return unit_type(
        symbol,
        abilities=random_abilities(dice),
        movement_speed=pick([0, 4, 7, 21]),
        attack_range=pick([0, 7, 7, 15]),
        max_health=pick([1, 15, 40, MAX_STAT]),
        attack_damage=pick([0, 10, 30, MAX_STAT]),
        initiative=pick([0, 1, 2]),
        **{stat: pick([0, 0, 30, 100]) for stat in ("critical_chance", "armor", "evasion", "pi_factor")},
    )


def random_ability_level(dice):
    return level(
        random_picture(dice, 6, "ABCD"),
        types=[random_type(dice, symbol) for symbol in "ABCD"],
        turn_order=dice.choice(["sides", "alternate", "initiative"]),
        max_rounds=dice.choice([1, 6, 15]),
        **{name: dice.random() < 0.5 for name in ("move_after_attack", "cut_corners", "shoot_over_units")},
    )


def ability_levels():
    return st.randoms(use_true_random=True).map(random_ability_level)


def tiles(level):
    return [(x, y) for y in range(level.height) for x in range(level.width)]
