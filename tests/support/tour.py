"""A visit to every screen and dialog."""

from datetime import date
from functools import cache, partial

import game
from game.balance.rating import CONTENDERS
from game.battle.slices import finish
from game.editor.document import Document
from game.editor.verdicts import Findings, Flaw, Score
from game.puzzles.generator import draw_puzzle
from game.view.puzzles.cache import PuzzleId
from tests.support import saga

# A form shows a file's own words, so these are not English.
DRAFT = """
name = "Брод"
map = "m..\\n...\\n...\\n.M."
units = [{ type = "tank", side = 2, at = [2, 0], tags = ["страж"] }]
goals = [{ side = 1, kill = "страж" }, { side = 2, hold = [0, 3], rounds = 2 }]
events = [{ round = 2, say = "Стой!" }, { died = "страж", spawn = { type = "wolf", side = 2, at = [0, 1] } }]
"""


@cache
def hard_puzzle():
    return finish(draw_puzzle(2, "hard"))


def puzzle_tour(desk):
    desk.open()
    desk.click("puzzles")
    yield "puzzles"
    for puzzle_id in (PuzzleId(1234, "medium"), PuzzleId.of_day(date(2027, 10, 28))):
        desk.app._play_puzzle(puzzle_id, hard_puzzle())
        yield str(puzzle_id)
    screen = desk.screen
    for orders in ([screen.game.parse_order("end turn")], hard_puzzle().solution):
        screen.retry()
        screen.played(screen.game.apply_together(orders))
        for open_dialog in (screen.open_result, screen.open_menu):
            open_dialog()
            yield f"puzzle, {desk.services.dialogs.top.name}"
        desk.services.dialogs.close_all()


def editor_tour(desk):
    desk.open()
    desk.click("new level")
    yield "new level"
    for level, keys in (("mode = 'conquest'\nmap = '1.2'", "o"), (DRAFT, "norugvz")):
        desk.app.edit(partial(Document.unsaved, text=level, is_toml=True))
        desk.app.settle()
        document, jury = desk.screen.document, desk.screen.bench.jury
        scores = dict.fromkeys(CONTENDERS, Score(10, 50))
        jury.findings = Findings((Flaw("?", True, ()),) * 2, "normal", scores)
        yield "editor"
        for key in (*keys, "f1", "escape"):
            desk.screen.put_cursor(next(iter(document.draft.units), (0, 0)))
            desk.keys(key)
            yield f"editor, {key}"
            if key in "gv":
                desk.click("edit 1")
                yield f"editor, {key}, an entry"
                desk.keys("escape")
            desk.keys("escape")
        desk.keys("p")
        yield "playtest"
        desk.open()
        yield "editor, unsaved"
        desk.click("discard")


def tour(desk):
    """Yields at each screen and dialog."""
    yield from puzzle_tour(desk)
    yield from editor_tour(desk)
    desk.open()
    desk.click("Mods")
    yield "mods"
    for shelf in desk.open().shelves.filled:
        yield "menu"
        desk.click(f"Shelf {shelf}")
        for entry in desk.screen.entries:
            desk.screen.chosen = entry
            yield entry.id
            if entry.id.startswith("random-"):
                desk.click("shape the map")
                yield f"{entry.id}, choices"
                desk.keys("escape")
        desk.keys("escape")
    desk.choose("random-conquest")
    desk.click("Choose races and seats")
    yield "set-up"
    for level in ("first-steps", "light-and-dark"):
        battle = game.open_level(level, options={"players": ["human", "human"]})
        while not (armed := [u for u in battle.units if u.side == battle.side and battle.targets(u.pos)]):
            battle.play_ai()
        desk.open(battle)
        desk.click(armed[0].pos)
        for unit in battle.units:
            desk.hover(unit.pos)
            yield f"{level}, {unit.type}"
        desk.keys("control+a")
        yield f"{level}, a group"
        desk.click(armed[0].pos)
        for key in ("space", "f1", "escape", "control+s"):
            desk.services.dialogs.close_all()
            desk.app.settle()
            desk.keys(key)
            yield f"{level}, {key}"
    desk.keys("enter", "escape")
    for dialog in ("Settings", "Saved games"):
        desk.click(dialog)
        yield dialog
        desk.keys("escape")
    conquest, seen = game.open_level("two-castles", seed=2), set()
    while not conquest.over:
        if (stage := (conquest.phase, len(conquest.armies), conquest.side)) not in seen:
            seen.add(stage)
            desk.open(conquest)
            if conquest.phase == "map":
                desk.keys("c")
            yield str(stage)
        conquest.play_ai()
    desk.open(conquest)
    desk.run(0.1)
    yield "result"
    desk.click("Watch the replay")
    yield "replay"
    yield from campaign_tour(desk)


def campaign_tour(desk):
    saga.install()
    desk.open()
    yield "menu with a campaign"
    for name in [name for name in desk.buttons() if name.startswith("Campaign ")]:
        desk.open()
        desk.click(name)
        yield name
    for number, reward in enumerate(("oda", "boots", None), 1):
        desk.click("play")
        desk.click((1, 3))
        desk.hover((1, 1))
        yield f"mission {number}, placing"
        desk.hover((0, 3))
        yield f"mission {number}, a swap"
        desk.keys("space")
        desk.order((1, 3), (1, 0))
        desk.wait()
        desk.run(0.1)
        assert desk.text("dialog result")
        yield f"mission {number}, won"
        desk.keys("enter")
        if reward:
            yield f"mission {number}, rewards"
            desk.keys("escape")
            yield f"mission {number}, no reward yet"
            desk.click("choose reward")
            desk.click(f"Reward {reward}")
        yield f"campaign after mission {number}"
    desk.click("play")
    desk.screen.played(desk.screen.game.resign(1))
    desk.run(0.1)
    yield "mission lost"
    desk.click("watch a solution")
    yield "solution"
