import pytest

from game.content import Library, OptionError
from tests.content.mod_folder import DRAGON, POISONED, ModFolder, armies, told, unit

SWAMP = """\
symbol = "S"
move_cost = 15

[[passives]]
on = "turn_end"
do = [{ status = "poisoned" }]
"""
WALLED = "*****\n*M..*\n*..M*\n*****"


def ground(level):
    return {letter: terrain.id for letter, terrain in level.terrains.items()}


def test_the_games_five(mod):
    level = mod.level("M%~=\n^+.M")
    assert level.terrain == (".%~=", "^+..")
    costs = {each.id: (each.cost_for(set()), each.cost_for({"flier"})) for each in level.terrains.values()}
    assert costs == {"forest": (10, 5), "water": (None, 5), "road": (3, 3), "hill": (10, 5), "fort": (5, 5)}


def test_a_terrain_brings_its_statuses_and_its_files(mod):
    mod.fill({"rules/terrain/swamp.toml": SWAMP, "rules/statuses/poisoned.toml": POISONED})
    library = mod.library()
    level = library.level(mod.write("levels/test.txt", "Ms\nSM"))
    assert (level.terrain, list(level.terrains["S"].statuses)) == ((".S", "S."), ["poisoned"])
    assert {"swamp.toml", "poisoned.toml"} < {path.name for path in library.source_files(level)}


def test_a_letter_means_the_nearest_thing(mod, tmp_path):
    other = ModFolder(tmp_path / "other").fill(
        {"unittypes/imp.toml": unit("%", 5), "rules/terrain/mud.toml": 'symbol = "M"'}
    )
    other.write("rules/terrain/ice.toml", 'symbol = "_"')
    mod.fill({"rules/terrain/rock.toml": 'symbol = "R"', "rules/terrain/dust.toml": 'symbol = "D"'})
    mod.write("unittypes/dragon.toml", DRAGON)
    path = mod.write("levels/test.toml", 'terrain = { t = "forest" }\nmap = "DRT_\\n%МТr"')
    level = Library([other.folder, mod.folder]).level(path)
    assert armies(level) == [("dragon", 2, (0, 0)), ("imp", 1, (0, 1)), ("melee", 1, (1, 1))]
    assert (level.terrain, ground(level)) == ((".R%_", "..%R"), {"R": "rock", "%": "forest", "_": "ice"})


def test_two_terrains_with_one_symbol_get_two_letters(mod):
    mod.write("rules/terrain/jungle.toml", 'symbol = "%"')
    level = mod.level('terrain = { F = "forest" }\nmap = "M%\\nFM"', "toml")
    assert [level.terrains[letter].id for letter in (level.terrain[0][1], level.terrain[1][0])] == [
        "jungle",
        "forest",
    ]


@pytest.mark.parametrize("symbol", "%~=^+")
def test_an_older_unit_keeps_a_terrains_symbol(mod, symbol):
    mod.write("unittypes/imp.toml", unit(symbol, 5))
    assert armies(mod.level(f"{symbol}.\n.M")) == [("imp", 2, (0, 0)), ("melee", 1, (1, 1))]
    assert mod.level_warnings(f"{symbol}.\n.M") == []
    assert mod.library().level_from_text("own", f'map = "M{symbol}\\n.M"').terrain == (f".{symbol}", "..")


@pytest.mark.parametrize("around", ["=====", "== MAP ==", "+...+", "^^^", "~~~", "~~~~~", "~" * 20])
def test_older_captions_and_fences_stay_what_they_were(mod, around):
    text = f"{around}\n{WALLED}\n{around}"
    assert (mod.level(text), mod.level_warnings(text)) == (mod.level(WALLED), [])


@pytest.mark.parametrize(
    "rows", ["M..\n~~~\n..M", "M...\n~~~~\n~~~~\n...M", "~~~~\nM.~.\n...M\n~~~~", "M...\n....\n...M\n~~~~"]
)
@pytest.mark.parametrize("fence", ["", "```\n"])
def test_a_row_of_water_is_no_fence(mod, rows, fence):
    assert mod.level(f"{fence}{rows}\n{fence}").terrain == tuple(rows.replace("M", ".").split())


def test_a_line_that_may_be_water_or_a_fence_is_questioned(mod):
    [warning] = mod.level_warnings("~~~~\nM...\n...M\n~~~~")
    assert warning.startswith("1: this line is taken for a code fence")


