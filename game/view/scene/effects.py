"""The intervals that events are played with."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from direct.interval.FunctionInterval import Wait
from direct.interval.LerpInterval import LerpColorScaleInterval, LerpFunc, LerpPosInterval, LerpScaleInterval
from panda3d.core import NodePath, Point3, Vec3

from game.content import Pos
from game.messages import Words
from game.view.paint import theme
from game.view.paint.language import LANGUAGE
from game.view.paint.mesh import Mesh, Sprites
from game.view.paint.theme import Color
from game.view.scene.faces import HEIGHT
from game.view.scene.ground import tile_center
from game.view.scene.intervals import Interval, parallel, sequence
from game.view.scene.layers import add_ribbon
from game.view.scene.stage import Stage
from game.view.scene.tokens import ARROW_ORDER, billboard, board_text
from game.view.ui import Rect

STEP_SECONDS = 0.13
LONGEST_SLIDE = 1.6
BLINK_SECONDS = 0.48
FADE_SECONDS = 0.3
LABEL_SECONDS = 1.1
_BLINKS = 3
_HIGHEST_HOP = 2.0
_MAX_LABELS = 40  # that a new one makes way for


def slide_seconds(steps: int) -> float:
    return min(LONGEST_SLIDE, 0.08 + steps * STEP_SECONDS)


def slide(node: NodePath, tiles: Sequence[Pos], seconds: float) -> Interval:
    points = [tile_center(tile) for tile in tiles]
    pace = seconds / sum((end - start).length() for start, end in pairwise(points))
    return sequence(*(LerpPosInterval(node, (b - a).length() * pace, b, a) for a, b in pairwise(points)))


def shove(node: NodePath, start: Pos, end: Pos, seconds: float) -> Interval:
    return LerpPosInterval(node, seconds, tile_center(end), tile_center(start), blendType="easeOut")


def hop(node: NodePath, start: Pos, end: Pos, seconds: float) -> Interval:
    first, way = tile_center(start), tile_center(end) - tile_center(start)
    height = min(_HIGHEST_HOP, 0.6 + way.length() / 4)

    def place(share: float) -> None:
        node.set_pos(first + way * share + Vec3(0, 0, 4 * height * share * (1 - share)))

    return LerpFunc(place, seconds)


def blink(*nodes: NodePath) -> Interval:
    pause = BLINK_SECONDS / _BLINKS / 2
    steps: list[Interval | Callable[[], object]] = []
    for alpha in (0.35, 1.0) * _BLINKS:
        steps += [*(partial(node.set_alpha_scale, alpha) for node in nodes), Wait(pause)]
    return sequence(*steps)


def fade(node: NodePath, start: float, end: float) -> Interval:
    return LerpColorScaleInterval(node, FADE_SECONDS, (1, 1, 1, end), (1, 1, 1, start))


def arrow(parent: NodePath, tiles: Sequence[Pos], color: Color) -> NodePath:
    """From the rim of the token on the first tile to the rim of the one on the last."""
    mesh, points = Mesh(), [tile_center(tile, HEIGHT) for tile in tiles]
    if tiles[0] != tiles[-1]:
        first, last = (points[1] - points[0]).normalized(), (points[-1] - points[-2]).normalized()
        # A short one has to reach into the tokens; a long one can leave their numbers clear.
        gap = min(0.46, 0.22 * (points[-1] - points[0]).length())
        for ink, extra in ((theme.BLACK, 0.06), (color, 0.0)):
            ends = [points[0] + first * gap, *points[1:-1], points[-1] - last * (gap + 0.04 - extra)]
            add_ribbon(mesh, ends, ink, 0.09 + extra, head=0.3 + extra * 1.6)
    path = mesh.attach(parent)
    path.set_bin("fixed", ARROW_ORDER)
    return path


def with_arrow(stage: Stage, tiles: Sequence[Pos], color: Color, interval: Interval) -> Interval:
    """The arrow shows from now until the interval ends."""
    return sequence(interval, arrow(stage.effects, tiles, color).remove_node)


def glow(stage: Stage, pos: Pos, color: Color, seconds: float) -> Interval:
    """A ring that widens from a token and fades."""
    holder, mesh = stage.effects.attach_new_node("glow"), Sprites()
    holder.set_pos(tile_center(pos))
    mesh.sprite("ring", 0, 0, 1, color)
    ring = mesh.show(billboard(holder, HEIGHT))
    fading = LerpColorScaleInterval(ring, seconds, (1, 1, 1, 0.2), (1, 1, 1, 1))
    return sequence(parallel(LerpScaleInterval(ring, seconds, 1.6, 0.9), fading), holder.remove_node)


def floating_label(
    stage: Stage, pos: Pos, text: Words, color: Color, note: Words = "", size: float = 1
) -> Interval:
    """Rises from a token and fades. It stays readable however far away the camera is."""
    holder = stage.effects.attach_new_node("label")
    holder.set_pos(tile_center(pos))
    holder.set_bin("fixed", 1)
    holder.set_scale(max(0.5, 22 / stage.camera.tile_pixels()))
    rising = billboard(holder, HEIGHT).attach_new_node("rising")
    label = rising.attach_new_node("text")
    board_text(label, LANGUAGE.render(text), color, size)
    if note:
        board_text(label, LANGUAGE.render(note), color, 0.55 * size).set_z(0.85 * size)
    holder.hide()
    rise = LerpPosInterval(rising, LABEL_SECONDS, Point3(0, 0, 0.9), Point3(0, 0, 0.2))
    fade_out = sequence(Wait(LABEL_SECONDS - FADE_SECONDS), fade(label, 1, 0))
    rising.set_z(0.2)
    return sequence(
        partial(_make_way, stage, holder), holder.show, parallel(rise, fade_out), holder.remove_node
    )


def label_box(stage: Stage, holder: NodePath) -> Rect:
    """Where a floating label is now, in pixels."""
    rising = holder.find("billboard/rising")
    low, high = rising.get_tight_bounds() or (Point3(), Point3())
    x, y = stage.camera.project(rising.get_parent().get_pos(stage.root))
    unit = holder.get_sx() * stage.camera.tile_pixels()
    return Rect(x + low.x * unit, y - high.z * unit, (high.x - low.x) * unit, (high.z - low.z) * unit)


def _make_way(stage: Stage, holder: NodePath) -> None:
    """Lifts a label clear of those that are showing. All rise at one speed, so it stays clear."""
    showing = [each for each in stage.effects.find_all_matches("label") if not each.is_hidden()]
    box = label_box(stage, holder)
    top = box.y
    for other in sorted(
        (label_box(stage, each) for each in showing[-_MAX_LABELS:]), key=lambda each: -each.bottom
    ):
        if other.x < box.right and box.x < other.right and other.y < top + box.height and top < other.bottom:
            top = other.y - box.height - 1
    holder.find("billboard/rising/text").set_z((box.y - top) / holder.get_sx() / stage.camera.tile_pixels())
