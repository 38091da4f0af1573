"""Icons of beasts, bodies and plants."""

from tools.art.figure import Figure, disc, line, rounded, shape, symmetric


def horse() -> Figure:
    head = shape(
        "-22,30 C -22,14 -4,10 -3,-6 Q -12,0 -21,0 Q -26,10 -34,8 Q -44,4 -42,-5 -20,-32 -12,-37 -12,-51"
        " 1,-40 C 32,-38 40,-4 31,30"
    )
    return head - disc(-15, -22, 4) + rounded("-24,37 33,37 33,41 -24,41", 3.5)


def wolf() -> Figure:
    head = symmetric("0,-24 12,-26 33,-48 38,-14 47,7 35,8 38,19 19,26 10,46 0,50")
    eye_slit = shape("8,5 14,-5 28,-9 21,3")
    return head - (eye_slit + shape("22,-24 30,-34 31,-19")).paired() - symmetric("0,29 8,29 0,40")


def dragon() -> Figure:
    head = shape(
        "-50,-10 -45,-19 -40,-15 -21,-22 Q -14,-32 -4,-32 Q 8,-44 26,-46 Q 16,-38 14,-29 Q 28,-34 42,-29"
        " Q 32,-25 28,-18 46,-8 35,-3 48,12 36,13 43,31 32,29 Q 24,50 -12,47 C 8,34 12,14 0,8"
        " Q -14,16 -34,22 -41,14 -34,14 -33,8 -28,11 -15,-2 -30,-3 -34,3 -37,-3 -42,-2 -46,4"
    )
    return head - shape("-18,-16 -10,-23 -1,-23 -7,-15")


def wing() -> Figure:
    return shape(
        "-38,36 C -50,4 -40,-18 -14,-24 Q 20,-30 42,-44 Q 43,-20 12,-10 Q 28,-10 39,-15 Q 33,6 5,7"
        " Q 16,10 27,7 Q 19,25 -6,22 Q 1,27 10,27 Q -2,40 -21,32 Q -28,42 -38,36"
    )


def skull() -> Figure:
    bone = symmetric("0,-44 C 40,-44 46,-10 36,8 Q 38,22 23,24 22,40 Q 12,45 0,45")
    holes = disc(17, -3, 11.5) + line("8,33 8,48", 4.5)
    return bone - holes.paired() - symmetric("0,9 7,23 0,21")


def fist() -> Figure:
    hand = shape("-34,-8 35,-8 35,12 Q 33,24 21,30 21,46 -19,46 -19,30 Q -36,20 -36,4")
    for x, knuckle in ((-26, -28), (-8.5, -34), (9, -32), (26.5, -25)):
        hand += line(f"{x},{knuckle} {x},-6", 17.5)
    gaps = line("-17.3,-34 -17.3,-6", 3.5) + line("0.3,-38 0.3,-6", 3.5) + line("17.8,-32 17.8,-2", 3.5)
    thumb = "-31,3 0,3"
    return hand - gaps - line(thumb, 23) + line(thumb, 16) + shape("-39,3 -22,3 -14,30 -19,30 Q -38,20 -39,3")


def eye() -> Figure:
    lids = symmetric("0,-31 Q 30,-31 51,0 Q 30,31 0,31")
    return lids - disc(0, 0, 22) + disc(0, 0, 13) - disc(6, -6, 4.5)


def tree() -> Figure:
    return symmetric("0,-52 22,-22 12,-22 32,4 19,4 41,31 7,31 7,49")


def leaf() -> Figure:
    blade = symmetric("0,-54 C 14,-34 34,-18 29,10 Q 25,32 0,35")
    veins = symmetric("0,-32 3,30") + (line("0,16 16,2", 3.5) + line("0,-3 12,-15", 3)).paired()
    return (blade - veins + line("0,32 Q 0,44 -4,50", 7)).turned(40)


def hood() -> Figure:
    cowl = symmetric("0,-52 C 22,-42 38,-14 36,14 L 26,26 44,42 Q 20,50 0,50")
    face = symmetric("0,-22 Q 20,-14 25,6 Q 14,22 0,28")
    return cowl - face + shape("4,4 18,-3 15,8").paired()


def eagle() -> Figure:
    wing = shape("5,-8 Q 20,-34 54,-36 L 44,-22 52,-19 39,-9 45,-4 30,3 33,9 7,14")
    body = symmetric("0,-22 8,-18 11,6 7,22 19,42 0,49") + disc(0, -25, 9) + shape("-4,-33 -19,-24 -5,-19")
    return body + wing.paired()
