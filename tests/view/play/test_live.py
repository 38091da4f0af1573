import json

import pytest

import game
from game.content import assets_folder
from game.content.sources import named_source
from tests.support.monkey import check_picture

OGRE = 'symbol = "Q"\nmovement_speed = 21\nmax_health = {}\nattack_damage = 3\nattack_range = 7\n'


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def den(desk, home):
    unit, level = home / "mods/den/unittypes/ogre.toml", home / "mods/den/levels/den.txt"
    write(unit, OGRE.format(40))
    write(level, "..T..\n.....\n.....\n..Q..\n")
    desk.services.assets.reread()
    options = {"unit.ogre.attack_damage": 7}
    desk.app.play(game.open_level("den", options=options), named_source("den", options))
    desk.app.settle()
    return unit, level


def test_an_edit_applies_within_a_second_and_keeps_what_was_set(desk, home):
    unit, _ = den(desk, home)
    write(unit, OGRE.format(400) + "[abilities.magic]\nmana = 10\n")
    desk.run(0.6)
    desk.click((2, 3))
    assert "400/400" in desk.text("card") and "Damage\n7" in desk.text("card")
    assert "Smite" in desk.buttons()
    check_picture(desk.screen)


def test_an_undo_keeps_the_edit_and_a_replay_shows_the_game_as_it_was(desk, home):
    unit, _ = den(desk, home)
    desk.order((2, 3), (2, 2))
    write(unit, OGRE.format(400))
    desk.run(1)
    desk.order((2, 2), (2, 1))
    battle = desk.screen.game
    played = battle.clone()
    desk.keys("control+z", "control+z")
    desk.run(0.1)
    desk.keys("control+y", "control+y")
    assert battle.digest() == played.digest()
    desk.keys("control+z", "control+z")
    desk.order((2, 3), (1, 3))
    assert (battle.unit(1).pos, battle.unit(1).health) == ((1, 3), 400)

    desk.app.watch(played)
    assert desk.screen.board.troops.tokens[1].look.max_health == 40
    desk.wait()
    assert desk.screen.board.troops.tokens[1].look.max_health == 400


def test_saving_the_level_restarts_it_once_it_is_sound(desk, home):
    unit, level = den(desk, home)
    desk.order((2, 3), (2, 2))
    write(level, "..T..\n..Z..\n.....\n..Q..\n")
    desk.run(1)
    assert "den.txt:2" in desk.text("notices") and desk.screen.game.unit(1).pos == (2, 2)

    write(unit.with_name("zombie.toml"), OGRE.format(5).replace("Q", "Z"))
    desk.run(1)
    assert [(each.type, each.pos) for each in desk.screen.game.units[1:]] == [
        ("zombie", (2, 1)),
        ("ogre", (2, 3)),
    ]


def test_a_loaded_game_takes_only_what_the_edit_changed(desk, home, tmp_path):
    unit, _ = den(desk, home)
    game.save(desk.screen.game, tmp_path / "save.json")
    desk.app.load(tmp_path / "save.json")
    write(unit, OGRE.format(400))
    desk.run(1)
    ogre = desk.screen.game.level.unit_types["ogre"]
    assert (ogre.max_health, ogre.attack_damage) == (400, 7)


def test_a_step_after_an_undo_is_played_with_the_edit(desk, home):
    unit, _ = den(desk, home)
    desk.keys("f2", "space", "n")
    desk.wait()
    write(unit, OGRE.format(400))
    desk.run(1)
    desk.keys("control+z", "control+z", "n")
    desk.wait()
    assert (desk.screen.game.unit(1).health, desk.screen.game.side) == (400, 2)


def test_an_edit_after_the_end_is_not_given_as_its_cause(desk, home):
    unit, _ = den(desk, home)
    desk.screen.played(desk.screen.game.resign(2))
    write(unit, OGRE.format(400))
    desk.run(1)
    assert desk.screen.game.unit(1).health == 400
    assert "Red resigns: Green wins, after 1 round." in desk.text()


HALL = "map = '''\n..T..\n.....\n.....\n..M..\n'''\n"


def hall(desk, home):
    write(level := home / "mods/den/levels/hall.toml", HALL)
    desk.services.assets.reread()
    desk.open(game.open_level("hall"))
    desk.order((2, 3), (2, 2))
    return level, desk.screen.game


@pytest.mark.parametrize(
    "line", ["", 'description = "Cold."', 'name = "Great Hall"', "# a note", "lessons = true"]
)
def test_play_goes_on_when_nothing_that_is_played_has_changed(desk, home, line):
    level, battle = hall(desk, home)
    write(level, f"{line}\n{HALL}")
    desk.run(1)
    level.touch()
    desk.run(1)
    assert desk.screen.game is battle and len(battle.history.steps) == 1 and desk.services.notices.texts == []


def test_new_seats_are_taken_in_the_running_game(desk, home):
    level, battle = hall(desk, home)
    write(level, f'players = ["human", "human"]\n{HALL}')
    desk.run(1)
    assert desk.screen.game is battle and desk.screen.seats.humans == [1, 2]


@pytest.mark.parametrize("text", [f"cut_corners = false\n{HALL}", HALL.replace(".....", "*....", 1)])
def test_a_change_to_the_rules_or_the_map_restarts(desk, home, text):
    level, battle = hall(desk, home)
    write(level, text)
    desk.run(1)
    assert desk.screen.game.history.steps == [] and desk.services.keeper.earlier is battle


def shipped(name):
    return (assets_folder() / f"models/{name}.glb").read_bytes()


def corners(node):
    geoms = (geom for each in node.find_all_matches("**/+GeomNode") for geom in each.node().get_geoms())
    return sum(geom.get_vertex_data().get_num_rows() for geom in geoms)


