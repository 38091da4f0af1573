"""How a fight is likely to go: the battle engine plays it out, with dice that are not the game's."""

from game.battle.bridge.players import AI_PLAYERS
from game.battle.compiling.loading import load_engine
from game.conquest.fights import Lineup
from game.conquest.values import Army, Warrior
from game.content import MAX_STAT, Level, UnitType
from game.content.definitions.types import Stats
from game.engine.match import Match

TRIALS = 12
_REMEMBERED = 4096
_MAX_TIMES = 4  # that rules are taken to multiply a warrior's strength by
_PRECISION = 16  # a strength is found to within one part in this many
_SPARRING = 2  # warriors a side, so that help for a friend counts too


class Oracle:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._known: dict[object, float] = {}
        self._strengths: dict[str, int] = {}

    def win_chance(self, attacker: Army, defender: Army) -> float:
        """The attacker's chance, with the normal AI on both sides: the easy one wastes blows."""
        matchup = attacker.side, _roster(attacker), _roster(defender)
        if matchup not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[matchup] = _wins(self._level, Lineup(attacker, defender), "normal") / TRIALS
        return self._known[matchup]

    def strength(self, kind: UnitType) -> int:
        """The attack damage that a warrior with the same stats and no rules would need to be its match."""
        if not (kind.abilities or kind.actions or kind.passives):
            return kind.attack_damage
        if kind.id not in self._strengths:
            least, most = 0, min(MAX_STAT, max(_MAX_TIMES * kind.attack_damage, 2 * kind.max_health))
            while most - least > most // _PRECISION:
                strength = (least + most + 1) // 2
                if self._holds_its_own(kind, strength):
                    least = strength
                else:
                    most = strength - 1
            self._strengths[kind.id] = least
        return self._strengths[kind.id]

    def _holds_its_own(self, kind: UnitType, strength: int) -> bool:
        numbers = kind.model_dump(include={"name", "symbol", *Stats.model_fields})
        twin = UnitType.model_validate(
            numbers | {"id": "b" if kind.id == "a" else "a", "attack_damage": strength}
        )
        level = self._level.model_copy(update={"unit_types": {kind.id: kind, twin.id: twin}})
        ours = Army(1, 1, (0, 0), (Warrior.of(kind, 0, kind.max_health),) * _SPARRING)
        theirs = Army(2, 2, (0, 0), (Warrior.of(twin, 0, twin.max_health),) * _SPARRING)
        return _wins(level, Lineup(ours, theirs)) >= max(1, _wins(level, Lineup(theirs, ours)))


def _wins(level: Level, lineup: Lineup, ai: str = "easy") -> int:
    """How many of the trials the attacker wins."""
    engine = load_engine(lineup.level(level), 0, lineup.duel())
    match = Match(engine, AI_PLAYERS[ai](engine), AI_PLAYERS[ai](engine))
    return [match.play(trial) for trial in range(TRIALS)].count(lineup.attacker.side)


def _roster(army: Army) -> tuple[tuple[str, int], ...]:
    """All that a fight depends on."""
    return tuple((warrior.type, warrior.health) for warrior in army.warriors)
