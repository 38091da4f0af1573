"""The shape on a tile of each look of terrain. A tile runs from -50 to 50."""

from tools.art.figure import Figure, line, rounded, symmetric


def _trees() -> Figure:
    fir = symmetric("0,-25 11,-8 6,-8 16,7 9,7 19,19 3,19 3,26")
    return fir.moved(-25, -18) + fir.moved(26, -12) + fir.moved(-3, 20)


def _water() -> Figure:
    wave = line("-75,0 Q -62.5,-11 -50,0 Q -37.5,11 -25,0 Q -12.5,-11 0,0", 5)
    row = wave + wave.moved(50, 0) + wave.moved(100, 0)
    return row.moved(0, -33) + row + row.moved(0, 33)


def _road() -> Figure:
    stone = rounded("-5,-2 5,-2 5,2 -5,2", 3)
    places = [(x + 16 * (row % 2), 25 * row - 37) for row in range(4) for x in (-33, 0, 33)[: 3 - row % 2]]
    return sum((stone.moved(*place) for place in places[1:]), stone.moved(*places[0]))


def _hill() -> Figure:
    near = line("-43,36 Q -34,34 -26,12 Q -12,-20 4,12 Q 13,34 26,36", 6)
    shade = line("-9,10 -2,30", 4) + line("-16,20 -12,32", 4)
    return near + shade + line("-14,-20 Q -6,-44 8,-38 Q 18,-34 26,-14 Q 33,2 43,4", 6)


def _fort() -> Figure:
    wall = line("-38,-38 38,-38", 7) + line("-13,-42 -13,-36", 8).paired()
    return (wall + rounded("29,-45 45,-45 45,-29 29,-29", 1)).around(4)


RELIEFS: dict[str, Figure] = {
    "trees": _trees(),
    "water": _water(),
    "road": _road(),
    "hill": _hill(),
    "fort": _fort(),
}
