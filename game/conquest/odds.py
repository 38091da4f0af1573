"""How a fight is likely to go: the battle engine plays it out, with dice that are not the game's."""

from dataclasses import dataclass

from game.battle.loading import load_engine
from game.battle.players import AI_PLAYERS
from game.conquest.fights import Lineup
from game.conquest.values import Army
from game.content import Level
from game.engine.match import Match

TRIALS = 12
_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class Odds:
    """Of the attacker, with the easy AI on both sides. The rest of the chance is a stand-off."""

    win: float
    loss: float


class Oracle:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._known: dict[object, Odds] = {}

    def odds(self, attacker: Army, defender: Army) -> Odds:
        matchup = attacker.side, _roster(attacker), _roster(defender)
        if matchup not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[matchup] = self._play_out(Lineup(attacker, defender))
        return self._known[matchup]

    def _play_out(self, lineup: Lineup) -> Odds:
        engine = load_engine(lineup.level(self._level), 0, lineup.duel())
        match = Match(engine, AI_PLAYERS["easy"](engine), AI_PLAYERS["easy"](engine))
        winners = [match.play(trial) for trial in range(TRIALS)]
        won, lost = (winners.count(army.side) for army in (lineup.attacker, lineup.defender))
        return Odds(won / TRIALS, lost / TRIALS)


def _roster(army: Army) -> tuple[tuple[str, int], ...]:
    """All that a fight depends on."""
    return tuple((warrior.type, warrior.health) for warrior in army.warriors)
