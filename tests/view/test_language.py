"""All that the window shows is a message, which is put into the window's language as it is drawn."""

import re
from datetime import date, datetime

import pytest

import game
from game.messages import ENGLISH
from game.translation.catalogue import Catalogue
from game.version import VERSION
from game.view.dates import moment_text
from game.view.paint.language import LANGUAGE
from game.view.puzzles.cache import PuzzleId
from game.view.scene import effects
from game.view.ui.painter import Painter
from tests.support.clipping import check_buttons, watch_for_clipping
from tests.support.pseudo_language import PseudoLanguage
from tests.support.saga import SAGA
from tests.support.tour import tour

PSEUDO = PseudoLanguage()


@pytest.fixture(autouse=True)
def english_afterwards(monkeypatch):
    monkeypatch.setattr(LANGUAGE, "current", ENGLISH)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is set, in a pane or floating over the board."""
    texts, lines, board_text = set(), Painter.lines, effects.board_text
    monkeypatch.setattr(Painter, "lines", lambda it, text, *more: texts.add(text) or lines(it, text, *more))
    monkeypatch.setattr(
        effects, "board_text", lambda node, text, *more: texts.add(text) or board_text(node, text, *more)
    )
    return texts


def english_in(texts, home):
    """A single letter is a key or a unit's symbol."""
    own = rf"^Tilefront$|^English$|{re.escape(str(home))}\S*|{re.escape(VERSION)}"
    return {text for text in texts if re.search("[A-Za-z]{2}", re.sub(own, "", text))}


def test_no_screen_shows_unmarked_english_or_clips_a_longer_language(desk, drawn, home, monkeypatch):
    desk.services.settings.show_lessons = desk.services.settings.ask_before_ending_turn = True
    desk.services.change_language(PSEUDO)
    desk.app.resize(1024, 600)
    clipped, names, translate = watch_for_clipping(monkeypatch), set(), PSEUDO.pgettext
    monkeypatch.setattr(PSEUDO, "pgettext", lambda *key: names.add(key) or translate(*key))
    for where in tour(desk):
        desk.services.refresh()
        desk.app.settle()
        check_buttons(desk, where)
        drawn.update(LANGUAGE.render(spot.button.explanation()) for spot in desk.services.canvas.spots())
    assert english_in(drawn, home) == set()
    assert {fault for fault in clipped if not fault[2].startswith(home.anchor)} == set()
    assert len(drawn) > 300
    russian, of_mods = Catalogue("ru", []), " ".join(SAGA.values()).lower()
    untranslated = {text for context, text in names if not russian.find(context, text)}
    assert english_in({text for text in untranslated if text.lower() not in of_mods}, home) == set()


def test_the_pseudo_language_is_two_fifths_longer_and_has_no_more_spaces():
    english = "Right click a tile to walk there, or an enemy to attack it. Space ends the turn."
    longer = PSEUDO.gettext(english)
    assert len(longer) >= 1.4 * len(english) and longer.count(" ") == english.count(" ")
    assert PSEUDO.gettext("{unit_1} of {count}") == "{unit_1} офф {count}"


@pytest.mark.parametrize("level", ["light-and-dark", "two-castles"])
def test_no_event_is_played_back_in_unmarked_english(desk, drawn, home, level):
    played = game.open_level(level, seed=2)
    while not played.over and len(played.events) < 150:
        played.play_ai()
    desk.services.change_language(PSEUDO)
    desk.services.settings.speed = "4x"
    desk.app.watch(played)
    desk.wait()
    assert english_in(drawn, home) == set()
    assert any(text.startswith("−") for text in drawn)


def test_a_change_of_language_redraws_the_log_dialogs_and_notices_and_keeps_the_focus(desk, home):
    conquest = game.open_level("two-castles")
    conquest.hire("militia")
    desk.open(conquest)
    desk.keys("control+y", "escape", "tab")
    english, focus = desk.text(), desk.services.canvas.focused().id
    assert all(text in english for text in ("Green hires Militia", "Resume", "There is nothing to redo."))
    desk.services.change_language(PSEUDO)
    desk.app.settle()
    assert PSEUDO.gettext("Green hires Militia") in desk.text("log")
    assert english_in(desk.text().splitlines(), home) == set()
    assert desk.services.canvas.focused().id == focus
    assert str(conquest.events[-1]).startswith("Green hires Militia")
    desk.services.change_language(ENGLISH)
    desk.app.settle()
    assert sorted(desk.text().splitlines()) == sorted(english.splitlines())


@pytest.mark.parametrize(
    ("language", "day"), [("en", "2027-01-09"), ("ru", "09.01.2027"), ("bg", "09.01.2027")]
)
def test_puzzles_and_saves_write_a_date_alike(desk, language, day):
    desk.services.speak(language)
    assert LANGUAGE.render(PuzzleId.of_day(date(2027, 1, 9)).title).endswith(day)
    assert LANGUAGE.render(moment_text(datetime(2027, 1, 9, 8, 5))) == f"{day} 08:05"
