"""The standalone game, unpacked from its archive and run as by a player who has no Python."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

import game
from game.cli import main
from game.saves.settings import Settings, save_settings
from tests.install.environment import copy_sources, run
from tests.support.gltf_files import Cube, plain
from tests.support.pictures import are_alike, wait_until
from tests.support.shared import CHECKOUT
from tests.support.window import Window, virtual_display

pytestmark = [
    pytest.mark.install,
    pytest.mark.xdist_group("install"),
    pytest.mark.skipif(sys.platform != "linux", reason="the standalone game is built on Linux"),
]

BUILD = (sys.executable, "-B", "-m", "tools.standalone")
GLIBC = {"libc", "libdl", "libm", "libpthread", "librt", "libutil", "ld-linux-x86-64", "ld-linux-aarch64"}


@pytest.fixture(scope="module")
def folder(wheel, tmp_path_factory):
    if not shutil.which("micromamba"):
        pytest.skip("the licences are fetched with micromamba")
    checkout = copy_sources(tmp_path_factory.mktemp("мой клон"))
    before = set(checkout.rglob("*"))
    built, archive = map(Path, run(*BUILD, "--wheel", wheel, cwd=checkout).splitlines())
    assert set(checkout.rglob("*")) - before == {checkout / "dist", archive, built, *built.rglob("*")}
    unpacked = tmp_path_factory.mktemp("Мои игры")
    run("tar", "xf", archive, cwd=unpacked)
    built.rename(checkout / "out of reach")
    return unpacked / built.name


@pytest.fixture
def start(folder, tmp_path, home):
    """Through a link on the PATH, which holds nothing else. There is no locale either."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/tilefront").symlink_to(folder / "tilefront")

    @contextmanager
    def start(*arguments, **variables):
        variables |= {"PATH": str(tmp_path / "bin"), "TILEFRONT_HOME": str(home)}
        with subprocess.Popen(
            ["tilefront", *arguments], cwd=tmp_path, env=variables,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
        ) as process:  # fmt: skip
            try:
                yield process
            finally:
                process.kill()

    return start


@pytest.fixture
def tilefront(start):
    def tilefront(*arguments, code=0):
        with start(*arguments) as process:
            printed, _ = process.communicate(timeout=120)
        assert process.returncode == code, printed
        return printed

    return tilefront


def test_it_is_compiled(tilefront):
    assert tilefront("--version").endswith("(compiled)\n")


def test_two_workers_play_the_same_games_as_the_checkout(tilefront, capsys):
    simulate = ["simulate", "light-and-dark", "--games", "4", "--seed", "1"]
    assert main([*simulate, "--jobs", "1", "--json"]) == 0
    assert json.loads(tilefront(*simulate, "--jobs", "2", "--json")) == json.loads(capsys.readouterr().out)


def test_it_prints_a_table_of_results(tilefront, tmp_path):
    # Measuring letters beyond ASCII makes rich import a module by a computed name.
    (tmp_path / "поле.toml").write_text('name = "Поле 戦"\nmap = "m\\n.\\n.\\nM"', encoding="utf-8")
    assert "Поле 戦" in tilefront("simulate", "поле.toml", "--games", "2", "--jobs", "1")


def test_it_draws_the_same_picture_as_the_checkout(tilefront, tmp_path):
    run(sys.executable, CHECKOUT / "main.py", "render", "two-castles", "-o", "wanted.png", cwd=tmp_path)
    assert tilefront("render", "two-castles", "-o", "карта.png") == ""
    with Image.open(tmp_path / "карта.png") as drawn, Image.open(tmp_path / "wanted.png") as wanted:
        assert are_alike(drawn, wanted)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_it_reads_a_models_texture(tilefront, tmp_path, kind):
    (cube := Cube()).paint(plain("red", kind))
    (tmp_path / "mod/unittypes").mkdir(parents=True)
    (tmp_path / "mod/cube.glb").write_bytes(cube.glb())
    stats = "movement_speed = 10\nmax_health = 9\nattack_damage = 1\nattack_range = 7"
    (tmp_path / "mod/unittypes/cube.toml").write_text(f'symbol = "D"\nmodel = "cube.glb"\n{stats}')
    assert tilefront("check", "mod").endswith("no faults\n")


