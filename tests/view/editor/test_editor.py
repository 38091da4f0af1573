import os
import shutil
from functools import partial
from random import Random

import pytest

from game.content import Library
from game.content.levels.solutions import fingerprint
from game.content.mods.mod_list import own_mod
from game.editor.document import Document
from game.editor.draft import Piece
from game.editor.verdicts import Findings, Flaw, Score, reader_of
from game.view.editor.screen import EditorScreen
from game.view.screens.menu import MenuScreen
from tests.content.mod_folder import CATAPULT, ModFolder
from tests.support import monkey
from tests.support.desk import Desk

SEEDS = range(int(os.environ.get("TILEFRONT_MONKEYS", "1")))


@pytest.fixture(autouse=True)
def no_jury(monkeypatch):
    """It has tests of its own, and a process to start."""
    monkeypatch.setattr("game.editor.jury.Jury.poll", lambda jury: False)


def editing(desk, level=None, mode="battle"):
    desk.app.routes.edit(level) if level else desk.app.edit(partial(Document.new, mode=mode))
    desk.app.settle()
    return desk.screen.document


def clicks(desk, *places):
    for place in places:
        desk.click(place)


def stroke(desk, start, end):
    (x, y), (to_x, to_y) = desk.tile(start), desk.tile(end)
    desk.drag((x, y), to_x - x, to_y - y)


def fill_in(desk, **texts):
    for name, text in texts.items():
        desk.click(name)
        desk.keys("control+a")
        for letter in str(text):
            desk.controls.typed(letter)


def test_a_level_of_the_game_can_be_built_from_nothing(desk):
    model = Document.open(Library(), Library().level_file("river-crossing")).draft
    document = editing(desk)
    clicks(desk, "size", *["top +1"] * 4, "Done", "Line")
    for cover in ("*", "forest", "water", "road", "hill"):
        desk.click(f"Ground {cover}")
        for y, row in enumerate(model.rows):
            xs = [x for x, each in enumerate(row) if each == cover]
            starts, ends = ([x for x in xs if x + step not in xs] for step in (-1, 1))
            for start, end in zip(starts, ends, strict=True):
                stroke(desk, (start, y), (end, y))
    for pos, piece in model.units.items():
        clicks(desk, f"Side {piece.side}", f"Unit {piece.type}", pos)
        if piece.stance:
            desk.keys("u")
            clicks(desk, "Guard", "Done")
    clicks(desk, "goals", "Add a goal", "Reach", "tag banner", "pick tiles")
    stroke(desk, (7, 0), (9, 0))
    clicks(desk, "Done", "Done", "Add a goal", "side: 2", "tag banner", "Done", "Done", "events")
    for event in model.get("events"):
        desk.click("Add an event")
        fill_in(desk, round=event["round"], say=event["say"])
        if "spawn" in event:
            clicks(desk, "place units", "Side 2", "Unit cavalry", "Stance charge")
            clicks(desk, *(tuple(each["at"]) for each in event["spawn"]), "Done")
        desk.click("Done")
    desk.click("Done")
    desk.keys("control+s")
    built = Library().level(document.path)
    assert fingerprint(built) == fingerprint(Library().level("river-crossing"))


def test_it_all_works_from_the_keyboard(desk):
    document = editing(desk)
    desk.keys("arrow_left", "m", "2", "enter", "arrow_left", "arrow_left", "enter")
    assert "".join(document.draft.rows[5]) == "....*****...."
    desk.keys("m", "m", "m", "1", "x", "tab", "arrow_down", "shift+arrow_down")
    assert document.draft.units == dict.fromkeys([(4, 6), (4, 7)], Piece("melee", 2))
    desk.keys("7", "enter", "arrow_up", "enter", "enter", "arrow_left", "enter", "control+c", "arrow_left")
    desk.keys("control+v", "delete", "control+z")
    assert set(document.draft.units) == {(3, 6), (3, 7), (2, 6), (2, 7)}
    desk.keys("z", "enter", "escape", "g", "tab", "shift+tab")
    assert document.draft.get("start") == [[2, 6]] and desk.services.dialogs.top.name == "goals"


