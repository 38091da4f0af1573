"""Seeded games as the release 1d6d412 played them, and the way to play them again.

`mod/` holds that release's levels and units, and mixes of its abilities. The recordings are never written
again. They were made in a checkout of that release, with `PYTHONPATH=. python path/to/record.py`.
"""

import json
import lzma
import zlib
from pathlib import Path

import game

FOLDER = Path(__file__).parent
MOD = FOLDER / "mod"
GAMES = FOLDER / "games.json.xz"
SAVES = FOLDER / "saves.json.xz"


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def opened(recording):
    return game.open_level(recording["level"], [MOD], recording["seed"], recording["options"])


def outcome(played, method, *arguments):
    """The lines of a call's events, or why it was refused; and a checksum of all that then shows."""
    arguments = [tuple(each) if isinstance(each, list) else each for each in arguments]
    try:
        result = [str(event) for event in getattr(played, method)(*arguments)]
    except game.IllegalOrder as refusal:
        result = refusal.reason
    return [result, checksum(played)]


def checksum(played):
    shown = [played.side, played.round, played.over, played.winner, str(played)]
    if isinstance(played, game.Conquest):
        shown += [played.phase, played.gold]
        shown += [(army.pos, [(each.type, each.health) for each in army.warriors]) for army in played.armies]
        shown += [_units(played.battle)] if played.battle else []
    else:
        shown += [_units(played), played.active and played.active.id]
        if len(units := played.units) <= 20:
            shown += [sorted(played.threatened(side)) for side in (1, 2)]
            shown += [sorted(played.targets(unit.pos)) for unit in units]
            shown += [sorted(played.reachable(unit.pos).items()) for unit in units[:3]]
    return zlib.crc32(repr(shown).encode())


def _units(battle):
    everyone = battle.units + battle.fallen
    return [(unit.id, unit.pos, unit.health, unit.mp, unit.arrows, unit.mana) for unit in everyone]
