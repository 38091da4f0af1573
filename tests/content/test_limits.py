import tracemalloc
from typing import Literal, get_args, get_origin

import pytest

from game.content.forms.file_forms import AbilityForm, LevelForm, StatusForm, TerrainForm, WarriorForm
from game.content.forms.shapes import shapes_of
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


def test_every_list_and_table_of_a_file_has_a_limit():
    forms, unlimited = [WarriorForm, LevelForm, AbilityForm, StatusForm, TerrainForm], set()
    for form in forms:  # which grows on the way
        for key, outer in shapes_of(form).items():
            shapes = [outer]
            for shape in shapes:
                shapes += shape.inner
                forms += [shape.form] * bool(shape.form and shape.form not in forms)
                is_open = get_origin(shape.kind) is dict or ... in get_args(shape.kind)
                if is_open and not shape.most and get_origin(shape.inner[0].kind) is not Literal:
                    unlimited.add(key)
    assert len(forms) > 15 and unlimited == set()


SPAWN = '{ type = "melee", side = 1, at = [0, 0] },'
LISTS = {
    16: lambda count: "[[goals]]\nside = 1\nsurvive = 3\n" * count,
    64: lambda count: "[[events]]\nround = 2\nsay = 'Now!'\n" * count,
    200: lambda count: f"[[events]]\nround = 2\nspawn = [{SPAWN * count}]",
    1024: lambda count: f"[[goals]]\nside = 1\nhold = [{'[0, 0],' * count}]",
}


@pytest.mark.parametrize("most", LISTS)
def test_a_levels_lists_open_at_their_limits_and_no_further(mod, most):
    assert mod.level('map = "M\\nM"\n' + LISTS[most](most), "toml")
    [fault] = mod.level_errors('map = "M\\nM"\n' + LISTS[most](most + 1), "toml")
    assert f"may have at most {most:,} entries, not {most + 1:,}" in fault


def test_a_levels_terrains_may_name_eight_tags(mod):
    def costs(count):
        return "symbol = '&'\n[move_cost_for]\n" + "".join(f"tag{number} = 3\n" for number in range(count))

    mod.write("rules/terrain/bog.toml", costs(8))
    assert mod.level("M&\nM.")
    mod.write("rules/terrain/bog.toml", costs(9))
    assert mod.level_errors("M&\nM.") == ["1: a level's terrains may name at most 8 tags in move_cost_for"]
