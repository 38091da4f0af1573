"""How a march of many units lies on the floor."""

from collections.abc import Iterator, Sequence, Set

from game.battle.marshal import March
from game.content import Pos, Side
from game.view.paint import theme
from game.view.scene.layers import Marks

_MOST_DOTS = 1500  # of more, only as many trails are drawn as have this many


def march_marks(march: March, side: Side, exposed: Set[Pos] = frozenset()) -> Marks:
    """Lines and bright tiles for this turn; dots and frames for later ones."""
    marks, color = Marks(), theme.PALETTE[side].walk
    dark, ways = theme.mixed(color, theme.BLACK, 0.55), list(march.ways_on.values())
    marks.tint((tile for way in _sample(ways) for tile in way[1:-1]), theme.faded(dark, 0.55), inset=0.41)
    places = [way[-1] for way in ways]
    marks.tint(places, theme.faded(color, 0.35), inset=0.12)
    for place in places:
        marks.outline({place}, dark, 0.08, 0.12)
    stops = set(march.stops.values())
    marks.tint(stops | exposed, theme.BLACK, inset=0.06)
    marks.tint(stops - exposed, color, inset=0.12).tint(exposed, theme.STATUS, inset=0.12)
    for walk in march.walks:
        marks.line(walk, theme.faded(theme.BLACK, 0.6), 0.06)
    marks.tint(stops - exposed, theme.BLACK, inset=0.41)
    for x, y in exposed:  # an exclamation mark, so that colour is not the only sign
        marks.tiles(x + 0.43, y + 0.2, 0.14, 0.38, theme.BLACK)
        marks.tiles(x + 0.43, y + 0.66, 0.14, 0.14, theme.BLACK)
    return marks


def _sample(ways: Sequence[Sequence[Pos]]) -> Iterator[Sequence[Pos]]:
    ways = [way for way in ways if len(way) > 2]
    yield from ways[:: 1 + sum(map(len, ways)) // _MOST_DOTS]
