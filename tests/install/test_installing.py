import json
import sys
import zipfile

import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.content import Library
from tests.install.environment import Environment, copy_sources, run, source_files
from tests.support.shared import CHECKOUT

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

        simulate = ["simulate", "sample", "--games", "2", "--jobs", "2", "--json"]
        assert main(simulate) == 0
        assert json.loads(environment.run(*command, *simulate)) == json.loads(capsys.readouterr().out)

        run(sys.executable, CHECKOUT / "main.py", "render", "sample", "-o", "expected.png", cwd=tmp_path)
        environment.run(*command, "render", "sample", "-o", tmp_path / "drawn.png")
        with Image.open(tmp_path / "drawn.png") as drawn, Image.open(tmp_path / "expected.png") as wanted:
            assert ImageChops.difference(drawn.convert("RGB"), wanted.convert("RGB")).getbbox() is None

    return check


def test_a_wheel_built_from_the_sdist_is_whole_and_plays_compiled(environment, wheel, check_it_plays):
    data = {f"game/{name}" for name in source_files("assets", "levels", "unittypes")}
    with zipfile.ZipFile(wheel) as archive:
        assert (source_files("game") | data) - set(archive.namelist()) == set()
        assert {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name} == {"game"}
    environment.install(wheel)
    check_it_plays("compiled")


def test_an_install_from_git_plays_compiled(environment, sources, check_it_plays):
    run("git", "init", cwd=sources)
    run("git", "add", ".", cwd=sources)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--message", "Everything", cwd=sources)
    environment.install(f"git+{sources.as_uri()}")
    check_it_plays("compiled")


def test_with_no_compiler_it_installs_and_plays_interpreted(environment, sources, check_it_plays):
    environment.install(sources, **NO_COMPILER)
    check_it_plays("interpreted")


def test_with_no_compiler_a_checkout_plays_interpreted(environment, sources, check_it_plays):
    environment.install("--editable", sources, **NO_COMPILER)
    check_it_plays("interpreted", ("python", sources / "main.py"))
