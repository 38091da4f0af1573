import pytest

from game.content import Library
from game.solutions.solver import Solver

pytestmark = pytest.mark.window


def win_with_the_mouse(window, level):
    solver = Solver(level, "easy", seed=window.ask("screen.game.seed"))
    solution = next(found for _ in solver.search() if (found := solver.solution))
    assert solution.seed == window.ask("screen.game.seed")
    for text in solution.orders:
        window.wait()
        order = f"screen.game.parse_order({text!r})"
        if text.startswith("walk"):
            window.order(window.ask(f"{order}.pos"), window.ask(f"{order}.to"))
        elif text.startswith("use strike"):
            window.order(window.ask(f"{order}.pos"), window.ask(f"screen.game.unit({order}.target).pos"))
        else:
            assert text in ("begin", "end turn")
            window.keys("space")
    window.wait("'Victory' in probe.text()")
    window.shot(f"won-{level.id}")
    window.click("Continue")


def test_a_newcomer_wins_two_missions_and_finds_the_stars_and_the_reward_again(launch):
    library = Library()
    campaign = library.campaigns[0]
    first, second = campaign.missions[:2]
    reward = next(key for key, each in campaign.offered_after(first).items() if each.recruit)
    window = launch()
    window.ask("app.services.change_look(ask_before_ending_turn=False, speed='Instant')")
    window.shot("menu-newcomer")
    window.keys("Return")
    window.click("Play")
    window.shot("first-mission")
    win_with_the_mouse(window, library.level(first))
    window.shot("rewards")
    window.click(f"Reward {reward}")
    window.shot("briefing")
    window.click("Play")
    win_with_the_mouse(window, library.level(second, {"rewards": reward}))
    stars = window.ask("screen.standing.stars")
    window.press_close()
    window.process.wait(30)

    window = launch()
    assert stars >= 2 and {"Mission 3 of 12", f"{stars} of 36"} <= set(window.text("menu").splitlines())
    window.click(f"Campaign {campaign.id}")
    assert f"Brought {reward}" in window.ask("probe.buttons()")
    window.click("Mission 1")
    assert "Best on Easy" in window.text("briefing")
