"""Icons of signs, buildings and things."""

from tools.art.figure import Figure, disc, line, rounded, shape, symmetric


def cross() -> Figure:
    return rounded("-8,-46 8,-46 8,46 -8,46", 3) + rounded("-33,-20 33,-20 33,-4 -33,-4", 3)


def crown() -> Figure:
    points = symmetric("0,-32 17,-2 39,-20 31,21")
    pearls = disc(0, -34, 7) + disc(39, -21, 6.5).paired()
    return points + pearls + rounded("-29,28 29,28 29,33 -29,33", 2.5)


def flame() -> Figure:
    fire = shape(
        "-2,-52 C 22,-38 20,-22 18,-10 Q 27,-14 29,-25 C 48,10 36,46 0,46 C -34,46 -44,16 -27,-14"
        " Q -24,-4 -18,-2 C -22,-22 2,-30 -2,-52"
    )
    return fire - shape("1,4 C 4,16 16,20 14,30 C 11,42 -12,42 -14,29 Q -14,17 1,4")


def star() -> Figure:
    return symmetric("0,-50 13.5,-18.6 0,2").around(5)


def tower() -> Figure:
    walls = symmetric("0,-44 7,-44 7,-32 16,-32 16,-44 30,-44 30,-19 21,-11 24,34 30,37 30,45")
    return walls - line("0,28 0,50", 18) - line("0,-10 0,2", 7)


def potion() -> Figure:
    flask = disc(0, 16, 34) + symmetric("0,-32 11,-32 11,-10") + line("-14,-33 14,-33", 7)
    air = symmetric("0,-26 3.5,-26 3.5,-10 Q 21,-6 25,11")
    return flask - air + rounded("-6,-48 6,-48 6,-42 -6,-42", 2) - disc(-9, 25, 5) - disc(8, 33, 3.5)


def bolt() -> Figure:
    return shape("-6,-48 24,-48 9,-13 32,-13 -17,53 -5,9 -28,9")


def flag() -> Figure:
    cloth = shape("-24,-35 C 0,-48 12,-22 42,-33 31,-12 45,6 C 14,20 0,-4 -24,10")
    return cloth + line("-28,-38 -28,44", 9) + disc(-28, -41, 7)


def banner() -> Figure:
    cloth = symmetric("0,-30 27,-30 27,34 0,16") - symmetric("0,-21 11,-7 0,7")
    return line("0,20 0,52", 9) + cloth + line("-32,-38 32,-38", 8) + symmetric("0,-56 8,-42 0,-36")


def snowflake() -> Figure:
    return (line("0,0 0,-48", 8) + line("-12,-40 0,-28 12,-40", 7)).around(6)


def horn() -> Figure:
    body = shape("-48,-14 -40,-20 C -26,8 6,6 16,-36 L 50,-18 C 36,44 -36,46 -48,-14")
    return body - line("8,-25 50,-3", 4) - line("-14,-4 -22,34", 4) + line("-51,-15 -39,-23", 7)
