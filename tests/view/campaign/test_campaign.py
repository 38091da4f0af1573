import shutil

import pytest

from game.content import Library
from game.saves.progress import ProgressFile
from game.view.campaign.rewards import Prize
from tests.content.mod_folder import ModFolder
from tests.support.desk import Desk
from tests.support.saga import CAMPAIGN, solved


@pytest.fixture
def saga(home):
    return solved(ModFolder(home / "mods/saga"))


@pytest.fixture
def desk(base, saga):
    desk = Desk(base, ask_before_ending_turn=False, speed="Instant")
    desk.open()
    desk.click("Campaign saga/saga")
    yield desk
    desk.services.keeper.put_away()


def win(desk):
    desk.click("Play")
    desk.keys("space")
    desk.order((1, 3), (1, 0))
    desk.wait()
    desk.run(0.1)


def refusal_of(desk, name):
    return desk._spots()[name].button.refusal


def test_a_win_earns_stars_and_a_reward_that_joins_the_next_mission(desk):
    assert "Hold the ford." in desk.text(
        "briefing"
    ) and "Three stars: at most 2 rounds, no losses" in desk.text("briefing")
    assert refusal_of(desk, "Mission 2") and "saga/one" not in desk.services.assets.library.single_levels
    win(desk)
    assert desk.screen.game.seed == 7
    assert {"The ford is ours.", "Win within 2 rounds", "Lose no unit"} <= set(desk.text().splitlines())
    assert "Bran hits the enemy's Ranged for 10" in desk.text().splitlines()
    desk.keys("enter")
    assert "Bran: +5 health, +10% armour." in desk.text() and "A recruit: Medic" in desk.text()
    desk.click("Reward oda")
    assert "Mission 2 of 3" in desk.text("briefing") and "3 of 9" in desk.text("missions")
    desk.click("Play")
    assert desk.screen.game.unit_at((2, 3)).name == "Oda"
    assert ProgressFile().now.choices("saga/saga").rewards == {"saga/one": "oda"}


def test_a_newcomer_plays_on_easy(desk):
    desk.click("Play")
    assert desk.screen.game.level.options.players == ("human", "easy")


def test_rewards_can_be_left_behind_and_the_difficulty_picks_the_ai(desk):
    win(desk)
    desk.click("Continue")
    desk.keys("escape")
    for name in ("Choose your reward", "Reward mail", "Leave them", "Hard", "Play"):
        desk.click(name)
    level = desk.screen.game.level
    assert (level.rewards, level.options.players) == ((), ("human", "hard"))


def test_units_are_placed_by_mouse_and_by_keys(desk):
    desk.click("Play")
    assert "Place your units" in desk.text("turn") and "Begin the battle" in desk.buttons()
    assert desk.screen.board.overlays.start_zone.tiles == {(0, 3), (1, 3), (2, 3)}
    desk.click((1, 3))
    desk.hover((1, 1))
    assert "The tile 1,1 is outside the start zone." in desk.text("hint")
    desk.click((2, 3))
    desk.keys("arrow_left", "arrow_left")
    assert "A right click swaps Bran with Ranged." in desk.text("hint")
    desk.keys("shift+enter", "space")
    assert str(desk.screen.game).endswith("M.R") and "Your turn" in desk.text("turn")
    assert not desk.screen.board.overlays.start_zone.tiles
    desk.keys("control+z")
    assert "Place your units" in desk.text("turn")


def test_a_solution_can_be_watched_from_the_briefing_and_from_the_game(desk):
    desk.click("Watch a solution")
    desk.keys("space")
    desk.wait()
    assert desk.screen.seats.is_replay and desk.screen.game.winner == 1
    desk.click("Go back")
    desk.click("Play")
    running = desk.screen.game
    desk.keys("escape")
    desk.click("Watch a solution")
    desk.click("Go back")
    assert desk.screen.game is running and desk.services.progress.now.levels == {}


def test_after_a_defeat_the_same_game_is_played_again(desk):
    desk.click("Play")
    desk.screen.played(desk.screen.game.resign(1))
    desk.run(0.1)
    assert {"Watch a solution", "Back to the campaign"} <= set(desk.buttons())
    desk.keys("enter")
    assert (desk.screen.game.seed, desk.screen.game.phase) == (7, "placing")


def test_a_mission_that_is_saved_and_loaded_still_counts(desk):
    desk.click("Play")
    desk.keys("space")
    desk.open()
    desk.click("Continue")
    desk.order((1, 3), (1, 0))
    assert desk.services.progress.now.stars("saga/one") == 3


def test_progress_outlasts_a_mods_removal_and_its_update(desk, saga):
    win(desk)
    desk.click("Continue")
    desk.click("Reward oda")
    shutil.move(saga.folder, away := saga.folder.parent.parent / "away")
    desk.open()
    assert "Campaign saga/saga" not in desk.buttons()
    desk.services.progress.update(lambda progress: progress.add_win("other/level", "easy", 1, 1, 0))
    shutil.move(away, saga.folder)
    updated = CAMPAIGN.replace('["one", "two", "three"]', '["three", "one", "two"]').replace(".oda", ".ola")
    saga.write("levels/saga/campaign.toml", updated)
    desk.open()
    desk.click("Campaign saga/saga")
    desk.click("Reward ola")
    assert "3 of 9" in desk.text("missions") and not any(refusal_of(desk, f"Mission {n}") for n in (1, 2, 3))


def test_a_single_level_shows_its_stars_and_best_result(desk):
    desk.services.progress.update(lambda progress: progress.add_win("tilefront/sample", "easy", 1, 8, 2))
    desk.choose("sample")
    assert "Best on Easy: 8 rounds, 2 losses" in desk.text("details")


def test_a_reward_of_range_is_told_in_tiles_as_a_card_tells_it():
    library = Library()
    assert str(Prize(library, library.campaigns[0], "longbow").text) == "Tobin: +1 tile of range."
