"""Plays one game after another, and keeps count of what each type of unit does."""

from collections import Counter, defaultdict

from game.balance.summary import Troop, UnitTotals
from game.battle.events import Struck
from game.battle.loading import engine_seed, load_engine
from game.battle.players import AI_PLAYERS
from game.conquest import Conquest
from game.conquest.events import FightBegan, Hired
from game.conquest.fights import Lineup
from game.conquest.values import Warrior
from game.content import Level
from game.engine.match import Match, Tally


class Battles:
    def __init__(self, level: Level, players: tuple[str, str]) -> None:
        engine = load_engine(level)
        first, second = (AI_PLAYERS[name](engine) for name in players)
        self._match = Match(engine, first, second)
        self._placed = len(level.placements)
        self._troops: dict[Troop, list[int]] = {}
        for unit_id, placed in enumerate(level.roster):
            self._troops.setdefault((placed.side, placed.type), []).append(unit_id)

    def play(self, seed: int) -> tuple[int, int]:
        """The winner, 0 for a draw, and the rounds."""
        return self._match.play(engine_seed(seed)), self._match.engine.state.round

    def take_totals(self, games: int) -> dict[Troop, UnitTotals]:
        """Those of the games since the last call. It allocates, which the games themselves do not."""
        tally, self._match.tally = self._match.tally, Tally(len(self._match.start.units))
        fielded = [count + games * (unit < self._placed) for unit, count in enumerate(tally.fielded)]
        columns = fielded, tally.dealt, tally.taken, tally.kills, tally.survived
        return {
            troop: UnitTotals(*(sum(column[unit] for unit in ids) for column in columns))
            for troop, ids in self._troops.items()
        }


class Conquests:
    def __init__(self, level: Level, players: tuple[str, str]) -> None:
        self._level = level
        self._players = players
        self._counts: defaultdict[Troop, Counter[str]] = defaultdict(Counter)
        self._fighters: tuple[Warrior, ...] = ()

    def play(self, seed: int) -> tuple[int, int]:
        conquest = Conquest(self._level, seed)
        while not conquest.over:
            for event in conquest.play_ai(self._players[conquest.side - 1]):
                self._count(event)
        for army in conquest.armies:
            for warrior in army.warriors:
                self._counts[army.side, warrior.type]["survived"] += 1
        return conquest.winner or 0, conquest.round

    def take_totals(self, games: int) -> dict[Troop, UnitTotals]:
        counts, self._counts = self._counts, defaultdict(Counter)
        return {
            (side, kind): UnitTotals(**counts[side, kind])
            for side, race in enumerate(self._level.options.races or (), start=1)
            for kind in self._level.races[race].warriors
        }

    def _count(self, event: object) -> None:
        match event:
            case Hired(army=army, warrior=warrior):
                self._counts[army.side, warrior.type]["fielded"] += 1
            case FightBegan(attacker=attacker, defender=defender):
                self._fighters = Lineup(attacker, defender).warriors
            case Struck(unit=unit, target=target, damage=damage, health=health):
                striker = self._counts[unit.side, self._fighters[unit.id].type]
                striker.update(damage_dealt=damage, kills=int(health == 0))
                self._counts[target.side, self._fighters[target.id].type]["damage_taken"] += damage
