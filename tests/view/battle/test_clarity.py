"""Nothing that decides a battle is hidden from the player, or told in words that mislead."""

from random import Random

import pytest

import game
from game.battle.advice.adviser import Adviser
from game.view.battle.selection import Preview, Selection
from game.view.battle.stakes import Odds
from game.view.scene.faces import HealthPreview
from game.view.ui.painter import Painter
from tests.support.boards import board, unit_type
from tests.support.random_rules import random_battle, random_order

HUMANS = ("human", "human")
SIDES = ["The Watch", "Raiders"]
BLAST = [{"damage": 6}, {"push": 1}, {"status": "stunned", "turns": 2, "chance": 30}]
WIZARD = unit_type(
    "W", name="Wizard", max_health=12,
    statuses={"stunned": {"skips_turn": True}},
    actions={
        "blast": {"target": "tile", "range": 20, "over": True, "area": 7, "do": BLAST},
        "stun": {"range": 20, "cooldown": 2, "do": [{"status": "stunned"}]},
        "call": {"target": "tile", "range": 5, "do": [{"summon": "ranged"}]},
        "strain": {"range": 20, "do": [{"damage": 3}, {"damage": 2, "at": "self"}]},
    },
)  # fmt: skip
THORN = unit_type(
    "Z", name="Thorn", max_health=20, passives=[{"on": "is_hit", "do": [{"damage": 4, "at": "other"}]}]
)
FLAG = unit_type("F", name="Flag", passives=[{"to": "allies", "within": 5, "add": {"armor": 10}}])
ADA = {"type": "M", "side": 1, "at": [0, 0], "name": "Ada", "tags": ["captain"], "health": 5}


def opened(desk, picture, players=HUMANS, **details):
    return desk.open(board(picture, types=[WIZARD, THORN, FLAG], players=players, **details))


def aim(desk, pos, action, tile):
    desk.click(pos)
    desk.click(f"action {action}")
    desk.hover(tile)


def test_the_forecast_says_what_wins_and_what_would_let_the_enemy_win(desk):
    goals = [{"side": 1, "reach": [[2, 0]], "unit": "captain"}, {"side": 2, "kill": "captain"}]
    opened(desk, ".....m/M.....", units=[ADA], goals=goals)
    desk.click((0, 0))
    desk.hover((2, 0))
    assert desk.text("hint") == "Walk (10 MP).  That wins the battle.\n2,0"
    desk.hover((1, 0))
    assert "could then kill your Ada and win the battle: 10 damage." in desk.text("hint")
    assert desk.text("own chip") == "Ada may take 10 and lose the battle"
    desk.click((0, 1))
    desk.hover((2, 0))
    assert "battle" not in desk.text("hint")


def test_an_area_that_would_kill_a_unit_that_must_live_says_so(desk):
    opened(desk, ".m.W", units=[ADA], goals=[{"side": 2, "kill": "captain"}])
    aim(desk, (3, 0), "blast", (1, 0))
    assert "That loses the battle." in desk.text("hint") and "loses the battle" in desk.text("chip")


def test_an_order_that_is_said_to_decide_the_battle_does():
    decided = 0
    for seed in range(80):
        dice = Random(seed)
        battle = random_battle(dice)
        adviser = Adviser(battle)
        while battle.level.goals and not battle.over and battle.history.position < 6:
            tiles = {unit.pos for unit in battle.units}.union(*(goal.reach for goal in battle.level.goals))
            for unit in adviser.ready_units():
                selection = Selection(battle, adviser, unit, True)
                for preview in map(selection.preview, sorted(tiles)):
                    if isinstance(preview, Preview) and Odds.SURE in (
                        preview.stakes.win,
                        preview.stakes.loss,
                    ):
                        copy = battle.clone(seed=seed)
                        copy.apply_together(preview.plan.orders)
                        barred = 3 - unit.side if preview.stakes.win is Odds.SURE else unit.side
                        assert copy.over and copy.winner != barred, seed
                        decided += 1
            battle.apply(random_order(battle, dice))
    assert decided > 5


