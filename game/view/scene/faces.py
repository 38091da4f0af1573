"""What a token shows, as Geoms from the atlas: its circle on its base, its tags and its health."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from panda3d.core import Geom

from game.view.paint import theme
from game.view.paint.mesh import Sprites, number_width
from game.view.paint.mod_icons import prepared
from game.view.paint.theme import BLACK, INK, WHITE, Color, SideColors, mixed

RADIUS = 0.43
HEIGHT = 0.4  # of its centre: low, so that it plainly belongs to its own tile from any angle
_RIM = 0.04
_LOW = 40  # degrees; under this pitch the rows are too close for a plate between them
_SPENT, _IVORY = theme.rgb(0x4A4F57), theme.rgb(0xF1E9D2)
_MAX_TAGS = 3  # at one edge; the card shows them all


class Gauge(NamedTuple):
    id: str  # of its pool
    icon: str
    amount: int
    color: Color


class Badge(NamedTuple):
    id: str  # of its status
    icon: str
    turns: int
    look: Literal["rim", "faint"] | None  # with one, it changes the circle and shows no turns


class HealthPreview(NamedTuple):
    """What the order at the cursor would do to a unit's health."""

    change: int
    kills: bool


@dataclass(frozen=True)
class Look:
    side: int
    icon: str | None
    symbol: str
    health: int
    max_health: int
    gauges: tuple[Gauge, ...] = ()
    badges: tuple[Badge, ...] = ()
    count: int | None = None  # the warriors of an army
    goal: str | None = None  # the icon of a goal that names it
    health_preview: HealthPreview | None = None
    selected: bool = False
    dim: bool = False
    only_walks: bool = False  # it has acted, and can still step
    targeted: bool = False
    threatening: bool = False
    small: bool = False  # it is seen from afar, so its numbers take more of it
    tiny: bool = False  # from so far that its health takes half of it, and a base would not show
    pitch: int = 50  # of the camera

    @property
    def size(self) -> float:
        """It shrinks as the rows close up, so that the one in front does not cover it."""
        return 0.4 + 0.56 * sin(radians(self.pitch))

    @property
    def foot(self) -> float:
        """Where the middle of its tile is seen, up from the middle of its circle."""
        return -HEIGHT * cos(radians(self.pitch))

    @property
    def rim(self) -> bool:
        return any(badge.look == "rim" for badge in self.badges)

    @property
    def faint(self) -> bool:
        return any(badge.look == "faint" for badge in self.badges)


@lru_cache(maxsize=512)
def face_geoms(look: Look, colors: SideColors, has_icon: bool) -> tuple[Geom, Geom | None, Geom]:
    """Tokens that look alike share them."""
    circle, tags, gauges = Sprites(), Sprites(), Sprites()
    if not look.tiny:  # under a statue it lies on the floor, and so is drawn as from above
        _draw_base(circle, look if has_icon else replace(look, pitch=90), colors)
    _draw_circle(circle, look, colors)
    if look.targeted:
        _draw_brackets(circle)
    if has_icon and (icon := prepared(look.icon)):
        circle.sprite(icon, 0, 0.02, 0.58, ink(look))
    _draw_tags(tags, look)
    _draw_health(gauges, look)
    if look.health_preview:
        _draw_health_preview(gauges, look.health_preview, 0.28 if look.small else 0.22, colors.text)
    has_tags = look.gauges or look.badges or look.goal or look.count is not None
    return circle.geom(), tags.geom() if has_tags else None, gauges.geom()


def ink(look: Look) -> Color:
    return theme.faded(
        mixed(WHITE, theme.DISABLED, 0.45 * (look.dim or look.only_walks)), 0.75 if look.faint else 1
    )


