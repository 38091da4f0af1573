"""Terrain, goals, a level's events and the effects that move units are plain to see."""

import pytest

from game.view.screens.thumbnails import thumbnail
from tests.support.boards import board, level, terrain, unit_type
from tests.support.desk import drawn_units, true_units
from tests.support.pseudo_language import PseudoLanguage
from tests.view.test_language import drawn, english_afterwards, english_in  # noqa: F401

HUMANS = ("human", "human")
ANYWHERE = {"target": "tile", "range": 30, "over": True}
OGRE = unit_type(
    "O", name="Ogre", max_health=40, attack_damage=4,
    actions={
        "shove": {"do": [{"push": 2}]},
        "leap": ANYWHERE | {"do": [{"jump": True}]},
        "call": ANYWHERE | {"do": [{"summon": "ranged"}]},
    },
    passives=[{"to": "allies", "within": 5, "add": {"armor": 10}}],
)  # fmt: skip
POST = unit_type("P", name="Post", movement_speed=0, attack_damage=3)
CAPTAIN = {"type": "M", "side": 1, "at": [0, 0], "name": "Ada", "tags": ["captain"]}


def opened(desk, picture, **details):
    return desk.open(board(picture, types=[OGRE, POST], players=HUMANS, **details))


def aim(desk, pos, action, tile):
    desk.click(pos)
    desk.click(f"action {action}")
    desk.hover(tile)


def escort(desk):
    goals = [{"side": 1, "reach": [[2, 0]], "unit": "captain"}, {"side": 2, "kill": "captain"}]
    return opened(desk, "..%.....p", units=[CAPTAIN], goals=goals, side_names=["Watch", "Raiders"])


def test_a_push_is_drawn_where_it_ends_and_the_risk_counts_from_there(desk):
    screen = opened(desk, "Op...")
    desk.click((0, 0))
    desk.hover((1, 0))
    assert "Post could then hit your Ogre for 3" in desk.text("hint")
    aim(desk, (0, 0), "shove", (1, 0))
    assert desk.text("hint").startswith(
        "Shove: The enemy's Post ends up on 3,0.  No enemy can reach it there."
    )
    assert screen.board.overlays.path.tiles == {(3, 0)} and "to 3,0" in desk.text("chip")
    desk.click((1, 0))
    desk.run(0.1)
    assert 1.5 < screen.board.troops.tokens[1].node.get_x() < 3.5
    desk.wait()
    assert "Green Ogre pushes Red Post from 1,0 to 3,0" in desk.text("log")


def test_a_jump_is_a_hop_and_its_risk_is_that_of_the_landing(desk):
    screen = opened(desk, "O*...p")
    aim(desk, (0, 0), "leap", (4, 0))
    assert "Ogre ends up on 4,0.  The enemy's Post could then hit your Ogre for 3" in desk.text("hint")
    desk.click((4, 0))
    desk.run(0.25)
    assert screen.board.troops.tokens[0].node.get_z() > 1
    desk.wait()
    assert drawn_units(screen.board.troops) == true_units(screen.game)


def test_a_summoned_unit_that_is_selected_can_be_undone(desk):
    screen = opened(desk, "O....p")
    aim(desk, (0, 0), "call", (2, 0))
    assert "Call: Ranged appears on 2,0." in desk.text("hint")
    desk.click((2, 0))
    desk.wait()
    desk.click((2, 0))
    assert screen.board.selected.type == "ranged"
    desk.keys("control+z")
    assert screen.board.selected is None and len(screen.board.troops.tokens) == 2


def test_an_aura_is_outlined_and_goes_with_the_walk(desk):
    aura = opened(desk, ".O....p").board.overlays.aura
    assert aura.tiles == set()
    desk.hover((1, 0))
    assert aura.tiles == {(0, 0), (1, 0), (2, 0)}
    desk.click((1, 0))
    desk.hover((3, 0))
    assert aura.tiles == {(2, 0), (3, 0), (4, 0)}


def test_the_terrain_under_the_cursor_is_told_for_the_selected_unit(desk):
    bird = unit_type("B", flies=True)
    screen = desk.open(board("MB%~*r", types=[bird], players=HUMANS))
    desk.click((0, 0))
    desk.hover((2, 0))
    assert desk.text("ground").startswith("Forest\n10 MP a step\nA unit here has +25 armour.")
    desk.hover((3, 0))
    assert desk.text("ground").startswith("Water\nImpassable")
    desk.click((1, 0))
    desk.hover((3, 0))
    assert desk.text("ground").startswith("Water\n5 MP a step")
    desk.keys("i")
    assert "Water: Any flier unit pays 5 MP a step." in desk.text("dialog sheet")
    assert {cover.look for cover in screen.stage.diorama.covers.values()} == {"wall", "water", "trees"}


