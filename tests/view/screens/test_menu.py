import gc
import itertools
import sys
import tracemalloc

import pytest
from panda3d.core import GeomVertexArrayData

from game.content import Library


def test_the_main_menu_has_few_buttons_and_leads_a_newcomer_into_the_campaign(desk):
    desk.open()
    assert len(desk.services.canvas.spots()) == 10
    assert desk.services.canvas.focused().button.name == "Campaign tilefront/salt-road"


def test_every_level_is_listed_under_its_game_with_its_size_and_armies(desk):
    desk.open()
    listed = {}
    for game in ("Conquest", "Light and Dark", "Skirmish"):
        desk.click(f"Shelf {game.lower()}")
        listed |= {name[6:]: game for name in desk.buttons() if name.startswith("Level ")}
        text = desk.text("levels")
        desk.keys("escape")
    assert set(listed) == {*Library().single_levels, "random-battle", "random-conquest"}
    games = [listed[each] for each in ("hill-fort", "champions", "random-conquest")]
    assert games == ["Skirmish", "Light and Dark", "Conquest"] and "Sample\n32×32 · 12 v 12" in text


def test_enter_leads_back_to_the_level_that_was_played_last(desk):
    desk.services.settings.last_level = "champions"
    desk.open()
    desk.run(0.1)
    desk.keys("enter", "enter")
    assert desk.screen.game.level.id == "champions"


def test_only_a_person_against_an_ai_is_told_of_stars_and_a_game_of_ais_is_called_watching(desk):
    desk.choose("first-steps")
    assert "Three stars: at most 3 rounds, no losses" in desk.text("details")
    desk.click("Player 1: easy")
    assert "stars" not in desk.text("details") and "Watch the AIs play" in desk.buttons()


def test_the_chosen_players_and_options_reach_the_game(desk):
    desk.choose("sample")
    for name in (
        "Player 2: human",
        "turn_order: alternate",
        "move_after_attack: False",
        "Play",
    ):
        desk.click(name)
    options = desk.screen.game.level.options
    assert (options.players, options.turn_order, options.move_after_attack) == (
        ("human", "human"),
        "alternate",
        False,
    )


def trace_the_table_of_interned_names():
    """Has Python rebuild it now. pathlib makes it do so sooner or later, which would pass for growth."""
    numbers = itertools.count()
    while tracemalloc.get_traced_memory()[0] < 200_000:
        sys.intern(f"passing name {next(numbers)}")


def test_neither_nodes_nor_memory_grow_over_twenty_level_changes(desk, monkeypatch):
    # Each new caption of a random map would take its place in the (bounded) cache of drawn text.
    monkeypatch.setattr("game.view.screens.random_maps.fresh_seed", lambda: 1)

    def visit(level_id):
        desk.choose(level_id)
        desk.click("Play")
        desk.keys("tab", "arrow_up", "arrow_up", "shift+enter")
        desk.run(0.1)
        desk.app.base.graphicsEngine.render_frame()

    def census():
        assert not desk.services.keeper.unsaved()  # which waits for the autosave's thread
        gc.collect()
        sys._clear_type_cache()  # Python's own, which keeps names alive until it is full
        base = desk.app.base
        nodes = base.render.count_num_descendants() + base.render2d.count_num_descendants()
        geometry = GeomVertexArrayData.get_independent_lru().get_total_size()
        return nodes, len(base.task_mgr.getAllTasks()), geometry, tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        trace_the_table_of_interned_names()
        for level_id in ["first-steps", "the-pass"] * 2:
            visit(level_id)
        nodes, tasks, geometry, memory = census()
        for level_id in ["first-steps", "the-pass"] * 10:
            visit(level_id)
        after = census()
    finally:
        tracemalloc.stop()
    assert after[:2] == (nodes, tasks)
    assert after[2] <= geometry
    assert after[3] - memory < 30_000  # one kept screen holds ten times this


@pytest.mark.parametrize("mode", ["battle", "conquest"])
def test_a_random_map_is_rolled_again_and_played_as_shown(desk, mode):
    menu = desk.choose(f"random-{mode}")
    first = menu.chosen.level
    desk.click("Another map")
    shown = menu.chosen.level
    assert shown.terrain != first.terrain
    if mode == "conquest":
        desk.click("Choose races and seats")
    desk.click("Play")
    assert desk.screen.game.level == shown


def test_a_random_skirmish_takes_a_size_terrain_armies_and_a_goal_and_they_are_remembered(desk):
    menu = desk.choose("random-battle")
    plain = menu.chosen.level
    desk.click("shape the map")
    desk.click("With terrain")
    desk.click("Hold the middle")
    level = menu.chosen.level
    assert level.terrains and level.goals and level.placements == plain.placements and not plain.goals
    for choice in ("battle size: large", "armies: large", "With specialists", "Done", "Play"):
        desk.click(choice)
    level = desk.screen.game.level
    assert (level.width, level.height) == (34, 28) and len(level.placements) > 2 * len(plain.placements)
    assert set(level.unit_types) - {"melee", "ranged", "tank", "cavalry"}
    assert desk.choose("random-battle").chosen.level.width == 34


def test_a_random_conquest_takes_a_size_and_an_unknown_choice_is_passed_over(desk):
    desk.services.settings.random_map["conquest size"] = "galactic"
    menu = desk.choose("random-conquest")
    widths = [menu.chosen.level.width]
    desk.click("shape the map")
    for size in ("Small", "Large", "Huge"):
        desk.click(size)
        widths.append(menu.chosen.level.width)
    assert widths == [9, 8, 13, 19]


def test_with_the_interpreted_engine_hard_is_marked_as_slow(desk, monkeypatch):
    for module in ("game.view.screens.menu", "game.view.screens.options"):
        monkeypatch.setattr(f"{module}.COMPILED", False)
    desk.open()
    assert "install a C compiler" in desk.text()
    desk.choose("sample")
    assert "Hard (slow)" in desk.text()


@pytest.mark.parametrize(("pane", "word"), [("menu", "Skirmish"), ("levels", "Sample")])
def test_the_cards_grow_with_the_text_size(desk, pane, word):
    def pixels():
        drawn = desk.services.canvas.drawn[pane]
        name = next(each for each in drawn.pane.widget.walk() if getattr(each, "shown", "") == word)
        return name.points * drawn.painter.scale

    desk.open() if pane == "menu" else desk.choose("sample")
    usual = pixels()
    desk.services.settings.text_size = 125
    desk.app.resize(*desk.app.size)
    desk.app.settle()
    assert pixels() == pytest.approx(1.25 * usual)
