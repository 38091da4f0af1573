import pytest

from game.battle.slices import finish
from game.content import Library
from game.generator import random_level
from game.puzzles.generator import draw_puzzle


@pytest.mark.parametrize(
    ("mode", "name"), [("battle", "a.toml"), ("battle", "a.TXT"), ("conquest", "a.toml")]
)
def test_the_file_holds_the_level_that_the_menu_gives(tilefront, mod, mode, name):
    path = mod.folder / "levels/new" / name
    outcome = tilefront("generate", "--mode", mode, "--size", "12x10", "--seed", 7, "-o", path)
    assert outcome == (0, f"Wrote {path}: 12x10, seed 7\n", "")
    written, made = Library().level(path), random_level(Library(), mode, 7, size=(12, 10))
    assert (written.mode, written.terrain, written.placements) == (mode, made.terrain, made.placements)


def test_terrain_and_a_goal_are_written(tilefront, tmp_path):
    path = tmp_path / "a.toml"
    assert tilefront("generate", "--terrain", "--goal", "hold", "--seed", 7, "-o", path).code == 0
    written, made = Library().level(path), random_level(Library(), "battle", 7, terrain=True, goal="hold")
    assert written.goals and written.terrains
    assert (written.terrain, written.goals) == (made.terrain, made.goals)


def test_a_random_seed_is_told_so_that_it_can_be_used_again(tilefront, tmp_path):
    seed = tilefront("generate", "-o", tmp_path / "a.toml").out.split()[-1]
    tilefront("generate", "--seed", seed, "-o", tmp_path / "b.toml")
    assert (tmp_path / "a.toml").read_bytes() == (tmp_path / "b.toml").read_bytes()


def test_a_file_is_replaced_only_by_force(tilefront, mod):
    path = mod.write("levels/a.txt", "my work")
    code, _, err = tilefront("generate", "-o", path)
    assert code == 1 and "--force" in err and path.read_text() == "my work"
    assert tilefront("generate", "-o", path, "--force").code == 0
    assert Library().level(path).placements


def test_a_folder_is_not_replaced_even_by_force(tilefront, tmp_path):
    (tmp_path / "a.txt").mkdir()
    code, _, err = tilefront("generate", "-o", tmp_path / "a.txt", "--force")
    assert code == 1 and "it is a folder" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--mode conquest -o a.txt", "write a Conquest map to a .toml file"),
        ("--mode conquest --size 7x7 -o a.toml", "castles 8 steps apart"),
        ("--mode conquest --terrain -o a.toml", "terrain and goals are for battles"),
        ("--goal kill -o a.txt", "write a level with a goal to a .toml file"),
        ("--goal win -o a.toml", "hold"),
        ("--size 30 -o a.toml", "must be WIDTHxHEIGHT"),
        ("--size 0x0 -o a.toml", "each side at least 8"),
        ("--mode chess -o a.toml", "conquest"),
        ("-o a.png", "either .toml or .txt"),
        ("-o a.toml.txt", "either .toml or .txt"),
    ],
)
def test_bad_usage_writes_nothing(tilefront, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    code, _, err = tilefront("generate", *arguments.split())
    assert code == 2 and words in err and not list(tmp_path.iterdir())


def test_a_puzzle_is_written_as_a_sound_level(tilefront, mod):
    path = mod.folder / "levels/riddle.toml"
    outcome = tilefront("generate", "--mode", "Puzzle", "--grade", "EASY", "--seed", 3, "-o", path)
    assert outcome == (0, f"Wrote {path}: 6x5, easy, seed 3\n", "")
    assert path.read_text() == finish(draw_puzzle(3, "easy")).toml
    assert Library().warnings(path) == []


@pytest.mark.parametrize(
    ("arguments", "name", "cure"),
    [
        (["--mode", "puzzle"], "a.txt", "write a puzzle to a .toml file"),
        (["--mode", "puzzle", "--size", "9x9"], "a.toml", "a puzzle takes no --size"),
        (["--mode", "puzzle", "--armies", "large"], "a.toml", "a puzzle takes no --armies"),
        (["--grade", "hard"], "a.toml", "add --mode puzzle"),
    ],
)
def test_options_that_do_not_fit_a_puzzle_are_refused(tilefront, tmp_path, arguments, name, cure):
    code, _, err = tilefront("generate", *arguments, "-o", tmp_path / name)
    assert code == 2 and cure in err and not (tmp_path / name).exists()


def test_a_tilde_is_the_home_folder_where_the_shell_has_left_it(tilefront, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert tilefront("generate", "--size", "12x10", "-o", "~/a.toml").code == 0
    assert (tmp_path / "a.toml").exists()
    assert tilefront("simulate", "~/a.toml", "--games", 1, "--players", "easy,easy").code == 0
