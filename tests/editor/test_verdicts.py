import time

import pytest

from game.balance import Rating
from game.content import Library
from game.editor import tools
from game.editor.document import Document
from game.editor.draft import Piece
from game.editor.jury import Jury
from game.editor.verdicts import Hearing

LIBRARY = Library()


@pytest.fixture
def document():
    return Document.open(LIBRARY, LIBRARY.level_file("first-steps"))


def findings_of(document, with_heat=False):
    return list(Hearing(document.written(), document.draft, document.lineup).findings(with_heat))


def test_its_verdict_is_that_of_rate_and_comes_game_by_game(document):
    rating, findings = Rating(LIBRARY.level("first-steps")), findings_of(document, with_heat=True)
    for _ in rating.play(jobs=1):
        if rating.verdict().is_final:
            break
    assert findings[-1].verdict == rating.verdict() and findings[-1].is_done
    assert (
        next(each for each in findings if each.verdict and each.verdict.difficulty).scores["easy"].games == 1
    )
    assert findings[-1].deaths.total() >= 40 and findings[-1].deaths.keys() <= findings[-1].blows.keys()


@pytest.mark.parametrize(
    ("edit", "words", "tiles"),
    [
        (lambda d: tools.painted(d, [(4, 7)], "water"), "cannot enter", {(4, 7)}),
        (lambda d: d.with_key(("goals", 0), {"side": 1, "reach": [[1, 2]]}), "is a wall", {(1, 2)}),
        (lambda d: d.with_key(("goals", 0), {"side": 1, "reach": [[3, 7]]}), "met at once", {(3, 7)}),
        (lambda d: d.with_units({(4, 7): Piece("melee", 1, health=99)}), "at most 15", {(4, 7)}),
        (
            lambda d: tools.painted(d, tools.line((0, 5), (8, 5)), "*"),
            "never meet",
            {(0, 0), (8, 0), (3, 7), (4, 7), (5, 7)},
        ),
    ],
)
def test_a_fault_is_marked_on_its_tiles_and_no_game_is_played(document, edit, words, tiles):
    document.change(edit(document.draft))
    [findings] = findings_of(document)
    [flaw] = findings.flaws
    assert words in flaw.message and set(flaw.tiles) == tiles and not findings.scores


def test_the_jury_never_gives_the_findings_of_an_earlier_draft(document):
    def heard(is_enough):
        deadline = time.monotonic() + 60
        while not (jury.poll() and jury.findings and is_enough(jury.findings)):
            assert time.monotonic() < deadline
            time.sleep(0.002)
        return jury.findings

    jury, sound = Jury(LIBRARY), document.draft
    try:
        for _ in range(3):
            document.change(sound)
            jury.hear(document, with_heat=True)
            assert heard(lambda findings: True).opponent == "easy"
            time.sleep(0.05)  # for more of them to pile up in the pipe
            document.change(tools.painted(sound, [(4, 7)], "water"))
            jury.hear(document, with_heat=False)
            assert jury.findings is None and heard(lambda findings: True).flaws
    finally:
        jury.close()


def test_asking_for_the_fight_map_keeps_the_games_that_are_played(document):
    hearing = Hearing(document.written(), document.draft, document.lineup)
    rated = next(each for each in hearing.findings() if each.scores)
    later = next(each for each in hearing.findings(with_heat=True) if each.blows)
    assert later.scores == rated.scores


def test_an_empty_board_lacks_units_and_not_letters():
    [findings] = findings_of(Document.new(LIBRARY, "battle"))
    assert [flaw.message for flaw in findings.flaws] == ["side 1 has no units", "side 2 has no units"]


def test_a_goal_that_is_begun_is_called_unfinished(document):
    document.change(document.draft.with_key(("goals", 0), {"side": 1}))
    [findings] = findings_of(document)
    assert findings.flaws[0].message == "goal 1 is unfinished; open Goals to finish or remove it"
