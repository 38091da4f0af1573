"""A unit's model and icon, from its file to the board."""

import json
from itertools import groupby
from math import dist

import pytest
from PIL import Image

import game
from game.cli import main
from game.content import ContentError
from game.content.sources import named_source
from game.view.ui import Portrait
from tests.content.mod_folder import DRAGON, ModFolder
from tests.support.desk import FRAME, Desk
from tests.support.gltf_files import Cube, encoded, plain

TABLE = '[model]\nfile = "dragon.glb"\n'
FOE, HERO = 0, 2
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def dragon():
    cube = Cube()
    cube.node.update(
        name="Body",
        children=[cube.add("nodes", {"name": "Saddle", "mesh": 0}), cube.add("nodes", {"name": "Neck"})],
    )
    for name in "Idle", "Walk", "Attack", "Death", "Roar":
        cube.clip(name, "scale", [(1, 1, 1), (1, 0.5, 1), (1, 1, 1)], (0, 0.4, 0.8))
    return cube.glb()


@pytest.fixture
def mod(home):
    files = {"assets/dragon.glb": dragon(), "assets/icons/face.png": plain(MAGENTA)}
    files["levels/den.txt"] = "..D..D\n......\n......\nD.....\n"
    return ModFolder(home / "mods/den").fill(files)


def opened(desk, mod, keys=TABLE):
    mod.write("unittypes/dragon.toml", DRAGON.replace("12", "50").replace("21", "40") + keys)
    desk.services.assets.reread()
    desk.app.play(game.open_level("den"), named_source("den", {}))
    desk.app.settle()
    return desk.screen.stage.figures


def frames(desk, seconds, step=FRAME):
    """How many are asked for."""
    count = 0
    for _ in range(round(seconds / step)):
        desk.services.frame_is_due = False
        desk.app.tick(step)
        count += desk.services.frame_is_due
    return count


def pixels_of(desk, colour):
    desk.app.base.graphicsEngine.render_frame()
    shot = desk.app.window.get_screenshot()
    picture = Image.frombytes("RGB", desk.app.size, bytes(shot.get_ram_image_as("RGB")))
    board, sidebar = picture.crop((0, 0, 960, 720)), picture.crop((980, 0, 1280, 720))
    return [
        sum(count for count, each in part.getcolors(10**6) if dist(each, colour) < 9)
        for part in (board, sidebar)
    ]


def test_it_walks_strikes_and_dies_in_turn_and_faces_its_foe(desk, mod):
    figures, doings = opened(desk, mod), []
    desk.order((0, 3), (3, 0))
    desk.click((2, 0), "right")
    while not desk.is_settled():
        desk.app.tick(FRAME)
        doings.append([figure and figure.doing for figure in map(figures.get, (HERO, FOE))])
    assert [each for each, _ in groupby(doings)] == [
        ["walk", "idle"], ["attack", "idle"], ["idle", "death"], ["idle", None],
    ]  # fmt: skip
    assert figures.get(HERO).heading == pytest.approx(270)


@pytest.mark.parametrize(("turn", "scale"), [(0, 1), (180, 1.5), (-90, 0.5)])
def test_its_front_points_along_its_last_step_whatever_its_turn(desk, mod, turn, scale):
    usual = opened(desk, mod).get(HERO).node.get_sx()
    hero = opened(desk, mod, f"{TABLE}turn = {turn}\nscale = {scale}").get(HERO)
    desk.order((0, 3), (3, 3))
    desk.wait()
    assert hero.node.get_sx() == pytest.approx(usual * scale)
    front = hero.node.get_quat().xform({0: (0, -1, 0), 180: (0, 1, 0), -90: (1, 0, 0)}[turn])
    assert front.almost_equal((1, 0, 0), 1e-4)


@pytest.mark.parametrize("seconds", [0.3, 1.3, 2.2, 5])
def test_an_undo_at_any_moment_leaves_all_standing(desk, mod, seconds):
    figures = opened(desk, mod)
    desk.order((0, 3), (2, 0))
    desk.run(seconds)
    desk.keys("control+z")
    assert [figures.get(each).doing for each in range(3)] == ["idle"] * 3


@pytest.mark.parametrize("keys", ["", 'model = "mountain.glb"', TABLE + 'idle = ""'])
def test_with_no_idle_clip_no_frame_is_drawn(desk, mod, keys):
    opened(desk, mod, keys)
    assert frames(desk, 3) == 0


def test_idle_clips_take_a_quarter_of_the_time_and_stop_when_nobody_looks(desk, mod):
    hero = opened(desk, mod).get(HERO).node
    heights = {frames(desk, 0.2) and round(hero.get_tight_bounds()[1].z, 3) for _ in range(4)}
    assert len(heights) > 1
    assert 24 <= frames(desk, 2, 1 / 60) <= 31
    assert 5 <= frames(desk, 2, 0.07) <= 8
    assert desk.screen.is_stirring
    frames(desk, 60, 0.07)
    assert frames(desk, 2) == 0 and not desk.screen.is_stirring
    desk.hover((1, 1))
    desk.app.tick(FRAME)
    assert frames(desk, 1) > 0
    desk.screen.stage.camera.look_at((5, 3), tile_pixels=600)
    assert frames(desk, 1) == 0


def test_idle_clips_give_way_where_frames_are_very_slow(desk, mod):
    opened(desk, mod)
    frames(desk, 20, 0.1)
    assert frames(desk, 30, 0.1) <= 3
    assert frames(desk, 20) > 10


