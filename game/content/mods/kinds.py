"""The kinds of file that are found by id, and the game's ids that any mod may replace.

Never add to these lists: a mod that is older than an id may have it by chance.
"""

from game import released
from game.content.mods.scopes import Kind

_UNIT_IDS = """
    apprentice archer berserker cavalry crossbowman giant goblin griffin grunt knight melee militia
    monk pikeman ranged ranger rogue scout sniper sorcerer swordsman tank treant
"""
_LEVEL_IDS = """
    champions first-steps golden-valley high-pass labyrinth last-stand light-and-dark open-field sample
    the-pass two-castles war-of-spells
"""

UNITS = Kind("unit type", frozenset(_UNIT_IDS.split()))
ABILITIES = Kind("ability", frozenset(released.ABILITIES))
STATUSES = Kind("status", frozenset())
TERRAINS = Kind("terrain", frozenset())
RACES = Kind("race", frozenset({"elves", "humans", "orcs"}))
LEVELS = Kind("level", frozenset(_LEVEL_IDS.split()))
