"""Outlines, written in a small part of SVG's path notation. A point is the complex number x + yj."""

from itertools import pairwise

CURVE_STEPS = 16
POINTS_TAKEN = {"L": 1, "Q": 2, "C": 3}


def trace(path: str) -> list[complex]:
    """The points along a path such as "0,0 9,0 Q 9,9 0,9".

    Bare points are joined by lines. `Q` takes the next two for a quadratic curve, `C` three for a cubic.
    """
    points: list[complex] = []
    command = "L"
    pending: list[complex] = []
    for word in path.split():
        if word in POINTS_TAKEN:
            command = word
            continue
        x, y = word.split(",")
        pending.append(complex(float(x), float(y)))
        if len(pending) == POINTS_TAKEN[command]:
            points += pending if command == "L" else _curve([points[-1], *pending])
            command, pending = "L", []
    if command != "L":
        raise ValueError(f"the last curve of {path!r} lacks a point")
    return points


def mirrored(points: list[complex]) -> list[complex]:
    """The same points on the other side of the upright axis, last first."""
    return [-point.conjugate() for point in reversed(points)]


def _curve(controls: list[complex]) -> list[complex]:
    return [_along(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]


def _along(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]
