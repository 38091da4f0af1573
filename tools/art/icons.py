"""The icons that a unit type can ask for."""

from tools.art import creatures, emblems, weapons
from tools.art.figure import Figure

# Unit files may give an icon's place in this order, counted from 1, so new ones go at the end.
_DRAWINGS = (
    weapons.sword,
    weapons.bow,
    weapons.shield,
    creatures.horse,
    weapons.crossbow,
    weapons.pike,
    emblems.cross,
    weapons.crosshair,
    weapons.dagger,
    weapons.staff,
    weapons.quiver,
    weapons.axe,
    weapons.hammer,
    weapons.helmet,
    emblems.crown,
    creatures.skull,
    creatures.wing,
    creatures.tree,
    creatures.eye,
    creatures.leaf,
    weapons.club,
    creatures.fist,
    weapons.pitchfork,
    weapons.swords,
    emblems.flame,
    emblems.star,
    creatures.dragon,
    emblems.tower,
    creatures.wolf,
    emblems.potion,
    emblems.bolt,
    emblems.flag,
    weapons.spear,
    weapons.catapult,
    creatures.hood,
    creatures.eagle,
    emblems.banner,
    emblems.snowflake,
    emblems.horn,
)

ICONS: dict[str, Figure] = {draw.__name__: draw() for draw in _DRAWINGS}
