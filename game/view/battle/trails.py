"""How a march of many units lies on the floor."""

from collections.abc import Iterator, Sequence, Set

from game.battle.groups.group_orders import GroupMove
from game.content import Pos
from game.view.paint import theme
from game.view.scene.layers import Marks

_MAX_DOTS = 1500  # of more, only as many trails are drawn as have this many


def march_marks(march: GroupMove, exposed: Set[Pos] = frozenset()) -> Marks:
    """Lines and spots for this turn, as for one unit's walk; dots and frames for later ones."""
    marks, ways, stops = Marks(), list(march.ways_on.values()), set(march.stops.values())
    marks.tint((tile for way in _sample(ways) for tile in way[1:-1]), theme.WHITE, inset=0.42)
    for way in ways:
        marks.tint([way[-1]], theme.PALETTE.land.reach, 0.12).outline({way[-1]}, theme.REACH_EDGE, 0.06, 0.12)
    for ink, width in ((theme.INK, 0.11), (theme.WHITE, 0.055)):
        for walk in march.walks:
            marks.line(walk, ink, width)
        marks.spots(stops - exposed, ink, 0.15 + width / 2)
    marks.spots(exposed, theme.WHITE, 0.4).spots(exposed, theme.DANGER, 0.35)
    for x, y in exposed:  # an exclamation mark, so that colour is not the only sign
        marks.tiles(x + 0.44, y + 0.25, 0.12, 0.32, theme.WHITE)
        marks.tiles(x + 0.44, y + 0.64, 0.12, 0.12, theme.WHITE)
    return marks


def _sample(ways: Sequence[Sequence[Pos]]) -> Iterator[Sequence[Pos]]:
    ways = [way for way in ways if len(way) > 2]
    yield from ways[:: 1 + sum(map(len, ways)) // _MAX_DOTS]