def test_a_unit_that_the_game_gains_changes_no_older_level(mod, tmp_path, monkeypatch):
    game = ModFolder(tmp_path / "game").fill({"unittypes/melee.toml": unit("M", 1)})
    game.fill({"unittypes/frost-mage.toml": unit("F", 2), "unittypes/wolf.toml": unit("D", 3)})
    game.write("unittypes/bat.toml", unit("B", 3))
    monkeypatch.setattr("game.content.mods.mod.own_folder", lambda: game.folder)
    mod.fill({"unittypes/frost_mage.toml": unit("F", 4), "unittypes/wolf.toml": unit("D", 5)})
    later = ModFolder(tmp_path / "later").fill({"unittypes/wolf.toml": unit("E", 6)})
    text = 'legend = { Z = "frost-mage" }\nmap = """\nB.B\n*****\n*FD.*\n*Z.M*\n*****"""'
    library, path = Library([mod.folder, later.folder]), mod.write("levels/test.toml", text)
    level = library.level(path)
    assert [level.unit_types[each.type].max_health for each in level.placements] == [4, 6, 4, 1]
    assert library.faults == library.warnings(path) == []


def test_terrain_is_no_unit(mod):
    rows = ["M" + "%" * 1023, *["=^" * 512] * 1022, "+" * 1023 + "M"]
    assert len(mod.level("\n".join(rows)).placements) == 2


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('symbol = "S"\nmove_cost = 0',
         '2: move_cost must be a whole number from 1 to 100, or "impassable", not 0'),
        ('symbol = "S"\nmove_costs = 3', '2: unknown key "move_costs"; did you mean "move_cost"?'),
        ('symbol = "S"\nmove_cost_for = { flyer = 5 }',
         '2: no unit, ability or status has the tag "flyer"; did you mean "flier"?'),
        (SWAMP.replace("poisoned", "mired"), '6: unknown status "mired"'),
        ('symbol = "S"\n[[passives]]\nif = { terrain = "forrest" }\nadd = { armor = 1 }',
         '3: unknown terrain "forrest"; did you mean "forest"?'),
        ('symbol = "S"\nmove_cost = "impassable"\n[[passives]]\nadd = { armor = 1 }',
         "2: no unit can stand here"),
    ],
)  # fmt: skip
def test_a_faulty_terrain(mod, text, fault):
    mod.write("rules/terrain/swamp.toml", text)
    [found] = told(mod.library().faults)
    assert found.startswith(fault)


def test_a_broken_terrain_spoils_only_its_levels(mod):
    mod.write("rules/terrain/swamp.toml", 'symbol = "S"\nmove_cost =')
    assert mod.level("M%\n.M")
    assert [fault[:17] for fault in mod.level_errors("MS\n.M")] == ["2: not valid TOML"]


def test_too_many_terrains(mod):
    letters = [chr(0x4E00 + number) for number in range(33)]
    mod.fill({f"rules/terrain/t{n}.toml": f'symbol = "{letter}"' for n, letter in enumerate(letters)})
    assert mod.level_errors(f"M{''.join(letters)}\nM") == [
        "1: a level may have at most 32 different terrains"
    ]


def test_options_change_a_terrain_and_its_statuses(mod):
    mod.fill({"rules/terrain/swamp.toml": SWAMP, "rules/statuses/poisoned.toml": POISONED})
    options = {"terrain.forest.passives.1.add.armor": "40", "status.poisoned.skips_turn": "true"}
    terrains = mod.level("MS\n%M", options=options).terrains
    assert terrains["%"].passives[0].add == {"armor": 40}
    assert terrains["S"].statuses["poisoned"].skips_turn
    assert mod.level("MS\n%M").terrains["%"].passives[0].add == {"armor": 25}
    with pytest.raises(OptionError, match='no terrain "forrest"; did you mean "forest"'):
        mod.level("MS\n%M", options={"terrain.forrest.move_cost": 3})


def test_a_reread_sees_an_edit_to_the_games_own_files(tmp_path, monkeypatch):
    game = ModFolder(tmp_path / "game").fill({"rules/statuses/poisoned.toml": POISONED})
    biter = DRAGON + '[actions.strike]\ndo = [{ status = "poisoned" }]'
    game.write("unittypes/dragon.toml", biter)
    monkeypatch.setattr("game.content.mods.mod.own_folder", lambda: game.folder)
    first = Library().unit_types["dragon"]
    assert Library().unit_types["dragon"] is first
    game.write("unittypes/dragon.toml", biter.replace("50", "60"))
    assert Library().unit_types["dragon"].max_health == 60
    game.write("rules/statuses/poisoned.toml", "skips_turn = true")
    assert Library().unit_types["dragon"].statuses["poisoned"].skips_turn