def _draw_base(mesh: Sprites, look: Look, colors: SideColors) -> None:
    """A round stand and its shadow, flattened as the camera would see them."""
    squash, alpha = sin(radians(look.pitch)), 0.4 if look.faint else 1
    top = theme.GOLD if look.selected else mixed(_IVORY, _SPENT, 0.45 * look.dim)
    rise = 0.09 * cos(radians(look.pitch))
    mesh.sprite("blur", 0.13, look.foot - rise, 1.4, theme.faded(INK, 0.55 * alpha), squash)
    for drop, width, color in (
        (rise, 1.04, mixed(colors.token, INK, 0.55)),
        (0, 1.04, colors.token),
        (0, 0.94, top),
    ):
        mesh.sprite("disc", 0, look.foot - drop, width, theme.faded(color, alpha), squash)


def _draw_circle(mesh: Sprites, look: Look, colors: SideColors) -> None:
    fill = mixed(colors.token, colors.walk, 0.2) if look.selected else colors.token
    fill = mixed(fill, _SPENT, 0.55 if look.dim else 0.25 * look.only_walks)

    def shape(radius: float, color: Color) -> None:
        if colors.square:
            mesh.box(0.02 - radius, 0.02 - radius, radius - 0.02, radius - 0.02, color, 0.12)
        else:
            mesh.sprite("disc", 0, 0, 2 * radius, color)

    def outline(radius: float, color: Color) -> None:
        """Hollow, for a faint unit to stay so."""
        if colors.square:
            for near, far in ((-radius, 0.04 - RADIUS), (RADIUS - 0.04, radius)):
                mesh.box(near, -radius, far, radius, color)
                mesh.box(-radius, near, radius, far, color)
        else:
            mesh.sprite("ring", 0, 0, 2 * radius, color)

    if look.selected or look.threatening:
        outline(RADIUS + 0.1, INK)
        outline(RADIUS + 0.075, theme.GOLD if look.selected else theme.THREAT)
    shape(RADIUS, theme.faded(BLACK, 0.3) if look.faint else mixed(fill, INK, 0.75))
    if look.rim:
        shape(RADIUS - 0.025, theme.STEEL)
    shape(RADIUS - _RIM * (1.7 if look.rim else 1), theme.faded(fill, 0.4) if look.faint else fill)
    if not (colors.square or look.faint):
        mesh.sprite("sheen", 0, 0, 2 * (RADIUS - _RIM), theme.faded(WHITE, 0.12 if look.dim else 0.3))


def health_plate(look: Look) -> tuple[float, float, float, float]:
    """Its left, bottom, right and top. It keeps its size as the circle shrinks, and meets no neighbour's."""
    is_low, unit = look.pitch < _LOW, 1 / look.size
    if look.small or is_low:
        height = ((0.31 if look.small else 0.25) if is_low else 0.41 if look.tiny else 0.35) * unit
        width = min(
            0.54 * unit if is_low else 0.68 * unit, number_width(look.health, height * 0.64) + 0.1 * unit
        )
        width = max(width, height * 1.1)
    else:
        width, height = (0.58 if look.health < 100 else 0.72) * unit, 0.2 * unit
    left, bottom = (
        (0.24, -RADIUS)
        if is_low
        else (-width / 2, (-0.19 if look.tiny else -0.3 if look.small else -0.25) - height)
    )
    return left, bottom, left + width, bottom + height


def _draw_health(mesh: Sprites, look: Look) -> None:
    """The number is beside its bar or, where there is little room, over it."""
    left, bottom, right, top = health_plate(look)
    height, share, pad = top - bottom, look.health / look.max_health, 0.04
    is_stacked = look.small or look.pitch < _LOW
    room = (right - left - 2 * pad) * (1 if is_stacked else 0.75)
    digit = min(height * (0.64 if is_stacked else 0.7), room / number_width(look.health, 1))
    width, color = number_width(look.health, digit), theme.health_color(share)
    mesh.box(left, bottom, right, top, INK, 0 if look.small else 0.07)
    if is_stacked:
        _draw_bar(mesh, left + pad, right - pad, bottom + height * 0.13, height * 0.15, share, color)
        mesh.number(look.health, (left + right - width) / 2, bottom + height * 0.6, digit, WHITE)
    else:
        middle, split = bottom + height / 2, right - pad - width
        _draw_bar(mesh, left + 0.06, split - 0.03, middle, height * 0.42, share, color)
        mesh.number(look.health, split, middle, digit, WHITE)