def test_danger_is_left_off_the_terrain_that_nobody_can_enter(desk):
    screen = opened(desk, "M..~p.")
    assert (3, 0) in screen.game.threatened(2)
    assert {(3, 0), (5, 0)} & screen.board.overlays.danger.tiles == {(5, 0)}


def test_a_card_shows_what_the_terrain_lends(desk):
    keys = {"actions": {"hurl": {"range": 20, "do": [{"damage": 7}]}}, "passives": [{"add": {"armor": 30}}]}
    opened(desk, "&...p", terrains=[terrain("scree", "&", **keys)], units=[CAPTAIN])
    desk.click((0, 0))
    assert all(text in desk.text("card") for text in ("Ada", "Melee", "Armour\n30%↑", "Scree", "Hurl"))
    aim(desk, (0, 0), "hurl", (4, 0))
    assert desk.text("hint").startswith("Hurl: The enemy's Post takes 7 damage.")


def test_each_look_has_its_own_shape_in_a_thumbnail_even_in_one_colour(base):
    looks = ["plain", "trees", "water", "road", "hill", "fort"]
    levels = [level("M&m", terrains=[terrain("t", "&", look=look, color="#808080")]) for look in looks]
    assert len({bytes(thumbnail(each).texture.get_ram_image()) for each in levels}) == len(looks)


def test_goals_are_marked_listed_and_named_in_the_result(desk):
    screen = escort(desk)
    token = screen.board.troops.tokens[0]
    assert desk.text("goals").split("\n")[:4] == [
        "Watch", "Bring Ada to the marked tile, 2,0.", "Raiders", "Defeat Ada.",
    ]  # fmt: skip
    assert "The goal of Watch: Bring Ada" in desk.text("announcements")
    assert screen.board.overlays.goals.tiles == {(2, 0)} and token.look.goal == "flag" and token.title
    desk.keys("g")
    assert "Any one of these wins for Raiders:\nDefeat Ada." in desk.text("dialog goals")
    desk.keys("escape")
    desk.order((0, 0), (2, 0))
    desk.run(4)
    assert desk.text("dialog result").split("\n")[:3] == [
        "Victory for Watch", "Watch met the goal, and won, after 1 round.",
        "The goal of Watch: Bring Ada to the marked tile, 2,0.",
    ]  # fmt: skip
    assert "Watch met the goal" in desk.text("log") and "Green" not in desk.text()
    assert str(screen.game.events[-1]) == "Green has met its goal, and wins"


def test_the_count_of_a_hold_follows_play_and_undo(desk):
    opened(desk, "M.....p", goals=[{"side": 1, "hold": [[1, 0]], "rounds": 3}])
    assert "\n0/3\n" in desk.text("goals") and "Defeat every enemy." in desk.text("goals")
    desk.order((0, 0), (1, 0))
    desk.keys("space", "space")
    desk.wait()
    assert "holding, 1/3" in desk.text("goals") and "held its goal for 1 of 3" in desk.text("log")
    desk.keys("control+z")
    assert "holding, 0/3" in desk.text("goals")


@pytest.mark.parametrize("speed", ["1x", "Instant"])
def test_what_a_level_says_stays_to_be_read_and_then_goes(desk, speed):
    desk.services.settings.speed = speed
    event = {"round": 2, "say": "Riders {side}!", "spawn": [{"type": "M", "side": 2, "at": [3, 0]}]}
    screen = opened(desk, "M.....p", events=[event])
    desk.keys("space", "space")
    desk.run(3)
    assert desk.text("announcements") == "Riders {side}!" and "Melee arrives on 3,0" in desk.text("log")
    assert not screen.playback.is_busy and drawn_units(screen.board.troops) == true_units(screen.game)
    desk.run(3)
    assert desk.text("announcements") == ""


def test_none_of_it_is_in_unmarked_english(desk, drawn, home):  # noqa: F811
    desk.services.change_language(PseudoLanguage())
    escort(desk)
    desk.hover((2, 0))
    desk.keys("g", "escape", "i", "escape")
    desk.order((0, 0), (2, 0))
    desk.run(4)
    assert english_in(drawn, home) == set() and len(drawn) > 30
