"""The prepared icons. Unit files may name one by number (N is `ICONS[N - 1]`), so only ever append."""

ICONS = (
    "sword", "bow", "shield", "horse", "crossbow", "pike", "cross", "crosshair",
    "dagger", "staff", "quiver", "axe", "hammer", "helmet", "crown", "skull",
    "wing", "tree", "eye", "leaf", "club", "fist", "pitchfork", "swords",
    "flame", "star", "dragon", "tower", "wolf", "potion", "bolt", "flag",
    "spear", "catapult", "hood", "eagle", "banner", "snowflake", "horn",
)  # fmt: skip

# An action, a pool or a status may show one of these too.
SIGNS = ("arrow", "boot", "coin", "drop", "grave", "heart", "hidden", "hourglass")
