"""Long saves load, and long junk is refused with little of it parsed."""

import json
import subprocess
import sys

import pytest

import game
from game.battle.groups.group_orders import GroupOrders
from game.content.files.json_files import count_values
from game.saves.codec import json_stream, parsing
from game.saves.settings import Settings, load_settings, settings_path
from tests.saves.playing import ALL_SAVES, content_of, document, load_error
from tests.support.boards import board
from tests.support.shared import CHECKOUT

SIZE = 63 * 2**20
HEAD, STEPS = content_of("reload").split(b'"steps":[\n')
HEAD += b'"steps":['
NEW_HEAD = content_of("reload today").split(b'"steps":[\n')[0] + b'"steps":['
# What stands before the junk, the piece that it repeats, and what stands after it.
JUNK = {
    "a list": (b"[", b"[],", b"[]]"),
    "foreign": (b'{"features":[', b'{"type":"Point","at":[1.5,2.5]},', b"0]}"),
    "level": (b'{"format":1,"level":[', b'{"type":"Point","at":[1.5,2.5]},', b"0]}"),
    "keys": (b"{", b'"seed":0,', b'"seed":0}'),
    "long members": (b"{", b'"start":[%s0],' % (b"[[]]," * 300_000), b'"a":0}'),
    "wide text": ('{"about":"😀'.encode(), b"a", b'"}'),
    "spaces": (b"{", b" \n", b"}"),
    "steps first": (b'{"format":1,"steps":[', b"{},", b"{}]}"),
    "steps": (HEAD, b"[],", b"[]]}"),
    "one step again": (HEAD, STEPS.splitlines()[0], b"[]]}"),
    "events": (HEAD + b'{"by":"ai","events":[', b"[],", b"[]]}]}"),
    "one event": (HEAD + b'{"by":"ai","events":[["moved",', b'{"a":{}},', b"[]]]}]}"),
    "cut short": (HEAD, b'{"by":"ai","events":[],"changes":{}},', b'{"by'),
    "new steps": (NEW_HEAD, b"[],", b"[]]}"),
    "new events": (NEW_HEAD + b'{"by":"ai","orders":[],"events":[', b"[],", b"[]]}]}"),
    "orders": (NEW_HEAD + b'{"by":"ai","orders":[', b'"end turn",', b"[]]}]}"),
    "words": (b'{"format":2,"requires":[', b'"a",', b'"a"]}'),
    "opening": (b'{"format":2,"opening":[', b"[],", b"[]]}"),
    "steps of no format": (b'{"steps":[', b"{},", b"{}]}"),
}
LIST_AND_LOAD = """
import game
from game.saves.store import SaveStore

(entry,) = SaveStore().entries()
try:
    game.load(entry.path)
except game.ContentError as error:
    peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(entry.name, bool(entry.problem), int(peak) // 1024, error, sep="\\n")
"""


def write_junk(path, shape):
    before, piece, after = JUNK[shape]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(before + piece * (SIZE // len(piece)) + after)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
@pytest.mark.parametrize("shape", JUNK)
def test_junk_is_listed_and_refused_by_name_within_300_mb(home, shape):
    write_junk(path := home / "saves/junk.json", shape)
    done = subprocess.run([sys.executable, "-c", LIST_AND_LOAD], cwd=CHECKOUT, capture_output=True, text=True)
    path.unlink()
    name, has_problem, megabytes, message = done.stdout.splitlines()
    assert (name, has_problem) == ("junk.json", "True") and message.startswith(f"{path}:")
    assert int(megabytes) < 300


def test_junk_settings_are_set_aside_unread():
    write_junk(settings_path(), "a list")
    settings, note = load_settings()
    settings_path().with_name("settings-damaged.json").unlink()
    assert settings == Settings() and str(note).startswith(
        f"{settings_path()}: the file is larger than the limit"
    )


@pytest.fixture
def everything_is_long(monkeypatch):
    monkeypatch.setattr(parsing, "_SHORT_FILE", 0)
    monkeypatch.setattr(json_stream, "_CHUNK", 37)


LAYOUTS = {
    "as written": lambda name: content_of(name),
    "tidied": lambda name: json.dumps(document(name), indent=2, sort_keys=True).encode("utf-16"),
    "backwards": lambda name: json.dumps(dict(reversed(document(name).items()))).encode("utf-8-sig"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ALL_SAVES)
def test_a_save_is_the_same_read_in_pieces(name, layout, tmp_path, request):
    (tmp_path / "game.json").write_bytes(LAYOUTS[layout](name))
    whole = game.load(tmp_path / "game.json")
    request.getfixturevalue("everything_is_long")
    pieced = game.load(tmp_path / "game.json")
    assert (pieced.digest(), pieced.history.steps) == (whole.digest(), whole.history.steps)


def test_a_step_of_more_values_than_the_bound_loads(tmp_path, monkeypatch, everything_is_long):
    (tmp_path / "far.txt").write_text("MMM\n" + "...\n" * 200 + "MMM\n")
    battle = game.open_level(tmp_path / "far.txt", options={"unit.melee.movement_speed": 2000})
    battle.play_ai()
    game.save(battle, tmp_path / "game.json")
    save = json.loads((tmp_path / "game.json").read_bytes())
    step = count_values(json.dumps(save.pop("steps")))
    assert step > count_values(json.dumps(save)) + 100
    monkeypatch.setattr(json_stream, "MAX_VALUES", step - 100)
    by_events, events = [], parsing._events
    monkeypatch.setattr(parsing, "_events", lambda *given: by_events.append(1) or events(*given))
    assert game.load(tmp_path / "game.json").events == battle.events and by_events


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"by":', b'"by" '),
        (b',\n"start"', b'\n"start"'),
        (b"\n]}", b"\n]}}"),
        (b'"format":', b'"format":9'),
        (b'"seed"', b"seed"),
    ],
)
@pytest.mark.parametrize("name", ["reload", "reload today"])
def test_damage_is_told_alike_in_a_long_file_and_a_short_one(tmp_path, request, name, old, new):
    (path := tmp_path / "game.json").write_bytes(content_of(name).replace(old, new))
    message = load_error(path)
    request.getfixturevalue("everything_is_long")
    assert load_error(path) == message


@pytest.mark.parametrize("is_long", [False, True])
def test_a_word_that_the_game_lacks_is_named_whatever_else_is_new(tmp_path, request, is_long):
    save = document("reload today")
    save["requires"] += ["effect.swap", "event.swapped"]
    save["steps"][0]["events"].append(["swapped"])
    (path := tmp_path / "game.json").write_text(json.dumps(save | {"weather": "rain"}, sort_keys=True))
    if is_long:
        request.getfixturevalue("everything_is_long")
    assert load_error(path) == (
        "this save is from a newer Tilefront, and needs effect.swap, event.swapped: "
        "update the game to open it"
    )


def test_far_orders_load_from_a_long_file_whose_steps_come_first(tmp_path, everything_is_long):
    battle, path = board("M" + "." * 30 + "*m/" + "." * 31 + "**"), tmp_path / "game.json"
    GroupOrders(battle).order(battle.unit(0), (25, 1))
    game.save(battle, path)
    path.write_text(json.dumps(dict(reversed(json.loads(path.read_bytes()).items()))))
    assert game.load(path).history.far_orders == battle.history.far_orders != ()
