import tracemalloc

import pytest

from game.opening import start
from tests.content.mod_folder import DRAGON

MB = 2**20
PAST_A_LIMIT = {
    "size": ("txt", lambda: "." * (8 * MB + 1), "8 MB"),
    "width": ("txt", lambda: "." * 1025, "1024x1024"),
    "height": ("txt", lambda: ".\n" * 1025, "1024x1024"),
    "millions of rows": ("txt", lambda: ".\n" * 4 * MB, "1024x1024"),
    "units": ("txt", lambda: ("M" * 1000 + "\n") * 2 + "M", "2,000 units"),
    "a million units": ("txt", lambda: ("M" * 1024 + "\n") * 1024, "2,000 units"),
    "lists": ("toml", lambda: "a = " + "[" * MB, "nested"),
    "tables": ("toml", lambda: "a = " + "{a=" * MB, "nested"),
    "dotted keys": ("toml", lambda: "a." * MB + "a = 1", "nested"),
    "headers": ("toml", lambda: "[" + "a." * MB + "a]", "nested"),
    "values": ("toml", lambda: "a = [" + "1," * MB + "]", "far more"),
    "escapes": ("toml", lambda: 'a = "' + "\\n" * MB + '"', "far more"),
    "a stat": ("toml", lambda: 'map = "M\\nM"\nmax_rounds = 1_000_001', "at most 1,000,000"),
    "digits": ("toml", lambda: "max_rounds = " + "9" * MB, "too long"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_in_little_memory(mod, limit):
    ending, make_text, words = PAST_A_LIMIT[limit]
    data = make_text().encode()
    tracemalloc.start()
    try:
        [error] = mod.level_errors(data, ending)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words in error
    assert peak < 40 * MB


def test_files_at_the_limits_load_and_play(mod):
    text = DRAGON.replace("50", "1_000_000")
    mod.write("unittypes/dragon.toml", text + "#" * (8 * MB - len(text)))
    army = "D" * 1000 + "." * 24
    level = mod.level("\n".join([army, *["." * 1024] * 1022, army]))
    assert (level.width, level.height, len(level.placements)) == (1024, 1024, 2000)
    assert level.unit_types["dragon"].max_health == 1_000_000
    battle = start(level, seed=1)
    battle.play_ai("easy")
    assert (battle.side, {unit.pos[1] for unit in battle.units if unit.side == 1}) == (2, {1019})