def test_a_stroke_is_one_step_and_esc_takes_back_one_that_is_under_way(desk):
    document = editing(desk)
    blank = document.draft
    stroke(desk, (0, 0), (12, 10))
    assert sum(row.count("*") for row in document.draft.rows) == 13
    desk.keys("control+z")
    assert document.draft == blank and not document.can_undo
    desk.hover((1, 1))
    desk.controls.down("mouse1")
    desk.hover((5, 1))
    desk.keys("escape")
    desk.controls.up("mouse1")
    assert document.draft == blank and not document.can_undo and not desk.services.dialogs.top


def test_the_verdict_goes_the_moment_that_the_draft_changes(desk):
    editing(desk, "first-steps")
    desk.screen.bench.jury.findings = Findings(opponent="easy", scores={"easy": Score(1, 1)}, is_done=True)
    desk.keys("1")
    assert "Wins as Green" in desk.text("sidebar")
    desk.click((0, 3))
    assert "It is being checked." in desk.text("sidebar") and "Wins as Green" not in desk.text("sidebar")


def test_a_level_that_cannot_be_played_says_why_and_a_playtest_leaves_no_save(desk):
    editing(desk, mode="conquest")
    desk.keys("p")
    assert "side 1 has no castle" in desk.services.notices.texts[0]
    clicks(desk, "Turned round", "Ground 1", (0, 8))
    desk.keys("p", "space", "escape")
    desk.click("Start again")
    desk.click("Start again")
    desk.keys("p")
    assert isinstance(desk.screen, EditorScreen) and desk.services.keeper.store.latest() is None


@pytest.mark.parametrize("in_playtest", [False, True])
def test_closing_asks(desk, in_playtest):
    desk.choose("first-steps")
    desk.click("Edit")
    desk.click((0, 3))
    desk.keys(*["p"] * in_playtest)
    desk.app.quit()
    desk.app.settle()
    desk.click("Go back")
    assert desk.app.running
    desk.app.quit()
    desk.app.settle()
    desk.click("Save")
    assert not desk.app.running and Library().level("my-levels/first-steps-copy").terrain[3][0] == "*"


def test_a_draft_outlasts_a_crash(desk, base):
    document = editing(desk, "the-pass")
    desk.click((9, 8))
    desk.run(1.2)
    again = Desk(base)
    again.open()
    assert "A draft is waiting" in again.text()
    clicks(again, "new level", "Go on")
    assert again.screen.document.draft == document.draft != document.sheet.draft
    again.keys("escape")
    clicks(again, "Main menu", "Leave without saving")
    assert isinstance(again.screen, MenuScreen) and "A draft is waiting" not in again.text()


def test_a_change_outside_is_taken_up_or_asked_about(desk):
    document = editing(desk, "first-steps")
    desk.keys("control+s")
    path, text = document.path, document.path.read_text()
    path.write_text(text.replace("First Steps", "Theirs"))
    desk.run(0.6)
    assert "Theirs" in desk.text("sidebar")
    desk.click((0, 3))
    path.write_text(text.replace("First Steps", "Theirs again"))
    desk.run(0.6)
    desk.click("Go back")
    desk.run(0.6)
    assert not desk.services.dialogs.top
    desk.keys("control+s")
    desk.click("Save mine as a copy")
    assert "Theirs again" in path.read_text() and len(list(own_mod().glob("levels/*.toml"))) == 2


def test_a_draft_is_offered_when_its_level_is_opened_and_takes_two_presses_to_discard(desk, base):
    document = editing(desk, "the-pass")
    desk.click((9, 8))
    desk.run(1.2)
    again = Desk(base)
    again.open()
    clicks(again, "new level", "Discard", "Go back")
    editing(again, "the-pass")
    again.click("Go on with them")
    assert again.screen.document.draft == document.draft and not again.services.dialogs.top