def _draw_health_preview(mesh: Sprites, health_preview: HealthPreview, digit: float, color: Color) -> None:
    """A plate across the middle, which it hides, so it has the side's colour."""
    icon = "skull" if health_preview.kills else "heart" if health_preview.change > 0 else "sword"
    amount, height, z = abs(health_preview.change), digit * 1.4, 0.06
    half = (height + number_width(amount, digit) + 0.04) / 2
    for grown, fill in ((0.03, BLACK), (0, color)):
        mesh.box(-half - grown, z - height / 2 - grown, half + grown, z + height / 2 + grown, fill, 0.06)
    mesh.sprite(icon, height / 2 - half, z, height * 0.85, BLACK)
    mesh.number(amount, height - half, z, digit, BLACK)


def _draw_tags(mesh: Sprites, look: Look) -> None:
    """Pools at the right edge, and statuses that count down at the left."""
    right: list[tuple[str, int | None, Color]] = [("helmet", look.count, WHITE)] * (look.count is not None)
    right += [("boot", None, WHITE)] * look.only_walks
    right += [(each.icon, each.amount, each.color if each.amount else theme.MUTED) for each in look.gauges]
    right += [
        (each.icon, None, theme.STEEL if each.look == "rim" else WHITE) for each in look.badges if each.look
    ]
    left = [(each.icon, each.turns, theme.STATUS) for each in look.badges if not each.look]
    step, digit = (0.33, 0.22) if look.small else (0.23, 0.15)
    for edge, tags in ((1, right), (-1, left)):
        for index, tag in enumerate(tags[: _MAX_TAGS - look.small]):
            _draw_tag(mesh, *tag, RADIUS - 0.1 - index * step, digit, edge)
    if look.goal:
        size = 0.46 if look.small else 0.36
        for sprite, share, color in (("disc", 1.12, INK), ("disc", 1, theme.GOLD), (look.goal, 0.82, INK)):
            mesh.sprite(sprite, -RADIUS, -0.16, size * share, color)


def _draw_bar(
    mesh: Sprites, left: float, right: float, z: float, height: float, share: float, color: Color
) -> None:
    mesh.box(left, z - height / 2, right, z + height / 2, theme.rgb(0x59606B))
    mesh.box(left, z - height / 2, left + (right - left) * min(1, max(share, 0.08)), z + height / 2, color)


def _draw_tag(
    mesh: Sprites, icon: str, value: int | None, color: Color, top: float, digit: float, edge: int
) -> None:
    """A small plate at the right edge (1) or the left one (-1)."""
    height = digit * (1.5 if value is not None else 2)
    width = height + (0 if value is None else number_width(value, digit) + 0.02)
    right = RADIUS + 0.15 if edge > 0 else width - RADIUS - 0.15
    left, middle = right - width, top + 0.04 - height / 2
    mesh.box(left, middle - height / 2, right, middle + height / 2, INK, 0.06)
    mesh.sprite(icon, left + height / 2, middle, height * 0.85, color)
    if value is not None:
        mesh.number(value, left + height - 0.01, middle, digit, color)


def _draw_brackets(mesh: Sprites) -> None:
    """Four corner brackets, as in a gunsight."""
    for ink, spread in ((BLACK, 0.03), (theme.TARGET, 0.0)):
        outer, inner, short = 0.53 + spread, 0.44 - spread, 0.24 - spread
        for sx in (-1, 1):
            for sz in (-1, 1):
                for x, z in ((short, inner), (inner, short)):
                    left, right = sorted((sx * x, sx * outer))
                    bottom, top = sorted((sz * z, sz * outer))
                    mesh.box(left, bottom, right, top, ink)
