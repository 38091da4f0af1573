import json
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves.settings import Settings, load_settings, save_settings, settings_path
from tests.saves.playing import FIXTURES
from tests.support.random_boards import examples

CHOSEN = Settings(
    window_size=(1600, 900),
    speed="½x",
    show_danger=False,
    colour_blind=True,
    ask_before_ending_turn=False,
    show_lessons=False,
    last_level="засада",
    level_options={
        "sample": {"players": ["easy", "human"], "turn_order": "alternate", "move_after_attack": False},
        "two-castles": {"races": ["elves", "orcs"]},
    },
)
FORMAT_1 = (FIXTURES / "settings-1.json").read_bytes()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["races", "players", "\n"]), inner)
    ),
    max_leaves=5,
)


def loaded(content):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(content)
    return load_settings()


def loaded_with(**changes):
    return loaded(json.dumps(json.loads(FORMAT_1) | changes).encode())


def test_the_first_start_has_the_defaults_and_no_note():
    assert load_settings() == (Settings(), None)


def test_every_setting_is_kept():
    chosen = replace(CHOSEN, high_contrast=True, smooth_edges="never", fullscreen=True, text_size=125)
    chosen = replace(chosen, follow_action=False, show_minimap=False, random_map={"goal": "hold"})
    chosen = replace(chosen, language="ru")
    assert all(getattr(chosen, field.name) != getattr(Settings(), field.name) for field in fields(Settings))
    save_settings(chosen)
    assert load_settings() == (chosen, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_an_editor_saved_it(encoding):
    assert loaded(FORMAT_1.decode().encode(encoding)) == (CHOSEN, None)


@pytest.mark.parametrize(
    "content", [b"", FORMAT_1[:50], b"[]", b"\xff\x81\x82", b"[" * 10**5, b" " * 2**21 + b"{}"], ids=len
)
def test_a_damaged_file_gives_the_defaults_and_a_note_and_is_kept_aside(content, home):
    settings, note = loaded(content)
    assert settings == Settings()
    assert str(note).startswith(f"{home / 'settings.json'}: the file ") and "settings-damaged.json" in str(
        note
    )
    assert (home / "settings-damaged.json").read_bytes() == content
    assert load_settings() == (Settings(), None)


def test_a_bad_value_resets_only_itself():
    settings, note = loaded_with(speed="warp", show_danger=0)
    assert settings == replace(CHOSEN, speed="1x", show_danger=True)
    assert str(note).endswith("reset to the default, as the value is not valid: speed, show_danger")


def test_a_bad_option_of_a_level_resets_only_itself():
    options = {"a": {"players": ["human"], "turn_order": "sides", "unit.tank.max_health": 1}, "b": 3}
    settings, note = loaded_with(level_options=options)
    assert settings == replace(CHOSEN, level_options={"a": {"turn_order": "sides"}})
    assert str(note).endswith(": players of a, the options of b")


def test_the_keys_of_a_later_version_do_no_harm():
    assert loaded_with(format=7, volume=11) == (CHOSEN, None)


@pytest.mark.parametrize(("size", "fitted"), [([-1, 700], (640, 700)), ([10**9, 10**9], (7680, 4320))])
def test_the_window_keeps_a_size_that_can_open(size, fitted):
    assert loaded_with(window_size=size) == (replace(CHOSEN, window_size=fitted), None)


def test_any_value_gives_settings_that_can_be_saved_again():
    @examples(50)
    @given(st.sampled_from([field.name for field in fields(Settings)]), JSON)
    def check(key, value):
        settings, _ = loaded_with(**{key: value})
        assert type(getattr(settings, key)) is type(getattr(CHOSEN, key))
        save_settings(settings)
        assert load_settings() == (settings, None)

    check()
