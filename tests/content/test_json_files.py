import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import ContentError
from game.content.files.json_files import count_values, parse_json

PATH = Path("junk.gltf")
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=4),
    max_leaves=12,
)


def inside(value):
    if isinstance(value, dict):
        return sum(2 + inside(part) for part in value.values())
    return sum(1 + inside(part) for part in value) if isinstance(value, list) else 0


@given(VALUES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_json_reads_as_it_was_written_and_no_value_escapes_the_count(value, encoding):
    data = json.dumps(value).encode(encoding)
    assert parse_json(data, PATH) == value
    assert count_values(data) >= inside(value)


@pytest.mark.parametrize("piece", [b"[],", b"{},", b"0.5,", b'{"a":[]},', b"["])
def test_a_heap_of_values_is_refused_unparsed(piece):
    data = b"[" + piece * 1_100_000 + b"0]"
    tracemalloc.start()
    try:
        with pytest.raises(ContentError, match=r"junk.gltf: .* more than the limit of 1,000,000 values"):
            parse_json(data, PATH)
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_damage_is_told_with_its_line():
    with pytest.raises(ContentError, match=r"junk.gltf:2: the file is damaged or cut short \(column 3"):
        parse_json(b"[1,\n2 3]", PATH)
