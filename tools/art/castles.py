"""A castle for each race. The front of each is an open yard, where an army can stand and be seen."""

from tools.art.solids import Face, arch, band, box, horn, lathe, loft, paired, ring, roof

STONE, PAVING, SLATE, SHADOW, GOLD = "#c3c4c8", "#7d7b7a", "#3b68c4", "#2c2a33", "#f0c24b"
MARBLE, MOSS, BARK, TEAL = "#faf6ea", "#7fa3a3", "#85603f", "#43b5b8"
AMBER, YELLOW = "#e9a83a", "#f5cb55"
MUD, TIMBER, IRON, BONE, HIDE, EMBER = "#85705a", "#5e4230", "#524e5a", "#eadfc3", "#74477e", "#ff9c2a"


def humans() -> list[Face]:
    """A square stone keep between round towers, all under blue roofs."""
    keep = [
        *box(STONE, (0, 0, -0.24), (0.36, 0.44, 0.32)),
        *box(STONE, (0, 0.44, -0.24), (0.4, 0.04, 0.36)),
        *roof(SLATE, (0, 0.48, -0.24), (0.35, 0.21, 0.31), ridge=0.1),
        *box(SHADOW, (0, 0.68, -0.24), (0.012, 0.115, 0.012)),
        *box(GOLD, (0.056, 0.735, -0.24), (0.1, 0.058, 0.008)),
        *arch(SHADOW, (0, 0.02, -0.07), 0.13, 0.2),
        *paired(arch(SHADOW, (0.09, 0.28, -0.07), 0.045, 0.1)),
    ]
    wing = [
        *_roofed_tower(0.34, -0.27, 0.11, 0.36),
        *arch(SHADOW, (0.34, 0.21, -0.158), 0.04, 0.09),
        *box(STONE, (0.22, 0, -0.27), (0.12, 0.24, 0.08)),
        *box(STONE, (0.39, 0, 0.06), (0.07, 0.12, 0.54)),
        *_roofed_tower(0.39, 0.37, 0.07, 0.13),
        *box(STONE, (0.24, 0, 0.41), (0.22, 0.055, 0.05)),
    ]
    for z in (-0.09, 0.02, 0.13, 0.24):
        wing += box(STONE, (0.405, 0.12, z), (0.04, 0.04, 0.055))
    for x in (0.155, 0.255):
        wing += box(STONE, (x, 0.055, 0.41), (0.05, 0.03, 0.05))
    return box(PAVING, (0, 0, 0), (0.92, 0.02, 0.92)) + keep + paired(wing)


def elves() -> list[Face]:
    """Slender white spires round a great golden tree."""
    tree = [
        *lathe(BARK, 0, -0.19, {0: 0.17, 0.07: 0.115, 0.22: 0.085, 0.52: 0.08}, sides=7),
        *box(MARBLE, (0, 0, -0.08), (0.14, 0.16, 0.1)),
        *roof(TEAL, (0, 0.16, -0.08), (0.17, 0.09, 0.13)),
        *arch(SHADOW, (0, 0.02, -0.02), 0.07, 0.11),
        *paired(horn(BARK, {(0.03, 0.26, -0.19): 0.05, (0.17, 0.48, -0.2): 0.03})),
        *_foliage(YELLOW, 0, 0.66, -0.25, 0.2),
        *_foliage(AMBER, -0.16, 0.55, -0.23, 0.15),
        *_foliage(AMBER, 0.16, 0.57, -0.24, 0.15),
        *_foliage(YELLOW, 0.03, 0.53, -0.12, 0.12),
    ]
    spires = _spire(0.37, -0.14, 0.065, 0.68) + _spire(0.39, 0.1, 0.052, 0.42) + _spire(0.3, 0.3, 0.04, 0.22)
    foot, kerb, lawn = ring((0, 0, 0), 0.49, 14), ring((0, 0.03, 0), 0.46, 14), ring((0, 0.02, 0), 0.42, 14)
    terrace = band(MARBLE, foot, kerb) + band(MARBLE, kerb, lawn) + loft(MOSS, [lawn])
    return terrace + tree + paired(spires)


def orcs() -> list[Face]:
    """A dark, horned tower inside a palisade of sharpened logs."""
    tower = [
        *lathe(IRON, 0, -0.19, {0: 0.24, 0.33: 0.16, 0.38: 0.21, 0.44: 0.21}, sides=6),
        *lathe(HIDE, 0, -0.19, {0.44: 0.17, 0.6: 0}, sides=6),
        *arch(EMBER, (0, 0.02, 0.03), 0.11, 0.16),
        *paired(arch(EMBER, (0.05, 0.385, 0.002), 0.04, 0.045)),
    ]
    horns = horn(
        BONE,
        {
            (0.17, 0.4, -0.19): 0.055,
            (0.29, 0.51, -0.19): 0.055,
            (0.3, 0.63, -0.19): 0.035,
            (0.21, 0.78, -0.19): 0,
        },
    )
    tusks = horn(BONE, {(0.14, 0, 0.04): 0.035, (0.18, 0.12, 0.05): 0.028, (0.12, 0.25, 0.04): 0})
    palisade = []
    for x, _, z in ring((0, 0, 0), 0.41, 26):
        if z < 0.38:
            palisade += _stake(x, z, height=0.25 - 0.32 * z)
    return lathe(MUD, 0, 0, {0: 0.48, 0.02: 0.46}, 9) + tower + paired(horns + tusks) + palisade


def _roofed_tower(x: float, z: float, radius: float, height: float) -> list[Face]:
    cone = {height: radius * 1.25, height + radius * 2.2: 0}
    return lathe(STONE, x, z, {0: radius, height: radius}) + lathe(SLATE, x, z, cone)


def _foliage(colour: str, x: float, y: float, z: float, radius: float) -> list[Face]:
    outline = {-0.6: 0.5, -0.15: 1, 0.35: 0.85, 0.68: 0.35}
    return lathe(colour, x, z, {y + up * radius: out * radius for up, out in outline.items()}, sides=7)


def _spire(x: float, z: float, radius: float, height: float) -> list[Face]:
    eaves = height * 0.62
    shaft = {0: radius * 1.2, eaves * 0.3: radius * 0.85, eaves * 0.85: radius * 0.75, eaves: radius * 1.05}
    tip = {eaves: radius * 1.1, height * 0.76: radius * 0.45, height: 0}
    return lathe(MARBLE, x, z, shaft, sides=6) + lathe(TEAL, x, z, tip, sides=6)


def _stake(x: float, z: float, height: float) -> list[Face]:
    """A log that leans outwards, with a pale point."""
    neck = (x * 1.07, height * 0.68, z * 1.07)
    log = horn(TIMBER, {(x, 0, z): 0.05, neck: 0.046}, sides=4)
    return log + horn(BONE, {neck: 0.036, (x * 1.16, height, z * 1.16): 0}, sides=4)
