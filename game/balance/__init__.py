"""Plays many games between AIs, with no view, and sums them up."""

from game.balance.running import play_series
from game.balance.series import Series
from game.balance.summary import Summary, UnitTotals
from game.balance.workers import WorkerError

__all__ = ["Series", "Summary", "UnitTotals", "WorkerError", "play_series"]
