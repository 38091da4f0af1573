import functools
from datetime import date, timedelta

import pytest

from game.battle.slices import finish
from game.content import Library, user_folder
from game.puzzles.generator import draw_puzzle
from game.saves.progress import ProgressFile, Puzzles
from game.view.puzzles import cache, offer, roster, screen
from tests.support.desk import Desk

MONDAY = date(2027, 1, 4)
drawn = functools.cache(lambda seed, grade: finish(draw_puzzle(seed, grade)))


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(date):
        now = MONDAY
        today = classmethod(lambda cls: cls.now)

    def draw_quickly(seed, grade):
        """The screens ask for many that no test plays."""
        yield
        return drawn(1, "easy")

    monkeypatch.setattr(offer, "date", Calendar)
    monkeypatch.setattr(screen, "date", Calendar)
    monkeypatch.setattr(cache, "draw_puzzle", draw_quickly)
    return Calendar


def begin(desk, card):
    desk.services.settings.speed = "instant"
    desk.open()
    desk.click("puzzles")
    desk.click(card)
    until(desk, lambda: hasattr(desk.screen, "puzzle"))


def until(desk, condition):
    for _ in range(2000):
        desk.app.tick(0.1)
        if condition():
            return
    raise AssertionError(desk.text())


def dialog(desk):
    until(desk, lambda: desk.services.dialogs.top)
    return desk.services.dialogs.top.name


def solve(desk):
    for order in desk.screen.puzzle.solution:
        desk.screen.attempt(lambda order=order: desk.screen.game.apply(order))
    assert dialog(desk) == "solved"


def test_the_days_puzzle_keeps_a_streak_and_leaves_no_save(desk, calendar):
    begin(desk, "today")
    assert desk.screen.puzzle_id == (20270104, "easy", MONDAY)
    assert "in this turn" in desk.text("goals")
    solve(desk)
    assert "Streak: 1 day" in desk.text() and "The idea" in desk.text()
    desk.click("puzzles")
    calendar.now += timedelta(1)
    desk.run(0.1)
    assert "2027-01-05" in desk.text() and "Streak: 1 day" in desk.text()
    begin(desk, "today")
    solve(desk)
    assert ProgressFile().now.puzzles.streak(calendar.now) == 2
    desk.open()
    assert "Continue" not in desk.buttons() and not desk.services.keeper.store.latest()


@pytest.mark.parametrize(("ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(ago, streak):
    record = Puzzles(days=[(MONDAY - timedelta(days)).isoformat() for days in ago])
    assert record.streak(MONDAY) == streak


def test_a_run_goes_on_from_puzzle_to_puzzle_until_a_hint_or_a_skip(desk):
    def run():
        kept = ProgressFile().now.puzzles.run("hard")
        return kept.number, kept.length, kept.best

    def go_on():
        seed = desk.screen.puzzle_id.seed
        desk.click("next")
        until(desk, lambda: getattr(desk.screen, "puzzle_id", None) == (seed + 1, "hard", None))

    begin(desk, "hard")
    solve(desk)
    desk.keys("escape", "r")
    desk.run(0.1)
    solve(desk)
    assert run() == (2, 1, 1)
    go_on()
    solve(desk)
    go_on()
    assert run() == (3, 2, 2)
    while not desk.screen.game.over:
        desk.keys("h")
        until(desk, lambda: desk.screen.advice.hint)
        desk.keys("h")
    assert dialog(desk) == "solved" and run() == (4, 0, 2)
    go_on()
    solve(desk)
    go_on()
    go_on()
    assert run() == (6, 0, 2)


def test_ending_the_turn_loses_at_once_and_one_key_retries(desk):
    begin(desk, "easy")
    battle = desk.screen.game
    start = battle.digest()
    desk.keys("space")
    assert dialog(desk) == "lost" and battle.winner == 2
    assert [unit.health for unit in battle.units] == [unit.health for unit in battle.restarted().units]
    desk.keys("r")
    assert battle.digest() == start and not desk.services.dialogs.top


def test_a_hint_at_a_dead_end_undoes_no_more_than_it_must(desk):
    begin(desk, "easy")
    battle = desk.screen.game
    desk.keys("h")
    until(desk, lambda: desk.screen.advice.hint)
    desk.keys("h")
    sound = battle.digest()
    desk.keys("space")
    assert dialog(desk) == "lost"
    desk.keys("h")
    assert dialog(desk) == "dead end"
    desk.keys("enter")
    assert battle.digest() == sound


def test_a_puzzle_is_drawn_over_many_frames_and_with_no_mod(base, monkeypatch):
    (units := user_folder() / "mods/cheats/unittypes").mkdir(parents=True)
    (units.parent / "mod.toml").write_text('changes = ["tilefront"]')
    for kind in drawn(1, "easy").level.unit_types:
        stats = "movement_speed = 99\nmax_health = 99\nattack_damage = 99\nattack_range = 99"
        (units / f"{kind}.toml").write_text(f'symbol = "Q"\n{stats}')
    monkeypatch.setattr(cache, "draw_puzzle", draw_puzzle)
    monkeypatch.setattr(cache, "THINKING_SECONDS", 0)
    desk = Desk(base)
    desk.open()
    desk.click("puzzles")
    desk.click("easy")
    desk.run(0.2)
    assert "One moment" in desk.text()
    until(desk, lambda: hasattr(desk.screen, "puzzle"))
    assert desk.screen.game.level == drawn(1, "easy").level
    assert max(unit.max_health for unit in desk.screen.game.units) < 99


def test_the_rosters_figures_are_those_of_the_units():
    kinds = Library().unit_types
    [aura], [rage] = kinds["banner"].passives, kinds["warlord"].passives
    assert rage.when.health_below == 50
    figures = {
        "banner": f"+{aura.percent['attack_damage'] - 100}% within {aura.within // 5} tiles",
        "brute": f"may shove {kinds['brute'].actions['shove'].do[-1].push} tiles",
        "frost-mage": f"reaches {kinds['frost-mage'].attack_range // 5} tiles",
        "warlord": f"+{rage.percent['attack_damage'] - 100}% below half health",
    }
    assert {key: str(roster._KNACKS[key]) for key in figures} == figures