def test_a_warrior_strikes_with_its_clip_in_a_conquest_fight(desk, mod):
    mod.race("wyrms", whelp=60)
    mod.write(
        "unittypes/wyrms/whelp.toml",
        f'cost = 60\nmax_health = 9\nattack_damage = 9\nicon = "face.png"\n{TABLE}',
    )
    mod.write("levels/pass.toml", 'mode = "conquest"\nraces = ["wyrms", "wyrms"]\nmap = "1..2"')
    desk.services.assets.reread()
    screen, seen = desk.open(game.open_level("pass", options={"players": ["easy", "easy"]})), set()
    for _ in range(3000):
        desk.app.tick(0.1)
        seen |= {figure.doing for figure in map(screen.stage.figures.get, range(2)) if figure}
        if "death" in seen:
            break
    assert seen == {"idle", "attack", "death"}


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (
            'attack = "Raor"',
            '9: warning: the model "assets/dragon.glb" has no clip "Raor"; did you mean "Roar"?',
        ),
        ('walk = "x"', 'has no clip "x"; choose from Idle, Walk, Attack, Death, Roar'),
        (
            'hide = [\n"Saddle",\n"Sadle"]',
            '11: warning: the model "assets/dragon.glb" has no node "Sadle"; did',
        ),
        ('hide = "Neck"', 'has no mesh in the node "Neck"; choose from Body, Saddle'),
        ("scale = 0", "9: model.scale must be at least 0.1, not 0"),
        ("scale = nan", "9: model.scale must be at"),
        ('turn = "left"', '9: model.turn must be a number, like 1.5, not "left"'),
        ('atack = "Roar"', '9: unknown key "atack"; did you mean "attack"?'),
        ('icon = "bow"', '9: unknown key "icon" in [model]; move it above'),
    ],
)
def test_check_tells_where_a_key_of_the_model_is_wrong(mod, capsys, keys, told):
    mod.write("unittypes/dragon.toml", DRAGON + TABLE + keys)
    main(["check", str(mod.folder)])
    assert told in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("fase.png", None, 'is not beside this file or in the mod\'s assets/; did you mean "face.png"?'),
        ("../../x.png", None, "is outside the mod's folder"),
        ("x.jpg", None, 'icon must be a PNG file, not "x.jpg"'),
        ("x.png", plain("red", "JPEG"), "cannot be loaded: it is damaged, or is not a PNG"),
        ("x.png", plain("red")[:45], "cannot be loaded: it is damaged, or is not a PNG"),
        ("x.png", plain(0, mode="1", size=(5000, 1)), "it is more than 4,096 pixels wide or high"),
        ("x.png", plain(0, mode="RGBA"), "all of it is transparent"),
    ],
    ids=range(7),
)
def test_check_tells_what_is_wrong_with_an_icon(mod, capsys, name, content, told):
    mod.write("unittypes/dragon.toml", f'{DRAGON}icon = "{name}"')
    if content:
        mod.write(name, content)
    main(["check", str(mod.folder)])
    assert told in (said := "".join(capsys.readouterr())) and "dragon.toml:7: " in said


def test_an_icon_keeps_its_colours_on_the_token_and_the_card_and_reloads(desk, mod):
    opened(desk, mod, 'icon = "face.png"')
    desk.click((0, 3))
    assert min(pixels_of(desk, MAGENTA)) > 400
    desk.run(0.1)
    mod.write("assets/icons/face.png", b"half")
    desk.run(1)
    assert "face.png: the icon cannot be loaded" in desk.services.notices.texts[0]
    assert pixels_of(desk, MAGENTA) == [0, 0]
    wide = Image.new("RGBA", (300, 200))
    wide.paste(CYAN, (9, 9, 290, 190))
    mod.write("assets/icons/face.png", encoded(wide))
    desk.run(1)
    assert min(pixels_of(desk, CYAN)) > 200 and desk.services.notices.texts == []


def test_an_edit_of_the_table_shows_at_once(desk, mod):
    figures = opened(desk, mod)
    usual = figures.get(HERO).node.get_sx()
    desk.run(0.1)
    unit = mod.folder / "unittypes/dragon.toml"
    unit.write_text(unit.read_text() + 'scale = 2\nwalk = ""')
    desk.run(1)
    assert (figures.get(HERO).node.get_sx(), figures.get(HERO).seconds("walk")) == (
        pytest.approx(2 * usual),
        0,
    )


def test_the_keys_last_through_a_zip_and_a_save(base, mod, tmp_path):
    keys = f'icon = "face.png"\n{TABLE}scale = "1,5"\nhide = "Saddle"\nidle = ""\nwalk = "roar"'
    mod.write("unittypes/dragon.toml", DRAGON + keys)
    packed = tmp_path / "shared.zip"
    assert main(["pack", str(mod.folder), "-o", str(packed)]) == 0
    mod.folder.rename(tmp_path / "gone")
    game.save(played := game.open_level("den", mods=[packed]), tmp_path / "save.json")
    loaded = game.load(tmp_path / "save.json")
    kind = loaded.level.unit_types["dragon"]
    assert loaded.level == played.level and (kind.model.scale, kind.model.hide) == (1.5, ("Saddle",))
    desk = Desk(base, [packed])
    hero = desk.open(loaded).stage.figures.get(HERO)
    assert (hero.seconds("idle"), hero.seconds("walk")) == (0, pytest.approx(0.8))
    assert Portrait(kind.icon, "D", 1).picture and desk.services.notices.texts == []


@pytest.mark.parametrize("icon", ["den/../../x.png", "den//etc/x.png", "den/C:\\x.png", "den/x.txt"])
def test_a_save_cannot_name_an_icon_outside_a_mod(mod, tmp_path, icon):
    mod.write("unittypes/dragon.toml", DRAGON + 'icon = "face.png"')
    game.save(game.open_level("den"), path := tmp_path / "save.json")
    path.write_text(path.read_text().replace('"den/assets/icons/face.png"', json.dumps(icon)))
    with pytest.raises(ContentError, match="icon"):
        game.load(path)
