"""Spreads an AI's thought over frames."""

from time import perf_counter

from game.battle.slices import Result, Slices

THINKING_SECONDS = 0.012  # in each frame


def think_until(deadline: float, thinking: Slices[Result]) -> Result | None:
    """Takes at least one slice. None if there is more to think."""
    try:
        next(thinking)
        while perf_counter() < deadline:
            next(thinking)
    except StopIteration as done:
        result: Result = done.value
        return result
    return None
