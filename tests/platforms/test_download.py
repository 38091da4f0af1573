"""The Windows download, unzipped and run under Wine as by a player who has no Python."""

import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from PIL import Image

import game
from game.cli import main
from game.content import Library
from game.saves.settings import Settings, save_settings
from tests.platforms.twin import Twins, wine_window
from tests.platforms.wine import windows_path
from tests.support.pictures import are_alike, wait_until
from tests.support.shared import CHECKOUT
from tests.support.window import virtual_display

pytestmark = [pytest.mark.platforms, pytest.mark.xdist_group("wine")]

TOP = (0, 0, 1280, 140)  # of the window, above a dialog with dates and paths
BOARD = (0, 100, 900, 600)  # of the window; what is round it shows dates, paths and a rating under way


@pytest.fixture
def console(wine, download, tmp_path):
    def console(*arguments, code=0):
        variables = {"TILEFRONT_HOME": windows_path(tmp_path / "их папка")}
        program = download / "tilefront-console.exe"
        return wine.run(program, *arguments, code=code, cwd=tmp_path, variables=variables)

    return console


def test_the_game_is_at_the_top_with_an_icon_and_no_console(download):
    def headers(name):
        return subprocess.check_output(["objdump", "-p", download / name], text=True)

    assert {path.name for path in download.glob("*.exe")} == {"Tilefront.exe", "tilefront-console.exe"}
    assert "(Windows GUI)" in headers("Tilefront.exe") and "(Windows CUI)" in headers("tilefront-console.exe")
    assert "Entry: ID: 0x00000e" in headers("Tilefront.exe")  # a group of icons
    notices = (download / "licences/NOTICES.txt").read_text(encoding="utf-8")
    assert all(name in notices for name in ("Panda3D", "FreeType", "Visual C++", "libffi", "MinGW"))
    assert all(any((download / "licences" / name).iterdir()) for name in re.findall(r"\[(.+)\]", notices))


def test_it_links_only_to_itself_and_to_windows(download):
    binaries = [path for path in download.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    headers = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers) if "api-ms-win" not in name}
    system = "advapi32 bcrypt bcryptprimitives gdi32 imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32"
    system += " opengl32 setupapi shell32 user32 version winmm ws2_32 wsock32"
    assert needed - {path.name.lower() for path in binaries} <= {f"{name}.dll" for name in system.split()}


def test_it_is_compiled_and_finds_no_fault_in_its_own_files(console, capsys):
    assert console("--version").endswith("(compiled)\n")
    assert main(["check"]) == 0
    assert console("check") == capsys.readouterr().out


@pytest.mark.parametrize("level", Library().level_ids)
def test_seeded_games_end_as_on_linux(console, level, capsys):
    for players, games in (("normal,easy", "4"), ("hard,normal", "1")):
        simulate = ["simulate", level, "--players", players, "--games", games, "--seed", "7", "--jobs", "1"]
        assert main([*simulate, "--json"]) == 0
        assert json.loads(console(*simulate, "--json")) == json.loads(capsys.readouterr().out)


def test_two_workers_print_a_table_in_a_console(wine, download, capsys):
    simulate = ["simulate", "light-and-dark", "--games", "200", "--seed", "1"]
    assert main([*simulate, "--jobs", "1"]) == 0
    screen, terminal = pty.openpty()
    subprocess.run(["stty", "rows", "50", "cols", "120"], stdin=terminal, check=True)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with wine.start(download / "tilefront-console.exe", *simulate, "--jobs", "2", **streams) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while piece := os.read(screen, 4096):
                shown += piece
    assert process.returncode == 0
    # Wine draws its console with codes of its own. A code of the game's would be left, with its ESC replaced.
    words = re.sub(r"\x1b\[[?\d;]*[A-Za-z]", " ", shown.decode()).split()
    wanted = capsys.readouterr().out.split()
    assert words[-len(wanted) :] == wanted


def test_a_pipe_gets_utf8_and_may_close_early(wine, download, console, tmp_path):
    (tmp_path / "поляна.toml").write_text('map = "m\\nM"\nnmae = "x"', encoding="utf-8")
    assert 'поляна.toml:2: unknown key "nmae"' in console("check", "поляна.toml", code=1)
    with wine.start(download / "tilefront-console.exe", "simulate", "first-steps", "--games", "1") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


def test_it_draws_as_on_linux_when_started_by_a_path_in_another_case(wine, download, tmp_path):
    program = r"c:\МОИ ИГРЫ\TILEFRONT (НОВАЯ)\TILEFRONT-CONSOLE.EXE"
    assert wine.run(program, "render", "two-castles", "-o", "карта.png", cwd=tmp_path) == ""
    draw = [sys.executable, CHECKOUT / "main.py", "render", "two-castles", "-o", tmp_path / "wanted.png"]
    subprocess.run(draw, check=True)
    with Image.open(tmp_path / "карта.png") as drawn, Image.open(tmp_path / "wanted.png") as wanted:
        assert are_alike(drawn, wanted)


