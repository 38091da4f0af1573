import pytest

from game.cli import simulate
from tests.content.mod_folder import DRAGON

LEVEL_COMMANDS = [("play",), ("simulate",), ("render", "-o", "board.png")]


def only_line(outcome, code):
    assert (outcome.code, outcome.out) == (code, "")
    [line] = outcome.err.splitlines()
    return line


@pytest.mark.parametrize("command", LEVEL_COMMANDS)
class TestBadFiles:
    def test_an_unknown_level(self, tilefront, command):
        line = only_line(tilefront(*command, "smaple"), 1)
        assert line.startswith('unknown level "smaple"; did you mean "sample"?')

    def test_a_missing_file(self, tilefront, command, tmp_path):
        assert only_line(tilefront(*command, tmp_path / "no.txt"), 1).startswith(f"{tmp_path / 'no.txt'}: ")

    def test_a_bad_level(self, tilefront, command, mod):
        path = mod.write("levels/bad.txt", "M.\n.?\n..\nM.")
        line = only_line(tilefront(*command, path), 1)
        assert line.startswith(f"{path}:2: ") and '"?"' in line

    def test_a_bad_unit(self, tilefront, command, mod):
        path = mod.write("unittypes/dragon.toml", DRAGON.replace("attack_damage", "atack_damage"))
        mod.write("levels/lair.txt", "D\nM")
        line = only_line(tilefront(*command, "lair", "--mods", mod.folder), 1)
        assert line == f'{path}:5: unknown key "atack_damage"; did you mean "attack_damage"?'

    def test_a_missing_mod(self, tilefront, command):
        line = only_line(tilefront(*command, "sample", "--mods", "nowhere"), 1)
        assert line == "nowhere: there is no such mod folder"


def test_the_menu_does_not_open_without_a_mod_that_was_asked_for(tilefront):
    assert only_line(tilefront("--mods", "nowhere"), 1) == "nowhere: there is no such mod folder"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulat sample", 'unknown command "simulat"; did you mean "simulate"?'),
        ("sample.txt", "choose from play, simulate, rate"),
        ("play", "required: LEVEL (see tilefront play --help)"),
        ("play sample --games 3", "tilefront play: unrecognized arguments: --games 3"),
        ("play sample --seed x", '--seed: must be a whole number, not "x"'),
        ("play sample --players human", "players must be a list of two"),
        ("play sample --players human,esay", 'did you mean "easy"?'),
        ("play sample --players human,brutal", '"brutal"'),
        ("simulate sample --players hrad,easy", 'did you mean "hard"?'),
        ("simulate sample --games 0", "--games: must be from 1 to"),
        ("simulate sample --games 99999999999999999999", "--games: must be from 1 to"),
        ("simulate sample --jobs -2", "--jobs: must be from 1 to"),
        ("simulate sample --set turn_order", "must be KEY=VALUE"),
        ("simulate sample --set turn_ordr=sides", 'did you mean "turn_order"?'),
        ("simulate sample --set unit.tank.max_health=0", "max_health must be at least 1"),
        ("simulate sample --\x1b[2J", "unrecognized arguments: --[2J"),
        ("render sample", "required: -o/--output"),
        ("render sample -o sample.toml", 'must end in .png or .jpg, not "sample.toml"'),
        ("render sample -o a.png --size big", "must be WIDTHxHEIGHT"),
        ("render sample -o a.png --size 0x720", "each side must be 64 to 4096 pixels"),
        ("render sample -o a.png --size 99999x720", "each side must be 64 to 4096 pixels"),
    ],
)
def test_bad_usage(tilefront, command, message):
    assert message in only_line(tilefront(*command.split()), 2)


def test_a_fault_of_the_game_itself_is_one_line_too(tilefront, monkeypatch):
    monkeypatch.setattr(simulate, "run", lambda arguments: [][0])
    assert "internal error: IndexError" in only_line(tilefront("simulate", "sample"), 1)
