import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.engine import COMPILED
from game.version import VERSION
from tests.cli.process import finish, launch
from tests.support.shared import CHECKOUT

ONE_GAME = "simulate", "first-steps", "--games", "1"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and devices")


def test_the_version_names_the_engine(tilefront):
    engine = "compiled" if COMPILED else "interpreted"
    assert tilefront("--version") == (0, f"tilefront {VERSION} ({engine})\n", "")
    forced = launch("--version", variables={"TILEFRONT_INTERPRETED": "1"})
    assert finish(forced) == (0, f"tilefront {VERSION} (interpreted)\n", "")


@pytest.mark.parametrize("command", [(), ("play",), ("simulate",), ("render",), ("check",), ("generate",)])
def test_every_command_has_help_and_takes_mods(tilefront, command):
    code, out, _ = tilefront(*command, "--help")
    assert code == 0 and "--mods MOD" in out


def test_a_short_simulation_loads_nothing_heavy():
    code, _, imports = finish(launch(*ONE_GAME, "--json", python=["-X", "importtime"]))
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in imports.splitlines()}
    assert code == 0 and "pydantic" in loaded
    assert not loaded & {"panda3d", "direct", "rich", "multiprocessing"}


def test_a_checkout_that_is_not_installed_says_what_to_run():
    code, _, err = finish(launch(python=["-S"]))
    assert code == 1 and err.endswith("run: pip install -e .\n") and err.count("\n") == 1


def test_names_that_the_terminal_cannot_show_become_question_marks(mod):
    path = mod.write("levels/Монах.txt", "M\nM")
    code, out, err = finish(launch("simulate", path, "--games", "1", variables={"PYTHONIOENCODING": "ascii"}))
    assert (code, err) == (0, "") and out.startswith("?????: 1 game")


def test_a_pipe_gets_utf8_whatever_the_systems_own_encoding_is(mod):
    path = mod.write("levels/монах.toml", 'name = "Монах"\nmap = "m\\n.\\nM"')
    narrow = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    code, out, _ = finish(launch("simulate", path, "--games", "1", variables=narrow))
    assert code == 0 and out.startswith("Монах: 1 game")


def test_a_table_has_no_escape_codes_even_on_a_terminal():
    code, out, _ = finish(launch(*ONE_GAME, variables={"FORCE_COLOR": "1", "TERM": "xterm"}))
    assert code == 0 and "95% interval" in out and "\x1b" not in out


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    process = launch(*ONE_GAME, stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, "")


@on_linux
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("w") as full:
        assert finish(launch(*ONE_GAME, stdout=full)) == (1, None, "tilefront: No space left on device\n")


@on_linux
@pytest.mark.parametrize(
    ("jobs", "send", "sent"),
    [("1", "killpg", signal.SIGINT), ("2", "killpg", signal.SIGINT), ("2", "kill", signal.SIGTERM)],
)
def test_a_signal_ends_it_and_its_workers_quietly(mod, jobs, send, sent):
    path = mod.write("levels/apart.txt", "M\n*\n*\nM")
    process = launch(
        *("simulate", path, "--games", "1000000000", "--jobs", jobs),
        start_new_session=True,
        # A shell's background jobs ignore Ctrl+C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "warning" in process.stderr.readline()
    time.sleep(0.3)
    getattr(os, send)(process.pid, sent)
    code, out, err = finish(process)
    assert code in (-sent, 128 + sent) and (out, err) == ("", "")


@on_linux
@pytest.mark.parametrize("command", [(), ("play", "first-steps")])
def test_a_missing_display_is_one_message(command):
    code, out, err = finish(launch(*command))
    assert (code, out) == (1, "")
    assert "display" in err.lower() and err.count("\n") == 1 and "internal error" not in err


def unused_display():
    sockets = Path("/proc/net/unix").read_text()
    for number in range(199, 999):
        marks = Path(f"/tmp/.X{number}-lock"), Path(f"/tmp/.X11-unix/X{number}")
        if f"/X{number}\n" not in sockets and not any(mark.exists() for mark in marks):
            return number
    raise AssertionError("every display is in use")


@on_linux
@pytest.mark.parametrize(("name", "command"), [("unix:{}", ("play", "sample")), ("unix:{}.0", ())])
def test_a_dead_display_is_one_message_though_egl_could_draw_unseen(name, command):
    code, out, err = finish(launch(*command, variables={"DISPLAY": name.format(unused_display())}))
    assert (code, out) == (1, "") and err.startswith("cannot open a window") and err.count("\n") == 1


# Runs a script, and presses Ctrl+C as a module is looked for: the first that the game asks for,
# or a named one. An import may also be where no exception can get out, as in a library's finalizer.
INTERRUPTING = """
import signal, sys
wanted, place, *sys.argv = sys.argv[1:]
signal.signal(signal.SIGINT, signal.default_int_handler)
for name in ("typing", "gc", "collections.abc", "importlib"):
    sys.modules.pop(name, None)

class Finalizer:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

class Finder:
    def find_spec(self, name, path, target=None):
        if "game" in sys.modules and name != "game.cli" and wanted in ("first", name):
            sys.meta_path.remove(self)
            Finalizer() if place == "finalizer" else signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Finder())
exec(open(sys.argv[0]).read())
"""


@on_linux
@pytest.mark.parametrize(
    "script", [CHECKOUT / "main.py", Path(sys.executable).with_name("tilefront")], ids=["main", "script"]
)
@pytest.mark.parametrize(
    ("module", "place"),
    [("first", ""), ("pydantic_core", ""), ("pydantic", "finalizer"), ("panda3d.core", "finalizer")],
)
def test_ctrl_c_during_the_imports_ends_it_quietly(script, module, place):
    if not script.exists():
        pytest.skip("the game is not installed")
    command = [sys.executable, "-c", INTERRUPTING, module, place, script, "play", "sample"]
    done = subprocess.run(
        command, cwd=CHECKOUT, env=os.environ | {"DISPLAY": ""}, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
