"""Random skirmishes for property-based tests."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game.content.definitions import MAX_STAT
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


@st.composite
def levels(draw, largest=7):
    """Each side has a unit at least."""
    dice = draw(st.randoms(use_true_random=True))
    width, height = dice.randint(2, largest), dice.randint(1, largest)
    if dice.random() < 0.5:
        width, height = height, width
    walls = dice.choice([0, 0.15, 0.3, 0.45])
    cells = ["*" if dice.random() < walls else "." for _ in range(width * height)]
    places = dice.sample(range(len(cells)), dice.randint(2, min(8, max(2, len(cells) // 2))))
    for number, place in enumerate(places):
        cells[place] = dice.choice("ab" if number % 2 else "AB")
    picture = "/".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    return level(picture, types=[unit_type(symbol, **draw(STATS)) for symbol in "AB"], **draw(OPTIONS))


def tiles(level):
    return [(x, y) for y in range(level.height) for x in range(level.width)]
