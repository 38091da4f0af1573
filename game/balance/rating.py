"""How hard a level is for side 1, and whether waiting wins it."""

import math
from collections.abc import Generator
from contextlib import closing
from typing import NamedTuple

from game.balance.contenders import WAITING
from game.balance.running import play_in_batches
from game.balance.series import Series
from game.balance.summary import Summary
from game.content import SIDES, Level, Side
from game.content.difficulty import Difficulty
from game.messages import Message, say

GAMES = 50
SLOWNESS = 10  # a pairing with `hard` plays so many times fewer games
WINNING_SHARE = 0.4  # under a half, so that an even fight is not rated by a toss of the coin
# Each AI, the weakest first, with the difficulty of a level if it is the first to win there.
_LADDER: dict[str, Difficulty] = {"easy": "easy", "normal": "medium", "hard": "hard"}
CONTENDERS = (WAITING, *_LADDER)
Pairing = tuple[str, str]


class Verdict(NamedTuple):
    """The rating after the games so far. What they cannot tell yet is None."""

    difficulty: Difficulty | None
    weakest_winner: str | None  # also None if no AI wins
    waiting_wins: bool | None
    sentence: Message
    is_final: bool  # no game that is yet to come can change the difficulty, or whether waiting wins


class Rating:
    """Each contender meets the level's own opponent in both seats. The games that decide come first."""

    def __init__(self, level: Level, seed: int = 0, games: int = GAMES) -> None:
        self.level = level
        self.seed = seed
        seat = level.options.players[1]
        self.opponent: str = seat if seat in _LADDER else "normal"
        pairings = [self.pairing(name, side) for side in SIDES for name in CONTENDERS]
        self.series = {
            pairing: Series(level, pairing, seed, math.ceil(games / SLOWNESS) if "hard" in pairing else games)
            for pairing in pairings
        }
        self.summaries = dict.fromkeys(pairings, Summary())

    def pairing(self, contender: str, side: Side) -> Pairing:
        return (contender, self.opponent) if side == 1 else (self.opponent, contender)

    def play(self, jobs: int | None = None) -> Generator[tuple[Pairing, Summary], None, None]:
        """Counts each batch of games and then yields it. It may be closed at any point."""
        for pairing, series in self.series.items():
            with closing(play_in_batches(series, jobs)) as batches:
                for batch in batches:
                    self.add(pairing, batch)
                    yield pairing, batch

    def add(self, pairing: Pairing, batch: Summary) -> None:
        self.summaries[pairing] += batch

    def verdict(self) -> Verdict:
        waiting_wins, is_final = self.wins(WAITING), self.is_decided(WAITING)
        for name, difficulty in _LADDER.items():
            wins, is_final = self.wins(name), is_final and self.is_decided(name)
            if wins is None or waiting_wins is None:
                return Verdict(None, None, waiting_wins, say("It is too early to tell."), False)
            if wins:
                return Verdict(difficulty, name, waiting_wins, _sentence(difficulty, waiting_wins), is_final)
        sentence, best = _sentence("very hard", bool(waiting_wins)), self.summaries[self.pairing("hard", 1)]
        if 2 * best.draws > best.games and not waiting_wins:
            sentence = say("Very hard: no AI wins as side 1, and most games of the hard AI are draws.")
        return Verdict("very hard", None, waiting_wins, sentence, is_final)

    def wins(self, contender: str) -> bool | None:
        summary = self.summaries[self.pairing(contender, 1)]
        return summary.wins[0] / summary.games >= WINNING_SHARE if summary.games else None

    def is_decided(self, contender: str) -> bool:
        pairing = self.pairing(contender, 1)
        summary, games = self.summaries[pairing], self.series[pairing].games
        at_best = summary.wins[0] + games - summary.games
        return summary.wins[0] / games >= WINNING_SHARE or at_best / games < WINNING_SHARE


def _sentence(difficulty: Difficulty, waiting_wins: bool) -> Message:
    if waiting_wins:
        return {
            "easy": say("Easy: even the easy AI wins as side 1, and so does waiting."),
            "medium": say("Medium: it takes the normal AI to win as side 1, but waiting wins too."),
            "hard": say("Hard: it takes the hard AI to win as side 1, but waiting wins too."),
            "very hard": say("Very hard: no AI wins as side 1, but waiting does."),
        }[difficulty]
    return {
        "easy": say("Easy: even the easy AI wins as side 1, though waiting does not."),
        "medium": say("Medium: it takes the normal AI to win as side 1, and waiting does not win."),
        "hard": say("Hard: it takes the hard AI to win as side 1, and waiting does not win."),
        "very hard": say("Very hard: no AI wins as side 1, and nor does waiting."),
    }[difficulty]