def test_each_unit_in_an_area_shows_its_own_damage(desk):
    tokens = opened(desk, "W.zr./...M.", units=[ADA | {"side": 2, "at": [2, 1]}]).board.troops.tokens
    aim(desk, (0, 0), "blast", (3, 0))
    shown = {desk.screen.game.unit(key).name: token.look.health_preview for key, token in tokens.items()}
    hurt = HealthPreview(-6, False)
    assert shown == {
        "Wizard": HealthPreview(-4, False),
        "Thorn": hurt,
        "Ranged": hurt,
        "Melee": hurt,
        "Ada": HealthPreview(-6, True),
    }
    desk.keys("escape")
    desk.hover((0, 1))
    assert not any(token.look.health_preview for token in tokens.values())


def test_a_forecast_too_long_for_its_line_is_cut_between_sentences_and_i_gives_it_whole(desk, monkeypatch):
    drawn, draw = [], Painter.text

    def watch(painter, lines, *more):
        drawn.append(" ".join(lines.rows))
        draw(painter, lines, *more)

    monkeypatch.setattr(Painter, "text", watch)
    desk.app.resize(1024, 600)
    opened(desk, "....../W.zr../...M../......")
    aim(desk, (0, 1), "blast", (3, 1))
    line = next(text for text in reversed(drawn) if text.startswith("Blast: Each"))
    assert "In return, your Wizard takes 4 damage." in line and line.endswith("Press I for the rest.")
    desk.keys("i")
    whole = desk.text("dialog sheet")
    assert "gets Stunned for 2 turns (30% chance)." in whole and "could then kill your Wizard" in whole


def test_what_an_action_costs_its_user_is_not_called_a_return_blow(desk):
    opened(desk, "W.m./...z")
    aim(desk, (0, 0), "strain", (2, 0))
    assert "Wizard itself takes 2 damage." in desk.text("hint") and "to itself: 2" in desk.text("own chip")
    desk.hover((3, 1))
    assert "In return, your Wizard takes 6 damage." in desk.text("hint") and "in return: 6" in desk.text(
        "own chip"
    )


def test_the_keyboard_steps_through_the_tiles_of_an_action(desk):
    screen = opened(desk, ".W..m.")
    desk.keys("tab", "2", "t")
    assert screen.cursor == (4, 0) and desk.text("hint").startswith(
        "Blast: The enemy's Melee takes 6 damage."
    )
    desk.keys("4", "t")
    assert screen.cursor == (0, 0)
    desk.keys("t", "enter")
    assert screen.game.unit_at((2, 0)).type == "ranged"


def test_a_cooldown_and_a_lost_turn_are_shown(desk):
    screen = opened(desk, "W...m/....m")
    aim(desk, (0, 0), "stun", (4, 0))
    desk.click((4, 0))
    desk.wait()
    assert "Stun (2 turns)" in desk.text("actions") and screen.board.troops.tokens[1].look.dim
    desk.click((4, 0))
    assert desk.text("hint").startswith("Melee can neither move nor act on its turn.")
    desk.hover((0, 0))
    assert "2\nStun" in desk.text("card")
    for label in ("Stun (2 turns)", "Stun (1 turn)", "Stun\n"):
        desk.keys("space", "space")
        desk.wait()
        desk.click((0, 0))
        assert label in desk.text("actions")


def test_a_card_names_the_aura_that_it_is_in_and_an_ai_units_guard(desk):
    guard = {"type": "M", "side": 2, "at": [9, 0], "stance": "guard"}
    opened(desk, "FMM.......", ("human", "easy"), units=[guard])
    desk.hover((2, 0))
    assert "Near Flag" not in desk.text("card")
    desk.hover((1, 0))
    desk.keys("i")
    assert "It is in the aura of Flag. Every other ally within 1 straight step has +10" in desk.text(
        "dialog sheet"
    )
    desk.keys("escape")
    desk.hover((9, 0))
    assert "On guard" in desk.text("card")
    desk.keys("f3")
    assert "On guard" not in desk.text("card")


