"""A model's animations: what each does to the nodes at a given time."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from math import acos, hypot, inf, isfinite, sin

from game.view.gltf.accessors import Accessors, Element
from game.view.gltf.document import Document, ModelError, checked, damaged
from game.view.gltf.nodes import Pose
from game.view.gltf.schema import Animation, AnimationSampler, Channel, Node

_SHAPES = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3", "weights": "SCALAR"}
_MAX_CHANNELS = 5_000  # of one clip; each is worked out for every pose
_MAX_NUMBERS = 2_000_000
_ALMOST_PARALLEL = 0.9995  # the cosine past which a straight line is as good as the arc


@dataclass(frozen=True)
class Track:
    """One property of one node. Its numbers are finite, and its times never fall."""

    node: int
    path: str
    interpolation: str
    times: list[float]
    values: list[Element]
    arriving: list[Element]  # the tangents of a spline
    leaving: list[Element]

    def at(self, time: float) -> Element:
        key = bisect_right(self.times, time) - 1
        if key < 0 or key == len(self.times) - 1 or self.interpolation == "STEP":
            value = self.values[max(key, 0)]
        else:
            value = self._between(key, time)
        return _normalized(value) if self.path == "rotation" else value

    def _between(self, key: int, time: float) -> Element:
        span, first, last = self.times[key + 1] - self.times[key], self.values[key], self.values[key + 1]
        t = (time - self.times[key]) / span
        if self.interpolation == "CUBICSPLINE":
            ease, out, into = t * t * (3 - 2 * t), span * t * (1 - t) ** 2, span * t * t * (t - 1)
            rows = zip(first, last, self.leaving[key], self.arriving[key + 1], strict=True)
            return tuple(a + (b - a) * ease + c * out + d * into for a, b, c, d in rows)
        if self.path == "rotation":
            return _along_the_arc(_normalized(first), _normalized(last), t)
        return tuple(a + (b - a) * t for a, b in zip(first, last, strict=True))


@dataclass(frozen=True)
class Clip:
    tracks: list[Track]
    seconds: float
    is_still: bool  # it is only a pose
    stays_put: bool = False

    def pose(self, time: float) -> Pose:
        pose: Pose = {}
        for track in self.tracks:
            value = track.at(time)
            if self.stays_put and track.path == "translation" and self.seconds:
                ends = zip(value, track.values[0], track.values[-1], strict=True)
                value = tuple(now - (last - first) * time / self.seconds for now, first, last in ends)
            pose.setdefault(track.node, {})[track.path] = value
        return pose

    def on_the_spot(self) -> "Clip":
        """Without the ground that it covers, for the board moves a unit itself."""
        return replace(self, stays_put=True)


def clip_names(document: Document) -> list[str]:
    """One with no name goes by its number, from 1."""
    return [name or str(number) for number, name in enumerate(document.names(Animation), start=1)]


def read_clip(document: Document, index: int) -> Clip:
    animation = document.get(Animation, index)
    if len(animation.channels) > _MAX_CHANNELS:
        raise ModelError(f"it has more than {_MAX_CHANNELS:,} channels")
    tracks = list(_Reader(document, index).tracks())
    seconds = max([0, *(track.times[-1] for track in tracks)])
    moves = any(len(set(each.values)) > 1 or any(map(any, each.leaving + each.arriving)) for each in tracks)
    return Clip(tracks, seconds, is_still=not (moves and seconds))


class _Reader:
    def __init__(self, document: Document, index: int) -> None:
        self._document, self._accessors = document, Accessors(document)
        self._animation, self._place = document.get(Animation, index), f"animations[{index}]"
        self._numbers = 0

    def tracks(self) -> Iterator[Track]:
        for number, given in enumerate(self._animation.channels):
            channel = checked(Channel, given, f"{self._place}.channels[{number}]")
            node, path = channel.target.node, channel.target.path
            if node is None or path not in _SHAPES:
                self._document.note(f"{self._place} changes more than nodes and morph targets")
                continue
            if self._document.get(Node, node).matrix and path != "weights":
                raise damaged(f"it moves nodes[{node}], which has a matrix")
            yield self._track(node, path, channel.sampler)

    def _track(self, node: int, path: str, index: int) -> Track:
        place = f"{self._place}.samplers[{index}]"
        if index >= len(self._animation.samplers):
            raise damaged(f"it refers to {place[:60]}, which does not exist")
        sampler = checked(AnimationSampler, self._animation.samplers[index], place)
        times = self._finite(sampler.input, "SCALAR", fractions=False)
        if not times or any(later < earlier for earlier, later in pairwise(times)):
            raise damaged(f"the times of {place} must rise")
        numbers = self._finite(sampler.output, _SHAPES[path], fractions=path in ("rotation", "weights"))
        is_spline = sampler.interpolation == "CUBICSPLINE"
        count = len(times) * (3 if is_spline else 1)
        width = {"rotation": 4, "weights": len(numbers) // count}.get(path, 3)
        if not width or len(numbers) != count * width:
            raise damaged(f"{place} has {len(times):,} times, and its values do not match them")
        rows = [tuple(numbers[start : start + width]) for start in range(0, len(numbers), width)]
        if is_spline:
            return Track(node, path, sampler.interpolation, times, rows[1::3], rows[::3], rows[2::3])
        return Track(node, path, sampler.interpolation, times, rows, [], [])

    def _finite(self, index: int, shape: str, fractions: bool) -> list[float]:
        count = self._accessors.count(index)
        self._numbers += count * (1 if shape == "SCALAR" else int(shape[-1]))
        if self._numbers > _MAX_NUMBERS:
            raise ModelError(f"its keys come to more than {_MAX_NUMBERS:,} numbers")
        numbers = list(chain.from_iterable(self._accessors.rows(index, [shape], range(count), fractions)))
        if not all(map(isfinite, numbers)):
            raise damaged(f"accessors[{index}] holds a number that is not finite")
        return numbers


def _normalized(turn: Element) -> Element:
    length = hypot(*turn)
    return tuple(part / length for part in turn) if 0 < length < inf else (0, 0, 0, 1)


def _along_the_arc(first: Element, last: Element, t: float) -> Element:
    """The shorter way round, at an even pace."""
    cosine = sum(a * b for a, b in zip(first, last, strict=True))
    early, late = 1 - t, t
    if abs(cosine) < _ALMOST_PARALLEL:
        angle = acos(abs(cosine))
        early, late = sin(early * angle) / sin(angle), sin(late * angle) / sin(angle)
    late = -late if cosine < 0 else late
    return tuple(a * early + b * late for a, b in zip(first, last, strict=True))
