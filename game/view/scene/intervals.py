"""Typed ways to join Panda3D's intervals, whose own signatures a type checker cannot follow."""

from collections.abc import Callable
from typing import Any

from direct.interval import MetaInterval
from direct.interval.FunctionInterval import Func
from direct.interval.Interval import Interval as PythonInterval
from panda3d.direct import CInterval

Interval = CInterval | PythonInterval
_META: Any = MetaInterval


def sequence(*steps: Interval | Callable[[], object]) -> Interval:
    """A function is called when its turn comes."""
    joined: Interval = _META.Sequence(*(Func(step) if callable(step) else step for step in steps))
    return joined


def parallel(*parts: Interval) -> Interval:
    joined: Interval = _META.Parallel(*parts)
    return joined
