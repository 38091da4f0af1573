"""How a fight is likely to go: the battle engine plays it out, with dice that are not the game's."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.battle.loading import load_engine
from game.battle.players import AI_PLAYERS
from game.conquest.fights import Lineup
from game.conquest.values import Army
from game.content import Level
from game.engine.match import Match

TRIALS = 12


@dataclass(frozen=True, slots=True)
class Odds:
    """Of the attacker, with the easy AI on both sides. The rest of the chance is a stand-off."""

    win: float
    loss: float


class Oracle:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._remembered = lru_cache(4096)(self._play_out)

    def odds(self, attacker: Army, defender: Army) -> Odds:
        return self._remembered(Lineup(_anonymous(attacker), _anonymous(defender)))

    def _play_out(self, lineup: Lineup) -> Odds:
        engine = load_engine(lineup.level(self._level), 0, lineup.duel())
        match = Match(engine, AI_PLAYERS["easy"](engine), AI_PLAYERS["easy"](engine))
        winners = [match.play(trial) for trial in range(TRIALS)]
        return Odds(
            winners.count(lineup.attacker.side) / TRIALS, winners.count(lineup.defender.side) / TRIALS
        )


def _anonymous(army: Army) -> Army:
    """Without what a fight does not depend on, so that like fights are played out only once."""
    return Army(0, army.side, (0, 0), tuple(replace(warrior, id=0) for warrior in army.warriors))
