"""Shares out a row's width or a column's height when there is too little of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SMALLER = 0.85  # about how far small text can shrink


class Need(NamedTuple):
    """The least width in which a widget shows all its words at their usual size."""

    rigid: float
    words: float = 0  # this part can give way

    @property
    def whole(self) -> float:
        return self.rigid + self.words


def side_by_side(needs: Iterable[Need], gaps: float) -> Need:
    return Need(*map(sum, zip(Need(gaps), *needs, strict=True)))


def squeezed(widths: Sequence[float], needs: Sequence[Need], room: float) -> list[float]:
    """Those with more than they need give to the others. If that is not enough, the longest suffer most.

    >>> squeezed([50, 50], [Need(10, 60), Need(10, 10)], 100)
    [70.0, 30.0]
    >>> squeezed([50, 50], [Need(10, 900), Need(10, 20)], 100)
    [73.0, 27.0]
    """
    spare = room - sum(need.whole for need in needs)
    if spare >= 0:
        slack = [max(0, width - need.whole) for width, need in zip(widths, needs, strict=True)]
        kept = min(1, spare / (sum(slack) or 1))
        return [need.whole + extra * kept for need, extra in zip(needs, slack, strict=True)]
    left = max(0, room - sum(need.rigid for need in needs))
    share = max(_SMALLER, left / (sum(need.words for need in needs) or 1))
    given = [need.rigid for need in needs]
    for done, index in enumerate(sorted(range(len(needs)), key=lambda index: needs[index].words)):
        words = needs[index].words * share
        words = words if share > _SMALLER else min(words, left / (len(needs) - done))
        given[index] += words
        left -= words
    return given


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
