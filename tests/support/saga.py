"""A campaign of three tiny missions, each won by one blow."""

import os
from pathlib import Path

from game import open_level
from game.content import Library
from game.content.levels.solutions import solutions_text
from game.solutions.replays import solution_from
from tests.content.mod_folder import ModFolder

MISSION = """\
briefing = "Hold the ford.\\n\\nThey come at dawn."
closing = "The ford is ours."
start = [[0, 3], [1, 3], [2, 3]]
units = [{ type = "melee", side = 1, at = [1, 3], name = "Bran", tags = ["bran"] }]
map = '''
.r.
...
...
R..
'''
"""
CAMPAIGN = """\
name = "The Saga"
missions = ["one", "two", "three"]

[rewards.oda]
after = "one"
name = "Oda the medic"
recruit = { type = "medic", name = "Oda" }

[rewards.mail]
after = "one"
name = "Mail"
to = "bran"
add = { max_health = 5, armor = 10 }

[rewards.boots]
after = "two"
name = "Boots"
add = { movement_speed = 5 }
"""
SAGA = {
    "mod.toml": "",
    "levels/saga/campaign.toml": CAMPAIGN,
    **{f"levels/saga/{name}.toml": MISSION for name in ("one", "two", "three")},
}


def win(battle):
    if battle.phase == "placing":
        battle.end_turn()
    bran = next(unit for unit in battle.units if unit.name == "Bran")
    battle.order(bran.pos, (1, 0))
    assert battle.winner == 1
    return battle


def solved(mod, seed=7):
    """The saga, with a solution of each mission against `normal`."""
    library = Library([mod.fill(SAGA).folder])
    for name in ("one", "two", "three"):
        solution = solution_from(win(open_level(name, mods=[mod.folder], seed=seed)), "normal")
        library.solution_file(name).write_text(solutions_text({"normal": solution}))
    return mod


def install():
    """Puts the solved saga among the user's mods."""
    return solved(ModFolder(Path(os.environ["TILEFRONT_HOME"], "mods/saga")))
