import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.content import Library
from tests.install.environment import Environment, copy_sources, run, source_files
from tests.support.shared import CHECKOUT
from tests.support.window import Window, virtual_display

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("install")]

NO_COMPILER = {"CC": "there-is-no-compiler"}


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("Игры и моды"))


@pytest.fixture
def sources(tmp_path):
    return copy_sources(tmp_path / "sources")


@pytest.fixture
def check_it_plays(environment, tmp_path, capsys):
    """The installed game must have the checkout's levels, play its games and draw its pixels."""

    def check(engine, command=("tilefront",)):
        assert environment.run(*command, "--version").endswith(f"({engine})\n")
        listing = "from game.content import Library; print(Library().level_ids, sorted(Library().unit_types))"
        expected = f"{Library().level_ids} {sorted(Library().unit_types)}\n"
        assert environment.run("python", "-c", listing) == expected

        players = "easy,normal" if engine == "compiled" else "easy,easy"
        simulate = ["simulate", "sample", "--players", players, "--games", "2", "--jobs", "2", "--json"]
        assert main(simulate) == 0
        assert json.loads(environment.run(*command, *simulate)) == json.loads(capsys.readouterr().out)

        run(sys.executable, CHECKOUT / "main.py", "render", "sample", "-o", "expected.png", cwd=tmp_path)
        environment.run(*command, "render", "sample", "-o", tmp_path / "drawn.png")
        with Image.open(tmp_path / "drawn.png") as drawn, Image.open(tmp_path / "expected.png") as wanted:
            assert ImageChops.difference(drawn.convert("RGB"), wanted.convert("RGB")).getbbox() is None

    return check


def test_a_wheel_built_from_the_sdist_is_whole_and_plays_compiled(environment, wheel, check_it_plays):
    data = {f"game/{name}" for name in source_files("assets", "levels", "rules", "unittypes")}
    with zipfile.ZipFile(wheel) as archive:
        assert (source_files("game") | data) - set(archive.namelist()) == set()
        assert {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name} == {"game"}
    environment.install(wheel)
    check_it_plays("compiled")


def play_to_the_end(environment, display, level):
    """From the menu, with a person's first turn, and then with the AI in every seat."""
    window = Window(display, python=environment.program("python"), cwd=environment.folder)
    try:
        assert Path(window.ask("__import__('game').__file__")).is_relative_to(environment.folder)
        window.ask("app.services.change_look(ask_before_ending_turn=False, speed='Instant')")
        window.choose(level)
        if "Choose races and seats" in window.ask("probe.buttons()"):
            window.click("Choose races and seats")
        window.click("play")
        assert window.ask("screen.game.level.id") == level
        # A frame drawn in software takes far longer than the AI may think between two.
        window.ask("setattr(__import__('sys').modules['game.view.play.screen'], 'THINKING_SECONDS', 0.5)")
        if humans := window.ask("screen.seats.humans"):
            window.click("End Turn")
        for side in humans:
            window.wait()
            window.click(f"Seat {side}")
        window.wait("screen.game.over and 'Play again' in probe.buttons()", 300)
        window.shot(f"installed-{level}")
        assert f"after {window.ask('screen.game.round')} round" in window.text()
    finally:
        printed = window.close()
    assert window.process.returncode == 0 and "Traceback" not in printed


@pytest.mark.window
def test_an_install_from_git_plays_compiled_and_ends_each_game_in_the_window(
    environment, sources, check_it_plays, monkeypatch
):
    run("git", "init", cwd=sources)
    run("git", "add", ".", cwd=sources)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--message", "Everything", cwd=sources)
    environment.install(f"git+{sources.as_uri()}")
    check_it_plays("compiled")

    monkeypatch.delenv("PYTHONPATH", raising=False)
    shutil.copytree(CHECKOUT / "tests/support", environment.folder / "tests/support")
    with virtual_display() as display:
        for level in ("first-steps", "light-and-dark", "two-castles"):
            play_to_the_end(environment, display, level)


def test_with_no_compiler_it_installs_and_plays_interpreted(environment, sources, check_it_plays):
    environment.install(sources, **NO_COMPILER)
    check_it_plays("interpreted")


def test_with_no_compiler_a_checkout_plays_interpreted(environment, sources, check_it_plays):
    environment.install("--editable", sources, **NO_COMPILER)
    check_it_plays("interpreted", ("python", sources / "main.py"))