def split(glb):
    """As a .gltf and the buffer that it links to."""
    end = 20 + int.from_bytes(glb[12:16], "little")
    table = json.loads(glb[20:end])
    table["buffers"][0]["uri"] = "data/ogre.bin"
    return json.dumps(table), glb[end + 8 :]


def den_with_model(desk, home, name):
    write(home / "mods/den/unittypes/ogre.toml", f'model = "{name}"\n{OGRE.format(40)}')
    write(home / "mods/den/levels/den.txt", "..T..\n.....\n.....\n..Q..\n")
    desk.services.assets.reread()
    battle = desk.open(game.open_level("den")).game
    desk.order((2, 3), (2, 2))
    desk.wait()
    return battle, lambda: corners(desk.screen.board.troops.tokens[1].node)


def test_an_overwritten_model_is_shown_and_play_goes_on(desk, home):
    write(model := home / "mods/den/unittypes/ogre.glb", "")
    model.write_bytes(shipped("mountain"))
    battle, drawn = den_with_model(desk, home, "ogre.glb")
    mountain = drawn()
    model.write_bytes(shipped("castle-humans"))
    desk.run(1)
    assert drawn() > mountain
    model.write_bytes(shipped("mountain"))
    desk.run(1)
    assert drawn() == mountain and desk.screen.game is battle and len(battle.history.steps) == 1
    check_picture(desk.screen)


def test_the_warning_of_a_half_copied_model_goes_once_it_is_whole(desk, home):
    write(model := home / "mods/den/unittypes/ogre.glb", "")
    den_with_model(desk, home, "ogre.glb")
    for length, warnings in (900, 1), (3090, 1), (None, 0):
        model.write_bytes(shipped("mountain")[:length])
        desk.run(1)
        assert sum("cannot be loaded" in text for text in desk.services.notices.texts) == warnings


def test_a_file_that_a_model_links_to_is_watched_too(desk, home):
    text, buffer = split(shipped("castle-humans"))
    write(home / "mods/den/unittypes/ogre.gltf", text)
    write(linked := home / "mods/den/unittypes/data/ogre.bin", "")
    _, drawn = den_with_model(desk, home, "ogre.gltf")
    circle = drawn()
    linked.write_bytes(buffer)
    desk.run(1)
    assert drawn() > circle


def test_an_overwritten_castle_is_shown_on_the_map(desk, home):
    race = home / "mods/den/unittypes/conquest/trolls"
    write(race / "race.toml", 'castle = "keep.glb"\n')
    write(race / "troll.toml", "cost = 10\nmax_health = 10\nattack_damage = 3\n")
    (race / "keep.glb").write_bytes(shipped("field"))
    desk.services.assets.reread()
    desk.open(game.open_level("two-castles", options={"races": ["trolls", "trolls"]}))
    desk.run(0.1)
    drawn = []
    for name in ("castle-humans", "field", "castle-humans"):
        (race / "keep.glb").write_bytes(shipped(name))
        desk.run(1)
        drawn.append(corners(desk.screen.stage.pieces))
    assert drawn[0] == drawn[2] != drawn[1]


def test_an_edit_of_a_terrain_is_drawn_and_told_at_once(desk, home):
    bog = home / "mods/fen/rules/terrain/bog.toml"
    write(bog, 'symbol = "&"\nmove_cost = 8\n')
    write(home / "mods/fen/levels/fen.txt", "M....\n.&...\n.....\n....M\n")
    desk.services.assets.reread()
    desk.app.play(game.open_level("fen"), named_source("fen", {}))
    desk.app.settle()
    diorama = desk.screen.stage.diorama
    desk.hover((1, 1))
    assert "8 MP a step" in desk.text("ground") and diorama.covers["&"].look == "plain"
    write(bog, 'symbol = "&"\nmove_cost = 12\nlook = "water"\n')
    desk.run(0.6)
    assert "12 MP a step" in desk.text("ground") and diorama.covers["&"].look == "water"


HAUNT = '''map = """
Q...&...
.......t
"""
split = "case"
players = ["human", "human"]
legend = { Q = "ogre", T = "tank" }
terrain = { "&" = "forest" }
events = [{ round = 2, spawn = [{ type = "imp", side = 2, at = [5, 1], name = "Grip" }] }]
'''
CALL = '[actions.call]\ntarget = "tile"\nrange = 15\ndo = [{ summon = "imp" }]\n'
SHOVE = "[actions.shove]\nrange = 30\ndo = [{ push = 1 }]\n"


def test_summoned_spawned_and_pushed_units_stay_true_through_an_edit_and_its_undo(desk, home):
    ogre, imp = (home / f"mods/den/unittypes/{name}.toml" for name in ("ogre", "imp"))
    write(ogre, OGRE.format(40) + CALL + SHOVE)
    write(imp, OGRE.format(5).replace("Q", "Y"))
    write(home / "mods/den/levels/den.toml", HAUNT)
    desk.services.assets.reread()
    desk.app.play(game.open_level("den"), named_source("den", {}))
    for action, tile in (("call", (1, 1)), ("shove", (5, 1))):
        desk.wait()
        desk.click((0, 0))
        desk.click(f"action {action}")
        desk.click(tile)
        desk.keys("space", "space")
    desk.click((1, 1))
    write(imp, OGRE.format(50).replace("Q", "Y"))
    desk.run(1)
    desk.wait()
    imps = {(unit.pos, unit.health) for unit in desk.screen.game.units if unit.type == "imp"}
    assert imps == {((1, 1), 50), ((6, 1), 50)}
    for key in ["control+z"] * 7 + ["control+y"] * 7:
        check_picture(desk.screen)
        desk.keys(key)
        desk.wait()