def test_it_checks_its_own_files_and_finds_a_mods_fault(tilefront, tmp_path, capsys):
    assert main(["check"]) == 0
    assert tilefront("check") == capsys.readouterr().out
    (tmp_path / "мод/unittypes").mkdir(parents=True)
    (tmp_path / "мод/unittypes/dragon.toml").write_text("atack_damage = 1")
    assert 'dragon.toml:1: unknown key "atack_damage"' in tilefront("check", "мод", code=1)


@pytest.mark.window
@pytest.mark.parametrize("level", ["sample", "light-and-dark", "two-castles"])
def test_a_level_looks_as_in_the_checkout_and_can_be_played(start, folder, home, level):
    play = ["play", level, "--players", "human,human", "--seed", "1"]
    save_settings(Settings(ask_before_ending_turn=False))
    with virtual_display() as display:

        def xdotool(*arguments):
            return run("xdotool", *arguments, cwd=folder, DISPLAY=display).strip()

        def screenshot():
            return ImageGrab.grab((0, 0, *size), xdisplay=display)

        checkout = Window(display, *play)
        checkout.wait()
        size = checkout.ask("app.size")
        wanted = screenshot()
        checkout.close()
        wait_until(lambda: not screenshot().getbbox(), "the screen is black again")

        with start(*play, DISPLAY=display) as process:
            wait_until(lambda: process.poll() is not None or screenshot().getbbox(), "something is drawn")
            assert process.poll() is None, process.stdout.read()
            window = xdotool("search", "--onlyvisible", "--name", "Tilefront")
            xdotool("windowmove", window, "0", "0", "windowfocus", window)
            wait_until(lambda: are_alike(screenshot(), wanted), "the window looks like the checkout's")
            if pictures := os.environ.get("TILEFRONT_SCREENSHOTS"):
                screenshot().save(f"{pictures}/standalone-{level}.png")
            loaded = Path(f"/proc/{process.pid}/maps").read_text(encoding="utf-8")
            assert f"{folder}/lib/game.engine._native_" in loaded
            assert "libpython" not in loaded

            xdotool("key", "space")
            wait_until(lambda: list(home.glob("saves/auto/*.json")), "ending the turn makes an autosave")
            wait_until(lambda: not are_alike(screenshot(), wanted), "the window shows the next turn")
    [autosave] = home.glob("saves/auto/*.json")
    expected = game.open_level(level, seed=1)
    expected.end_turn()
    assert game.load(autosave).digest() == expected.digest()


def test_it_needs_only_the_system_libraries_that_the_manual_lists(folder):
    headers = run("objdump", "--private-headers", "tilefront", *folder.glob("lib/*.so*"), cwd=folder)
    needed = {name for name in re.findall(r"NEEDED +(\S+)", headers) if not (folder / "lib" / name).exists()}
    listed = re.findall(r"`(lib\S+\.so\.\d+)`", (CHECKOUT / "docs/installing.md").read_text(encoding="utf-8"))
    assert {name for name in needed if name.split(".")[0] not in GLIBC} == set(listed)


def test_it_has_the_licences_of_what_it_is_made_of(folder):
    notices = (folder / "licences/NOTICES.txt").read_text(encoding="utf-8")
    named = set(re.findall(r"\[(.+)\]", notices))
    assert named == {path.parent.name for path in folder.glob("licences/*/*")}
    assert named >= {"python", "panda3d", "pillow", "fontpkg_inter", "librt", "freetype", "openssl", "zlib"}
    assert "NVIDIA Cg" in notices and not list(folder.glob("LICEN[CS]E*"))


def test_a_wheel_for_another_system_is_refused(wheel, tmp_path):
    command = [*BUILD, "--platform", "windows", "--wheel", wheel, "-o", tmp_path / "dist"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "its engine is not compiled for windows, Python 3." in done.stderr
    assert not any((tmp_path / "dist").iterdir())
