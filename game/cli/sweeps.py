"""Settings with several values, which `simulate` compares."""

import math
import re
from collections.abc import Mapping
from itertools import product

from game.cli.exits import UsageError
from game.content.spelling import recognize
from game.content.user_text import quoted

MAX_VARIANTS = 1_000
# One value of these has a comma of its own.
_PAIRS = ("players", "races", "rewards", "side_names")
_PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|.""", re.DOTALL)  # quoted text, or one character
_BOT_AND_NEXT = re.compile(r"(.*?:\w+\s*)(/)(.*)")
_THOUSANDS = re.compile(r"\s*[0-9]{1,3}(,[0-9]{3})*,0[0-9]{2}(,[0-9]{3})*\s*")


def sweeps_among(settings: Mapping[str, str]) -> dict[str, list[str]]:
    sweeps = {}
    for key, text in settings.items():
        if _THOUSANDS.fullmatch(text):
            raise UsageError(f"--set {quoted(key)}: a comma parts two values; write {text.replace(',', '')}")
        if recognize(key, ["players"]) and (":" in text or ".py" in text):
            values = _pairs_with_bots(text)
        else:
            values = _parted(text, "/" if recognize(key, _PAIRS) else ",")
        if len(values) > 1:
            sweeps[key] = [value.strip() for value in values]
    return sweeps


def _parted(text: str, separator: str) -> list[str]:
    """The commas in a list or a table are its own."""
    values, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth = max(0, depth + (piece in ("[", "{")) - (piece in ("]", "}")))
        if depth:
            values[-1] += piece
        else:
            first, *others = piece.split(separator)
            values[-1:] = [values[-1] + first, *others]
    return values


def _pairs_with_bots(text: str) -> list[str]:
    """They are parted by "/", which the path of a bot may have too."""
    first, *later = text.split(",")
    pairs = [first]
    for seats in later[:-1]:
        parts = _BOT_AND_NEXT.fullmatch(seats)
        second, _, following = parts.groups() if parts else seats.partition("/")
        pairs[-1:] = f"{pairs[-1]},{second}", following
    pairs[-1] = ",".join([pairs[-1], *later[-1:]])
    return pairs


def variants_of(settings: Mapping[str, str]) -> list[dict[str, str]]:
    """Every combination of the swept values; with no sweep, one that is empty."""
    sweeps = sweeps_among(settings)
    if (total := math.prod(map(len, sweeps.values()))) > MAX_VARIANTS:
        raise UsageError(f"--set makes {total:,} combinations, and {MAX_VARIANTS:,} is the most")
    return [dict(zip(sweeps, values, strict=True)) for values in product(*sweeps.values())]
