from itertools import pairwise

import pytest

pytestmark = pytest.mark.window

GREEN_CASTLE, RED_CASTLE, FIELD = (0, 7), (7, 0), (2, 7)


def test_two_people_play_from_the_first_hire_to_a_castles_fall(launch):
    def end_turns(count=1):
        for _ in range(count):
            window.wait()
            window.click("End Turn")

    def march(pos, goal):
        window.order(pos, goal)
        window.wait()
        assert window.ask(f"screen.game.army_at({goal}) is not None"), window.text("hint")

    def hire(castle, *names):
        window.click(castle)
        for name in names:
            window.click(f"Hire {name}")

    window = launch()
    window.ask("setattr(app.services.settings, 'ask_before_ending_turn', False)")
    window.choose("two-castles")
    window.click("Choose races and seats")
    window.click("Race 2: elves")
    assert "Griffin" in window.text()
    window.shot("conquest-set-up")
    window.click("Play")
    window.keys("f", "f")

    hire(GREEN_CASTLE, "Knight")
    assert "Militia costs 20 gold, and Green has 10" in window.text("popup")
    window.shot("conquest-hiring")
    window.click((1, 7))
    window.click("Move here from 0,7")
    end_turns()
    assert "Red's turn" in window.text("bar")
    hire(RED_CASTLE, "Scout", "Scout")
    window.keys("Escape")

    red = [RED_CASTLE, (6, 1), (6, 2), (5, 3), (4, 3), (3, 4), (3, 5), (3, 6)]
    for number, (pos, goal) in enumerate(pairwise(red), 2):
        march(pos, goal)
        end_turns()
        window.wait()
        if number == 2:
            march((1, 7), FIELD)
        elif number == 3:
            assert "captures in 2" in window.text("rosters")
            window.shot("conquest-countdown")
        elif number == 5:
            assert "Green captures the field on 2,7" in window.text("log")
            window.shot("conquest-captured")
        elif number == 6:
            assert "Green collects 30 gold from 1 field" in window.text("log")
            assert "\n40\n" in window.text("bar")
            window.shot("conquest-income")
        if goal != red[-1]:
            end_turns()

    window.click(red[-1])
    assert "You should win" in window.text("popup")
    window.shot("conquest-attack")
    window.click("Attack from 2,7")
    window.wait("screen.fight is not None and probe.is_settled()")
    window.hover((2, 0))
    assert "Strike: The enemy's Scout takes 19 damage (kills)" in window.text("hint")
    window.shot("conquest-battle")
    window.click((2, 0))
    window.wait()
    assert "Red's turn" in window.text("bar")
    window.click((2, 3))
    window.wait()
    window.click("Hand over 1")

    window.wait("screen.haggling is not None and probe.is_settled()")
    window.click("−10")
    window.click("Name the sum")
    window.wait()
    window.keys("3", "5", "Return")
    window.wait()
    assert "Red offers 10 gold\nGreen asks for 35 gold" in window.text("ransom 2")
    window.shot("conquest-ransom")
    window.click("Accept")
    window.wait()
    assert window.ask("screen.game.gold") == {"1": 70 + 35, "2": 60 - 35}

    green = [FIELD, (3, 6), (4, 5), (5, 4), (6, 3), (6, 2), (6, 1)]
    for pos, goal in pairwise(green):
        march(pos, goal)
        end_turns()
        if goal == (5, 4):
            march(RED_CASTLE, (6, 0))
        end_turns()
    march(green[-1], RED_CASTLE)
    end_turns(2)
    window.wait()
    window.shot("conquest-siege")
    end_turns(2)
    window.wait("'castle has fallen, after' in probe.text()")
    window.shot("conquest-won")
