"""Whatever a file holds, it loads as a sound definition or gives clear faults."""

import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy import ndimage

from game.content import ContentError, Level, Library, printable
from game.content.forms.file_forms import LevelForm, UnitForm
from game.content.mods.mod import Mod
from game.content.rules.unit_files import read_unit
from tests.content.mod_folder import CATAPULT, DRAGON, POISONED, VENOM
from tests.support.plain_units import own_rulebook

seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=int(os.environ.get("TILEFRONT_FUZZ_EXAMPLES", "100")),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
UNIT = DRAGON + "icon = 3\nmodel = 'a.glb'\n[abilities.magic]\nmana = 5\nsmite = 'all'\n"
LEVEL = (
    "name = 'A'\nplayers = ['human', 'easy']\nlegend = { D = 'tank' }\nmap = '''\n****\n*MD*\n*Rc*\n****\n'''"
)
SCRAPS = st.sampled_from([*"\n\t\r\0 \"'[]{}=.,#*\\-09Mтß\u0301\u202e", "'''", '"""', "```\n"]) | st.text(
    max_size=3
)
VALUES = st.sampled_from(
    [
        *("0", "-1", "7", "1.5", "inf", "1e99", "true", "1979-05-27", "[]", "[[1]]", "[1, 2]", "{}", "''"),
        *("'ß'", "'conquest'", "'case'", "'1.2'", '"M\\nm"', '"\\u0000"', "{ a = 1 }", "{ '' = 'tank' }"),
        *("{ shoot = 1 }", "{ shoot = {} }", "['a', 'b']", "[{}, {}]", "' '", "'/'", "{ M = '' }"),
    ]
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 4)) :]
    return text.encode()


def misfilled(form, sound):
    changes = st.dictionaries(st.sampled_from(list(form.model_fields)), VALUES, max_size=3)
    return changes.map(lambda change: "\n".join(f"{k} = {v}" for k, v in (sound | change).items()).encode())


def assert_clear(faults):
    assert faults
    for fault in faults:
        assert fault.path and fault.message and len(str(fault).splitlines()) == 1
        assert "Input should" not in fault.message


@seeded
@given(
    damaged(UNIT)
    | damaged(CATAPULT)
    | misfilled(UnitForm, dict(line.split(" = ") for line in DRAGON.splitlines()))
    | st.binary(max_size=20)
)
def test_any_unit_file(mod, data):
    file = read_unit(
        mod.write("unittypes/dragon.toml", data), Mod.at(mod.folder), own_rulebook(), is_warrior=False
    )
    if file.unit_type is None:
        assert_clear(file.report.errors)
    else:
        assert file.report.errors == []


@settings(seeded, max_examples=30)
@given(damaged(VENOM), damaged(POISONED) | st.just(POISONED))
def test_any_ability_and_status_file(mod, ability, status):
    mod.fill({"rules/abilities/venom.toml": ability, "rules/statuses/poisoned.toml": status})
    mod.write("unittypes/dragon.toml", DRAGON + "abilities.venom.share = 50")
    library = mod.library()
    if "dragon" not in library.unit_types:
        assert_clear(library.faults)


@seeded
@given(
    st.tuples(damaged(LEVEL) | misfilled(LevelForm, {"map": '"M\\nM"'}), st.just("toml"))
    | st.tuples(damaged("Title\n****\n*MT*\n*Rc*\n****\n") | st.binary(max_size=20), st.just("txt"))
)
def test_any_level_file(mod, file):
    try:
        level = mod.level(*file)
    except ContentError as error:
        assert_clear(error.faults)
    else:
        assert Level.model_validate_json(level.model_dump_json(by_alias=True)) == level


@seeded
@given(st.lists(st.text("*.", min_size=5, max_size=5), min_size=1, max_size=5), st.booleans())
def test_armies_are_said_never_to_meet_exactly_when_scipy_agrees(mod, middle, cut_corners):
    rows = ["M.*..", *middle, "..*.M"]
    regions, _ = ndimage.label(
        [[c != "*" for c in row] for row in rows], [[1] * 3] * 3 if cut_corners else None
    )
    grid = "\n".join(rows)
    path = mod.write("levels/a.toml", f"cut_corners = '{cut_corners}'\nmap = '''{grid}'''")
    assert bool(Library().warnings(path)) == (regions[0, 0] != regions[-1, -1])


@seeded
@given(st.text(), st.integers(0, 12))
def test_printable_text_is_short_and_stays_as_it_is(text, limit):
    shown = printable(text, limit)
    assert len(shown) <= limit and len(shown.splitlines()) <= 1
    assert printable(shown, limit) == shown
