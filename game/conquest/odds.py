"""How a fight is likely to go: the battle engine plays it out, with dice that are not the game's."""

from game.battle.loading import load_engine
from game.battle.players import AI_PLAYERS
from game.conquest.fights import Lineup
from game.conquest.values import Army
from game.content import Level
from game.engine.match import Match

TRIALS = 12
_REMEMBERED = 4096


class Oracle:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._known: dict[object, float] = {}

    def win_chance(self, attacker: Army, defender: Army) -> float:
        """Of the attacker, with the easy AI on both sides."""
        matchup = attacker.side, _roster(attacker), _roster(defender)
        if matchup not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[matchup] = self._play_out(Lineup(attacker, defender))
        return self._known[matchup]

    def _play_out(self, lineup: Lineup) -> float:
        engine = load_engine(lineup.level(self._level), 0, lineup.duel())
        match = Match(engine, AI_PLAYERS["easy"](engine), AI_PLAYERS["easy"](engine))
        winners = [match.play(trial) for trial in range(TRIALS)]
        return winners.count(lineup.attacker.side) / TRIALS


def _roster(army: Army) -> tuple[tuple[str, int], ...]:
    """All that a fight depends on."""
    return tuple((warrior.type, warrior.health) for warrior in army.warriors)