def test_a_file_that_cannot_be_written_can_be_saved_elsewhere(desk, mod):
    path = mod.write("levels/pit.txt", "m..\n...\n..M\n")
    document = editing(desk, str(path))
    desk.click((1, 1))
    shutil.rmtree(path.parent)
    path.parent.write_text("in the way")
    desk.keys("control+s")
    desk.click("Save a copy in My levels")
    assert (own_mod() / "levels/pit-copy.txt").read_text() == "m..\n.*.\n..M\n" and not document.is_dirty


def test_a_unit_that_an_event_brings_has_the_same_form(desk):
    document = editing(desk, "river-crossing")
    _, tile = document.draft.arrivals()[0]
    document.change(document.draft.with_units({tile: Piece("tank", 1)}))
    desk.hover(tile)
    desk.keys("u")
    desk.click("The next unit on this tile")
    fill_in(desk, name="Scout", tags="a, b")
    clicks(desk, "Guard", "Done")
    spawn = reader_of(document.written(), document.lineup).read({}).spawns[0]
    assert (spawn.name, spawn.tags, spawn.stance, spawn.pos) == ("Scout", ("a", "b"), "guard", tile)
    assert document.draft.units[tile] == Piece("tank", 1)


def test_a_mods_unit_is_first_in_the_palette_and_the_verdict_names_the_sides(desk, home):
    editing(desk)
    desk.screen.bench.jury.findings = Findings((Flaw("side 2 has no units", True, ()),))
    desk.keys("1")
    assert "Side 2 (Red) has no units" in desk.text("sidebar")
    ModFolder(home / "mods/lair").write("unittypes/dragon.toml", CATAPULT)
    desk.run(1.1)
    assert next(iter(desk.screen.bench.kit.kinds)) == "dragon"


def test_the_palette_and_the_verdict_follow_the_mods(desk, home):
    document = editing(desk)
    lava = home / "mods/fire/rules/terrain/lava.toml"
    lava.parent.mkdir(parents=True)
    lava.write_text('symbol = "!"')
    desk.screen.bench.jury.findings = Findings(opponent="easy", is_done=True)
    desk.run(1.1)
    assert "It is being checked." in desk.text("sidebar")
    clicks(desk, "Ground lava", (1, 1))
    lava.unlink()
    desk.run(1.1)
    assert document.draft.ground((1, 1)) == "lava" and '"lava"' in desk.services.notices.texts[0]


def test_one_button_packs_the_level(desk, home, monkeypatch):
    shown = []
    monkeypatch.setattr("game.view.editor.filing.open_folder", shown.append)
    editing(desk, "first-steps")
    desk.keys("escape")
    desk.click("Pack a zip to share")
    assert shown == [home / "packed"] and (home / "packed/first-steps.zip").is_file()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", ["river-crossing", "two-castles"])
def test_random_input_breaks_nothing_and_the_board_shows_the_draft(desk, level, seed, monkeypatch):
    keys = [*"gunovzrhxm1234567", "control+c", "control+v", "control+x", "delete", "shift+m"]
    monkeypatch.setattr(monkey, "KEYS", [*monkey.KEYS, *keys, *keys, "p"])
    monkeypatch.setattr("game.view.editor.filing.open_folder", lambda folder: None)
    document, hands, revisions = editing(desk, level), monkey.Monkey(desk, Random(seed)), 0
    del hands.deeds[hands.order_a_piece]
    hands.deeds |= {hands.drag: 12, hands.type_something: 5}
    for _ in range(500):
        hands.act()
        desk.app.tick(0)
        if isinstance(screen := desk.screen, EditorScreen):
            draft, revisions = screen.document.draft, screen.document.revision
            assert screen.stage.size == draft.size and screen.board.draft is draft
            assert {pos: piece for pos, piece, is_later in screen.board.tokens if not is_later} == draft.units
    reader_of(document.written(), document.lineup).review()
    assert revisions > 10
