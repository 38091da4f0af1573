import textwrap

import pytest

from tests.content.mod_folder import DRAGON, armies

GRID = "******\n* MT *\n*    *\n* C R*\n******\n"
SAVED_AS = {
    "a BOM and CRLF": GRID.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": GRID.encode("utf-16"),
    "blank lines around": f"\n  \n{GRID}\n\n \n",
    "trailing spaces": GRID.replace("\n", "  \t\n"),
    "no-break spaces": GRID.replace(" ", "\xa0"),
    "an indent": textwrap.indent(GRID, "    "),
    "an indent of tabs": textwrap.indent(GRID, "\t"),
    "a fence": f"My map:\n```text\n{GRID}```\nEnjoy!",
    "a title": f"Level 1: the yard\n\n{GRID}",
    "a title of symbols": f"# Camp\n{GRID}",
    "a title and an indent": "TRAP\n" + textwrap.indent(GRID, "  "),
    "a note below": f"{GRID}M = melee\n",
    "lower case": GRID.lower(),
    "look-alikes": GRID.replace("M", "Μ").replace("T", "т").replace("C", "С"),
    "other marks": GRID.replace("*", "#").replace(" ", "."),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_grid_is_the_same_however_it_was_saved(mod, form):
    level = mod.level(SAVED_AS[form], "TXT")
    assert level.terrain == ("******", "*....*", "*....*", "*....*", "******")
    assert armies(level) == [
        ("melee", 2, (2, 1)),
        ("tank", 2, (3, 1)),
        ("cavalry", 1, (2, 3)),
        ("ranged", 1, (4, 3)),
    ]


def test_trimmed_rows_are_padded_with_floor(mod):
    level = mod.level("   M\n\n*\n M")
    assert level.terrain == ("....", "....", "*...", "....")
    assert armies(level) == [("melee", 2, (3, 0)), ("melee", 1, (1, 3))]


def test_a_row_of_units_above_a_wall_is_no_title(mod):
    assert armies(mod.level("M...\n****\n*.M*\n****")) == [("melee", 2, (0, 0)), ("melee", 1, (2, 2))]


@pytest.mark.parametrize(
    ("split", "sides"), [("top-bottom", [2, 1]), ("left-right", [1, 2]), ("Case", [2, 1])]
)
def test_split_chooses_the_sides(mod, split, sides):
    level = mod.level(f"split = '{split}'\nmap = '''\nm.\n.M\n'''", "toml")
    assert [unit.side for unit in level.placements] == sides


def test_a_level_file_sets_options_and_a_legend(mod):
    text = "Name = 'Ambush'\nturn_order = 'alternate'\nplayers = ['easy', 'hard']\nlegend = { z = 'Tank' }"
    level = mod.level(text + '\nmap = "Z\\nM"', "toml")
    assert (level.id, level.name, sorted(level.unit_types)) == ("test", "Ambush", ["melee", "tank"])
    assert (level.options.turn_order, level.options.players) == ("alternate", ("easy", "hard"))
    assert level.options.max_rounds == 500


def test_faults_of_keys_and_of_the_map_are_told_together(mod):
    text = "# it's\nturn_order = 'side'\nlegend = { D = 'tnak' }\nMap = '''\n\nD.0\n.M.\nM..\n'''\nnmae=1"
    errors = mod.level_errors(text, "toml")
    assert [error.split(":")[0] for error in errors] == ["2", "3", "6", "7", "10"]
    assert errors[1] == '3: unknown unit type "tnak"; did you mean "tank"?'
    assert errors[2] == '6: unknown symbol "0" in column 3; did you mean "O" (monk)?'
    assert "split" in errors[3]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("M\n\tM", "2: a tab"),
        (" \n", "1: the map is empty"),
        ("Camp\nM.....\n......\nM.....", "1: this looks like a title"),
        ("***\n*M*\n\n*M*\n***", "3: a blank line"),
        ("```\nM\nM\n```\n```\nM\n```", "5: a second code fence"),
        ("name = 'A'\nmap = 'M'", "2: a level with keys must be named .toml"),
        ("M\nM\0\0", "2: this is not plain text"),
        ("M..\n1.M", '2: unknown symbol "1" in column 1; a Conquest map'),
    ],
)
def test_an_ambiguous_grid_is_refused(mod, text, start):
    [error] = mod.level_errors(text)
    assert error.startswith(start)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("M.\n..", "side 1 has no units"),
        ("Mm\nMm", 'split = "case"'),
        ("  M.\n  .M", "indent"),
        ("M.\n\n..\n.M", "blank line"),
        ("M . .\n. . M", "spaces between the tiles"),
        ("TRAP\n" + GRID, "title"),
        ("M..\n***\n..M", "never meet"),
    ],
)
def test_a_doubtful_grid_loads_with_a_warning(mod, text, words):
    [warning] = mod.level_warnings(text)
    assert words in warning
    assert mod.level(text).placements


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (
            "[legend]\nD = 'tank'\nmap = 'D'",
            "3: the map has become a part of [legend]; move it above that line",
        ),
        ('map = "M\\nM"\n[legend]\nname = "Lair"', "move it above [legend]"),
        ('map = "M\\nM"\nlegend.tank = "D"', 'write "D" = "tank"'),
        ("map = ['M', 'M']", "between ''' and ''', not a list of 2"),
    ],
)
def test_a_newcomers_mistake_gets_its_cure(mod, text, ending):
    [error] = mod.level_errors(text, "toml")
    assert error.endswith(ending)


def test_a_battles_option_in_conquest_is_questioned(mod):
    text = "mode = 'conquest'\ncut_corners = false\nmap = '1.2'"
    assert mod.level_warnings(text, "toml") == ["2: cut_corners has no effect in Conquest"]


def test_armies_meet_across_a_corner_only_if_it_can_be_cut(mod):
    text = 'map = "M*\\n*M"\ncut_corners = '
    assert mod.level_warnings(text + "true", "toml") == []
    assert mod.level_warnings(text + "false", "toml") == ["1: the armies can never meet: walls part them"]
    assert mod.level_warnings("X..\n***\n..M") == []


def test_a_cyrillic_letter_that_a_unit_claims_is_not_read_as_latin(mod):
    mod.write("unittypes/dragon.toml", DRAGON.replace('"D"', '"Т"'))
    assert [unit.type for unit in mod.level("т\nT").placements] == ["dragon", "tank"]


def test_a_symbol_shared_within_a_mod_spoils_only_levels_that_use_it_without_a_legend(mod):
    for name in ("dragon", "drake"):
        mod.write(f"unittypes/{name}.toml", DRAGON)
    assert mod.level("M\nM").placements
    [error] = mod.level_errors("M\nD")
    assert "dragon.toml" in error and "drake.toml" in error and "legend" in error
    assert "dragon" in mod.level("legend = { D = 'dragon' }\nmap = '''\nM\nD'''", "toml").unit_types
