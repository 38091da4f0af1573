"""What is found out about a draft: its faults, how hard it is, and where its fighting is."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.balance import Rating
from game.balance.contenders import WAITING
from game.balance.rating import CONTENDERS, SLOWNESS, Verdict
from game.battle.events import Died, Struck
from game.conquest.events import ArmyLost, FightBegan
from game.content import ContentError, Fault, Level, Pos
from game.content.definitions.types import CASTLES
from game.content.faults import Report
from game.content.forms.toml_files import parse_toml
from game.content.levels.level_files import LevelReader, LevelText
from game.content.levels.lineup import Lineup
from game.content.levels.routes import why_sides_never_meet
from game.editor.draft import Draft
from game.editor.writing import Written
from game.opening import start

PLAYTEST_ID = "the editor's draft"
_GAMES_BEFORE_HARD = 4  # of each other contender, as one of `hard` takes as long as dozens of those
_HEAT_GAMES = 20
_UNFINISHED = re.compile(r"(goal|event)s\.(\d+) must have exactly one of")
_TILE = re.compile(r"\[(\d+), (\d+)\]")


class Flaw(NamedTuple):
    message: str
    is_warning: bool
    tiles: tuple[Pos, ...]


class Score(NamedTuple):
    wins: int
    games: int


@dataclass(frozen=True)
class Findings:
    """All of one draft, so far."""

    flaws: tuple[Flaw, ...] = ()
    opponent: str = ""  # empty if it cannot be played
    scores: dict[str, Score] = field(default_factory=dict)  # of each contender as side 1
    verdict: Verdict | None = None
    blows: Counter[Pos] = field(default_factory=Counter)
    deaths: Counter[Pos] = field(default_factory=Counter)
    is_done: bool = False

    @property
    def has_verdict(self) -> bool:
        """It names the difficulty; or else knows that it is hard at the least."""
        return bool(self.verdict and self.verdict.difficulty) or "normal" in self.scores


def reader_of(written: Written, lineup: Lineup) -> LevelReader:
    return LevelReader(LevelText(PLAYTEST_ID, *written), lineup)


class Hearing:
    """Of one draft. It goes on from where it was broken off. The games are those of `tilefront rate`."""

    def __init__(self, written: Written, draft: Draft, lineup: Lineup) -> None:
        reader = reader_of(written, lineup)
        level = reader.review()
        faults = [*reader.errors, *(fault for fault in reader.warnings if not fault.path)]
        flaws = (
            Flaw(_plainly(each), each.is_warning, _tiles(each, written, draft, level)) for each in faults
        )
        self._found, self._rating = Findings(tuple(flaws)), None
        if level and not reader.errors and _has_two_sides(level) and not why_sides_never_meet(level):
            self._rating = Rating(level)
            self._heat = _heat(level, self._rating.opponent)
            self._found = replace(self._found, opponent=self._rating.opponent)

    def findings(self, with_heat: bool = False) -> Iterator[Findings]:
        """Yields what is known, and then again after each game."""
        if rating := self._rating:
            yield self._found
            for blows, deaths in self._heat if with_heat else ():
                yield self._note(blows=self._found.blows + blows, deaths=self._found.deaths + deaths)
            while name := _next_contender(rating):
                pairing = rating.pairing(name, 1)
                played = rating.summaries[pairing].games
                rating.add(pairing, *rating.series[pairing].play(range(played, played + 1)))
                summary = rating.summaries[pairing]
                scores = self._found.scores | {name: Score(summary.wins[0], summary.games)}
                yield self._note(scores=scores, verdict=rating.verdict())
        yield replace(self._found, is_done=True)

    def _note(self, **news: Any) -> Findings:
        self._found = replace(self._found, **news)
        return self._found


def _plainly(fault: Fault) -> str:
    """The file's keys, and how it tells the sides apart, are nothing to one who works on the board."""
    if entry := _UNFINISHED.match(fault.message):
        return f"{entry[1]} {entry[2]} is unfinished; open {entry[1].title()}s to finish or remove it"
    return fault.message.partition(": with split = ")[0]


def _has_two_sides(level: Level) -> bool:
    return level.mode == "conquest" or {each.side for each in (*level.placements, *level.spawns)} == {1, 2}


def _next_contender(rating: Rating) -> str | None:
    """Of those that the verdict still turns on, the one that has played the least."""
    played = {name: rating.summaries[rating.pairing(name, 1)].games for name in CONTENDERS}
    wanted = []
    for name in CONTENDERS:
        wanted += [] if rating.is_decided(name) else [name]
        if name != WAITING and rating.wins(name) is not False:
            break
    played["hard"] = _GAMES_BEFORE_HARD + SLOWNESS * played["hard"]
    return min(wanted, key=played.__getitem__, default=None)


def _heat(level: Level, opponent: str) -> Iterator[tuple[Counter[Pos], Counter[Pos]]]:
    for seed in range(_HEAT_GAMES):
        game = start(level, seed)
        while not game.over:
            game.play_ai("normal" if game.side == 1 or opponent == "hard" else opponent)
        if level.mode == "conquest":
            blows = (each.defender.pos for each in game.events if isinstance(each, FightBegan))
            deaths = (each.army.pos for each in game.events if isinstance(each, ArmyLost))
        else:
            blows = (each.target.pos for each in game.events if isinstance(each, Struck))
            deaths = (each.unit.pos for each in game.events if isinstance(each, Died))
        yield Counter(blows), Counter(deaths)


def _tiles(fault: Fault, written: Written, draft: Draft, level: Level | None) -> tuple[Pos, ...]:
    """The one that it names; or else those of the entry on its line."""
    if named := _TILE.match(fault.message):
        return tuple(filter(draft.holds, [(int(named[1]), int(named[2]))]))
    if level and fault.message == why_sides_never_meet(level):
        rows = enumerate(draft.rows) if draft.mode == "conquest" else ()
        return (*draft.units, *((x, y) for y, row in rows for x, cell in enumerate(row) if cell in CASTLES))
    if fault.path or not written.is_toml:
        return ()
    try:
        document = parse_toml(written.text, Report(None))
    except ContentError:
        return ()
    entries = {path[:2] for path, line in document.lines.items() if line == fault.line}
    tiles = [
        tile for path in draft.tile_paths() if {path[:1], path[:2]} & entries for tile in draft.tiles(*path)
    ]
    for index, unit in enumerate(document.values.get("units", ())):
        tiles += [tuple(unit["at"])] if ("units", index) in entries and "at" in unit else []
    return tuple(filter(draft.holds, tiles))
