import game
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
    desk.app.read_library()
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
