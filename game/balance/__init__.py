"""Plays many games between AIs, with no view, and sums them up."""

from game.balance.contenders import Contender
from game.balance.rating import Rating
from game.balance.running import play_series
from game.balance.series import Series
from game.balance.summary import Summary, UnitTotals
from game.balance.workers import WorkerError

__all__ = ["Contender", "Rating", "Series", "Summary", "UnitTotals", "WorkerError", "play_series"]
