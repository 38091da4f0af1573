"""What a token shows, as two Geoms from the atlas: its circle and its gauges."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from panda3d.core import Geom

from game.view.paint import theme
from game.view.paint.mesh import Sprites, number_width
from game.view.paint.mod_icons import prepared
from game.view.paint.theme import BLACK, WHITE, Color, SideColors, mixed

RADIUS = 0.43
_RIM = 0.05
_MOST_TAGS = 3  # at one edge; the card shows them all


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


class Omen(NamedTuple):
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
    omen: Omen | None = None
    selected: bool = False
    dim: bool = False
    targeted: bool = False
    threatening: bool = False
    small: bool = False  # it is seen from afar, so its numbers take more of it

    @property
    def rim(self) -> bool:
        return any(badge.look == "rim" for badge in self.badges)

    @property
    def faint(self) -> bool:
        return any(badge.look == "faint" for badge in self.badges)


@lru_cache(maxsize=512)
def face_geoms(look: Look, colors: SideColors, has_icon: bool) -> tuple[Geom, Geom]:
    """Tokens that look alike share them."""
    circle, gauges = Sprites(), Sprites()
    _draw_circle(circle, look, colors)
    if look.targeted:
        _draw_brackets(circle)
    if has_icon and (icon := prepared(look.icon)):
        circle.sprite(icon, 0, 0.09 if look.small else 0.05, 0.58, ink(look))
    _draw_gauges(gauges, look, colors)
    return circle.geom(), gauges.geom()


def ink(look: Look) -> Color:
    return theme.faded(mixed(WHITE, theme.DISABLED, 0.45 * look.dim), 0.75 if look.faint else 1)


def _draw_circle(mesh: Sprites, look: Look, colors: SideColors) -> None:
    fill = mixed(colors.token, colors.walk, 0.45) if look.selected else colors.token
    fill = mixed(fill, theme.rgb(0x4A4F57), 0.62) if look.dim else fill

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
        outline(RADIUS + 0.1, BLACK)
        outline(RADIUS + 0.075, theme.GOLD if look.selected else theme.THREAT)
    shape(RADIUS, theme.faded(BLACK, 0.3) if look.faint else BLACK)
    if look.rim:
        shape(RADIUS - 0.025, theme.STEEL)
    shape(RADIUS - _RIM * (1.7 if look.rim else 1), theme.faded(fill, 0.4) if look.faint else fill)


def _draw_gauges(mesh: Sprites, look: Look, colors: SideColors) -> None:
    """They stay within the circle's own square, as anything above it would hide the row behind."""
    digit = 0.27 if look.small else 0.145
    pad = 0.035 if look.small else 0.03
    bottom, top = -RADIUS - 0.02, -RADIUS - 0.02 + digit + 2 * pad
    middle, half = (bottom + top) / 2, 0.46 if look.small else 0.38
    digit = min(digit, digit * 0.66 / number_width(look.health, digit))
    split = half - pad - number_width(look.health, digit)
    share = look.health / look.max_health
    mesh.box(-half, bottom, half, top, BLACK, 0 if look.small else 0.06)
    _draw_bar(
        mesh, -half + 0.045, split - 0.025, middle, (top - bottom) * 0.45, share, theme.health_color(share)
    )
    mesh.number(look.health, split, middle, digit, WHITE)

    _draw_tags(mesh, look)
    if look.omen:
        _draw_omen(mesh, look.omen, 0.25 if look.small else 0.2, colors.text)
    if look.goal:
        size = 0.42 if look.small else 0.32
        for sprite, share, color in (
            ("disc", 1.12, BLACK),
            ("disc", 1, theme.GOLD),
            (look.goal, 0.82, BLACK),
        ):
            mesh.sprite(sprite, 0, RADIUS + 0.04, size * share, color)


def _draw_omen(mesh: Sprites, omen: Omen, digit: float, color: Color) -> None:
    """A plate across the middle, which it hides, so it has the side's colour."""
    icon = "skull" if omen.kills else "heart" if omen.change > 0 else "sword"
    amount, height, z = abs(omen.change), digit * 1.4, 0.06
    half = (height + number_width(amount, digit) + 0.04) / 2
    for grown, fill in ((0.03, BLACK), (0, color)):
        mesh.box(-half - grown, z - height / 2 - grown, half + grown, z + height / 2 + grown, fill, 0.06)
    mesh.sprite(icon, height / 2 - half, z, height * 0.85, BLACK)
    mesh.number(amount, height - half, z, digit, BLACK)


def _draw_tags(mesh: Sprites, look: Look) -> None:
    """Pools at the right edge, and statuses that count down at the left."""
    right: list[tuple[str, int | None, Color]] = [("helmet", look.count, WHITE)] * (look.count is not None)
    right += [(each.icon, each.amount, each.color if each.amount else theme.MUTED) for each in look.gauges]
    right += [
        (each.icon, None, theme.STEEL if each.look == "rim" else WHITE) for each in look.badges if each.look
    ]
    left = [(each.icon, each.turns, theme.STATUS) for each in look.badges if not each.look]
    step, digit = (0.28, 0.2) if look.small else (0.2, 0.125)
    for edge, tags in ((1, right), (-1, left)):
        for index, tag in enumerate(tags[: _MOST_TAGS - look.small]):
            _draw_tag(mesh, *tag, RADIUS - index * step, digit, edge)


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
    right = RADIUS + 0.06 if edge > 0 else width - RADIUS - 0.06
    left, middle = right - width, top + 0.04 - height / 2
    mesh.box(left, middle - height / 2, right, middle + height / 2, BLACK, 0.06)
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