def test_with_no_console_a_failure_is_shown_in_a_box(wine, download):
    with wine_window(wine, "start", "/wait", "/unix", download / "Tilefront.exe", "load", "нет.json") as box:
        wait_until(lambda: box.picture().getbbox(), "the box is drawn")
        box.shot("box")
        box.xdotool("key", "Return")
        assert box.size[0] < 600 and box.process.wait(60) == 1


def test_a_display_scaled_to_200_percent_gets_a_window_twice_as_large(wine, download, tmp_path):
    def scale(dots_an_inch):
        wine.set_number(r"HKCU\Control Panel\Desktop", "LogPixels", dots_an_inch)
        wine.restart()

    scale(192)
    try:
        variables = {"TILEFRONT_HOME": windows_path(tmp_path)}
        with wine_window(wine, download / "Tilefront.exe", variables=variables) as window:
            wait_until(lambda: len(window.picture().getcolors(2**20)) > 200, "the menu is drawn")
            window.shot("200-percent")
            assert window.size == tuple(2 * length for length in Settings().window_size)
    finally:
        scale(96)


def give(twins, text):
    order = f"screen.game.parse_order({text!r})"
    if text in ("begin", "end turn"):
        twins.keys("space")
        return
    target = f"{order}.to" if text.startswith("walk") else f"screen.game.unit({order}.target).pos"
    twins.click(twins.ask(f"{order}.pos"))
    twins.agree("selected")
    twins.click(twins.ask(target), "right")


def test_a_player_saves_loads_wins_a_mission_and_opens_the_editor(wine, download, home):
    save_settings(Settings(ask_before_ending_turn=False, speed="Instant"))
    [data] = (path / "tilefront" for path in wine.prefix.glob("drive_c/users/*/AppData/Local"))
    data.mkdir(exist_ok=True)
    (data / "settings.json").write_bytes((home / "settings.json").read_bytes())
    solutions = json.loads((CHECKOUT / "levels/salt-road/salt-thieves.solution.json").read_bytes())[
        "solutions"
    ]
    [orders] = (each["orders"] for each in solutions if each["opponent"] == "easy")
    pause = orders.index("end turn") + 1
    program = "start", "/wait", "/unix", download / "Tilefront.exe"

    with virtual_display() as display, wine_window(wine, *program) as window:
        twins = Twins(display, window)
        try:
            twins.agree("menu")
            twins.keys("Return")
            twins.agree("campaign")
            twins.click("difficulty: easy")
            twins.agree("campaign")
            twins.click("Play")
            for text in orders[:pause]:
                twins.agree("mission")
                give(twins, text)
            twins.agree("mission")
            twins.keys("ctrl+s")
            twins.agree("saving", BOARD)
            twins.keys("Return")
            twins.wait("'Saved as' in probe.text('notices')")
            [saved] = wait_until(lambda: list(data.glob("saves/*.json")), "the game is saved")
            assert game.load(saved).digest() == (digest := twins.ask("screen.game.digest()"))

            # Each window goes on from the other's file.
            [own] = home.glob("saves/*.json")
            theirs, ours = saved.read_bytes(), own.read_bytes()
            own.write_bytes(theirs)
            saved.write_bytes(ours)
            twins.agree("saved")
            give(twins, orders[pause])
            twins.agree("after-saving")
            twins.keys("Escape")
            twins.agree("pause")
            twins.click("saved games")
            twins.agree("saves", TOP)
            rows = twins.ask("[entry.path.name for entry in app.services.keeper.store.entries()]")
            twins.click(f"Load {rows.index(own.name) + 1}")
            assert twins.ask("screen.game.digest()") == digest
            for text in orders[pause:]:
                twins.agree("loaded")
                give(twins, text)
            twins.wait("'Victory' in probe.text()")
            twins.agree("victory")
            wait_until((data / "progress.json").exists, "the win is recorded")
            assert (data / "progress.json").read_bytes() == (home / "progress.json").read_bytes()

            twins.click("menu")
            twins.agree("menu-again")
            twins.click("new level")
            twins.agree("new-level")
            for place in ("new battle", "Ground forest", (3, 5), (4, 5), "Unit tank", (6, 10)):
                twins.click(place)
                twins.agree("editor", BOARD)
            twins.keys("ctrl+s")
            [level] = wait_until(lambda: list(data.glob("mods/*/levels/*")), "the level is saved")
            twins.wait("'Saved' in probe.text('notices')")
            assert level.read_bytes() == (home / level.relative_to(data)).read_bytes()
        finally:
            twins.close()
    assert not (data / "logs").exists()
