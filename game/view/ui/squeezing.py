"""Shares out a row's width or a column's height when there is too little of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Need(NamedTuple):
    """How much width a widget takes."""

    rigid: float  # with its words cut away
    small: float  # with them set as small as they may be
    whole: float

    @classmethod
    def fixed(cls, width: float) -> "Need":
        return cls(width, width, width)


def side_by_side(needs: Iterable[Need], gaps: float) -> Need:
    return Need(*map(sum, zip(Need.fixed(gaps), *needs, strict=True)))


def squeezed(widths: Sequence[float], needs: Sequence[Need], room: float) -> list[float]:
    """Those with more than they need give to the others; then all shrink; and then the longest are cut.

    >>> squeezed([50, 50], [Need(10, 60, 70), Need(10, 18, 20)], 100)
    [70.0, 30.0]
    >>> squeezed([50, 50], [Need(10, 800, 900), Need(10, 27, 30)], 100)
    [73.0, 27.0]
    """
    rigid, small, whole = ([need[part] for need in needs] for part in range(3))
    for low, high in ((whole, list(map(max, widths, whole))), (small, whole)):
        if sum(low) <= room:
            share = min(1, (room - sum(low)) / (sum(high) - sum(low) or 1))
            return [least + (most - least) * share for least, most in zip(low, high, strict=True)]
    left = max(0.0, room - sum(rigid))
    for done, index in enumerate(sorted(range(len(needs)), key=lambda index: small[index] - rigid[index])):
        words = min(float(small[index] - rigid[index]), left / (len(needs) - done))
        rigid[index] += words
        left -= words
    return rigid


def rationed(wanted: Sequence[float], least: Sequence[float], room: float) -> list[float]:
    """Those that ask for little more than the least get it first, as half a line is of no use.

    >>> rationed([60, 30, 20], [20, 20, 20], 80)
    [30, 30, 20]
    """
    given, spare = list(least), max(0, room - sum(least))
    for index in sorted(range(len(given)), key=lambda index: wanted[index] - least[index]):
        more = min(spare, wanted[index] - least[index])
        given[index] += more
        spare -= more
    return given