def test_a_time_limit_is_told_at_the_start_and_counted_in_the_sidebar(desk):
    goals = [{"side": 1, "kill": "ranged"}, {"side": 2, "survive": 8}]
    opened(desk, "M.......r", goals=goals, side_names=SIDES)
    assert desk.text("announcements").split("\n") == [
        "The goal of The Watch: Defeat the Ranged.", "The goal of Raiders: Survive until round 8 ends.",
    ]  # fmt: skip
    desk.keys("space")
    assert desk.text("turn").startswith("Raiders to move\nRound 1 of 8")


@pytest.mark.parametrize("row", [0, 11])
def test_the_briefing_does_not_cover_the_goal(desk, row):
    rows = ["....."] * 12
    rows[5] = "M...m"
    opened(desk, "/".join(rows), goals=[{"side": 1, "reach": [[2, row]]}])
    canvas = desk.services.canvas
    assert not canvas.drawn["announcements"].rect.contains(
        *(each / canvas.scale for each in desk.tile((2, row)))
    )


def test_the_goals_are_left_to_the_strip_where_telling_them_would_hide_units(desk):
    desk.open(game.open_level("korrs-toll-gate"))
    assert not desk.text("announcements") and "Defeat Hask." in desk.text("goals")


def test_a_level_with_no_goals_says_how_it_is_won_and_when_it_is_drawn(desk):
    desk.open(game.open_level("salt-thieves"))
    desk.keys("g")
    assert "Defeat every enemy." in desk.text("dialog goals")
    assert "when round 30 ends, it is a draw" in desk.text("dialog goals")


def test_a_learner_who_orders_with_the_left_button_keeps_the_unit_for_the_right_one(desk):
    desk.services.settings.show_lessons = True
    battle = desk.open(game.open_level("salt-thieves")).game
    desk.click((4, 10))
    desk.click((4, 8))
    assert "Orders take the right button" in desk.text("hint")
    desk.click((4, 8), "right")
    assert battle.unit_at((4, 8)).name == "Mara"


def test_who_only_watches_is_told_how_to_take_command(desk):
    desk.open(game.open_level("light-and-dark"))
    assert "F2 or F3 takes command" in desk.text("hint")


def test_an_empty_field_says_why_the_battle_goes_on(desk):
    opened(desk, "Mr..", events=[{"round": 3, "spawn": [{"type": "M", "side": 2, "at": [3, 0]}]}])
    desk.order((0, 0), (1, 0))
    desk.wait()
    desk.click((2, 0))
    assert desk.text("hint").startswith("No enemy is left, but more will arrive in round 3.")


def test_a_draw_by_goals_names_both(desk):
    goals = [{"side": 1, "hold": [[0, 0]]}, {"side": 2, "survive": 1}]
    opened(desk, "M.......m", goals=goals, side_names=SIDES)
    desk.keys("space", "space")
    desk.run(4)
    assert (
        "The goal of The Watch: Hold the marked tile for 1 round.\nThe goal of Raiders: Survive"
        in desk.text()
    )
    assert "The Watch held the goal: 1 of 1 round" in desk.text("log")


def test_the_count_of_a_hold_is_logged_in_the_round_that_it_ends(desk):
    opened(desk, "M.......m", goals=[{"side": 1, "hold": [[0, 0]], "rounds": 3}])
    desk.keys("space", "space")
    desk.wait()
    assert desk.text("log") == "Round 1\nGreen has held its goal for 1 of 3 rounds\nRound 2"


@pytest.mark.parametrize("goal", [{"survive": 2}, {"hold": [[8, 0]], "rounds": 2}])
def test_the_last_round_before_the_enemy_wins_has_a_warning(desk, goal):
    opened(desk, "M.......m", goals=[{"side": 2} | goal])
    for is_warned in (False, False, True, False):
        assert ("enemy wins when" in desk.text("hint")) == is_warned
        desk.keys("space")
        desk.wait()
    assert desk.screen.game.winner == 2


def test_the_log_names_the_terrain_that_heals(desk):
    opened(desk, "+.......m", units=[ADA])
    desk.wait()
    assert "Ada regains 2 health (fort)" in desk.text("log")
