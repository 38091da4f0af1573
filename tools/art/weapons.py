"""Icons of arms and armour. Long thin things blur alike when small, so each leans its own way."""

from tools.art.figure import Figure, disc, line, rounded, shape, symmetric


def sword() -> Figure:
    blade = symmetric("0,-55 11.5,-39 10.5,16")
    hilt = line("-21,19 21,19", 12) + line("0,20 0,42", 11) + disc(0, 45, 8.5)
    return (blade + hilt).turned(45)


def swords() -> Figure:
    blade = symmetric("0,-56 8,-43 7.5,22")
    one = blade + line("-14,25 14,25", 9) + line("0,25 0,44", 8) + disc(0, 47, 6.5)
    return one.turned(-43) - line("0,-12 0,12", 21).turned(43) + one.turned(43)


def dagger() -> Figure:
    blade = shape("-13,-8 13,-8 C 18,16 12,38 -10,52 C -3,32 -12,16 -13,-8")
    guard = line("-23,-10 Q 0,-24 23,-10", 10)
    return blade + guard + line("0,-18 0,-38", 12) + disc(0, -42, 9.5)


def bow() -> Figure:
    limb = line("-19,-43 Q -14,-37 -5,-34 C 25,-24 25,24 -5,34 Q -14,37 -19,43", 14)
    string = line("-18,-41 -18,41", 5)
    return limb + string + line("-36,0 34,0", 8) + shape("52,0 30,-15 30,15")


def crossbow() -> Figure:
    prod = symmetric("0,-31 C 22,-31 40,-20 50,-2 44,4 C 32,-11 18,-17 0,-17")
    stock = symmetric("0,-34 6,-34 7,20 11,46 0,49")
    return prod + line("-44,0 0,19 44,0", 5) + stock + symmetric("0,-52 12,-33 0,-33")


def pike() -> Figure:
    head = symmetric("0,-59 Q 14,-41 20,-20 5,-8")
    return (head + line("0,-14 0,51", 12)).turned(-45)


def staff() -> Figure:
    rays = sum((line("0,-27 0,-33", 10).turned(angle) for angle in (-100, -50, 0, 50, 100)), disc(0, 0, 18))
    shaft = symmetric("0,-8 9,-8 7,8 6.5,52 0,56")
    return (rays.moved(0, -20) + shaft).turned(20)


def quiver() -> Figure:
    arrow = line("0,-10 0,-52", 5.5) + symmetric("0,-62 8,-69 8,-53 0,-44")
    arrows = (arrow + arrow.turned(22).paired()).moved(0, 20)
    case = symmetric("0,-7 20,-7 16,37 Q 15,49 0,49") + line("-19,-7 19,-7", 9)
    return (arrows + case - line("-24,3 24,3", 3.5)).turned(25)


def axe() -> Figure:
    head = shape("-13,-31 4,-31 Q 18,-32 27,-45 C 47,-28 47,2 25,16 Q 22,-8 4,-11 -13,-11")
    return (head + line("0,-40 0,50", 11)).turned(-25)


def hammer() -> Figure:
    head = rounded("-28,-38 28,-38 28,-11 -28,-11", 4) - line("20,-44 20,-5", 3).paired()
    return (head + line("0,-10 0,46", 13)).turned(35)


def club() -> Figure:
    wood = symmetric("0,-48 C 24,-48 22,-20 14,-2 Q 6,18 6,44") + disc(0, 46, 9)
    spikes = shape("12,-43 30,-42 17,-28") + shape("16,-23 30,-12 12,-7")
    return (wood + spikes.paired() + symmetric("0,-59 7,-46")).turned(-35)


def pitchfork() -> Figure:
    tine = line("0,6 C 25,6 25,-8 25,-28", 12) + shape("19,-28 24,-47 31,-28")
    return tine.paired() + symmetric("0,-54 6,-32 6.5,50 0,52")


def shield() -> Figure:
    plate = symmetric("0,-46 Q 18,-34 38,-34 C 40,6 30,34 0,50")
    return plate - shape("0,-33 Q 13,-26 28,-24 C 28,5 21,25 0,38")


def helmet() -> Figure:
    dome = symmetric("0,-50 C 24,-42 37,-28 37,-4 Q 35,18 39,29 11,46 0,46")
    opening = shape("5,-6 27,-13 27,1 12,9 12,50 -1,50 -1,19 5,15")
    return dome - opening.paired()


def crosshair() -> Figure:
    return disc(0, 0, 41) - disc(0, 0, 31) + line("0,-46 0,-24", 10).around(4) + disc(0, 0, 8)


def spear() -> Figure:
    shaft = symmetric("0,-60 13,-33 0,-22") + line("0,-26 0,52", 9)
    buckler = disc(-13, 16, 27) - disc(-13, 16, 12) + disc(-13, 16, 7)
    return shaft.moved(18, 0) - disc(-13, 16, 31) + buckler


def catapult() -> Figure:
    arm = line("22,18 -28,-22", 10) + disc(-33, -28, 14)
    frame = line("-40,22 40,22", 10) + line("2,20 22,-18 36,20", 9)
    wheel = (disc(26, 32, 14) - disc(26, 32, 5)).paired()
    return arm + frame + wheel
