"""Plays one game after another, and keeps count of what each type of unit does."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable

from game.balance.contenders import Contender, play_turn
from game.balance.summary import Troop, UnitTotals
from game.battle import Battle, Game
from game.battle.bots import BotError
from game.battle.bridge.players import AI_PLAYERS
from game.battle.compiling.loading import engine_seed, load_engine
from game.battle.events import Arrived, Event, Struck, Summoned, Who
from game.conquest import Conquest
from game.conquest.events import FightBegan, Hired
from game.conquest.fights import Lineup
from game.conquest.values import Warrior
from game.content import Level
from game.engine.match import Match, Tally
from game.messages import say, sentences

Contenders = tuple[Contender, Contender]


def games_on(level: Level, players: Contenders) -> "Battles | PlayedGames":
    if level.mode == "conquest":
        return Conquests(level, players)
    first, second = players
    if isinstance(first, str) and isinstance(second, str) and {first, second} <= AI_PLAYERS.keys():
        return Battles(level, (first, second))
    return PlayedBattles(level, players)


class Battles:
    """Battles between two AIs, played wholly inside the engine."""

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
        """The totals of the games since the last call. It allocates, which the games themselves do not."""
        tally, self._match.tally = self._match.tally, Tally(len(self._match.start.units))
        fielded = [count + games * (unit < self._placed) for unit, count in enumerate(tally.fielded)]
        columns = fielded, tally.dealt, tally.taken, tally.kills, tally.survived
        return {
            troop: UnitTotals(*(sum(column[unit] for unit in ids) for column in columns))
            for troop, ids in self._troops.items()
        }


class PlayedGames(ABC):
    """Games played turn by turn through the API, and counted from their events."""

    def __init__(self, level: Level, players: Contenders) -> None:
        self._level = level
        self._players = players
        self._counts: defaultdict[Troop, Counter[str]] = defaultdict(Counter)

    @abstractmethod
    def play(self, seed: int) -> tuple[int, int]:
        """The winner, 0 for a draw, and the rounds."""

    @abstractmethod
    def _troops(self) -> Iterable[Troop]: ...

    @abstractmethod
    def _troop_of(self, unit: Who) -> Troop: ...

    def take_totals(self, games: int) -> dict[Troop, UnitTotals]:
        counts, self._counts = self._counts, defaultdict(Counter)
        return {troop: UnitTotals(**counts[troop]) for troop in self._troops()}

    def _play_out(self, game: Game) -> list[Event]:
        try:
            while not game.over:
                play_turn(game, self._players[game.side - 1])
        except BotError as error:
            place = say(
                "That was in round {round} of the game with --seed {seed}.", round=game.round, seed=game.seed
            )
            raise BotError(sentences([error.message, place], "\n")) from error
        return game.events

    def _count_blow(self, blow: Struck) -> None:
        self._counts[self._troop_of(blow.unit)].update(damage_dealt=blow.damage, kills=int(blow.health == 0))
        self._counts[self._troop_of(blow.target)]["damage_taken"] += blow.damage


class PlayedBattles(PlayedGames):
    def __init__(self, level: Level, players: Contenders) -> None:
        super().__init__(level, players)
        self._roster: list[Troop] = [(recruit.side, recruit.type) for recruit in level.roster]

    def play(self, seed: int) -> tuple[int, int]:
        battle = Battle(self._level, seed)
        for troop in self._roster[: len(self._level.placements)]:
            self._counts[troop]["fielded"] += 1
        for event in self._play_out(battle):
            match event:
                case Arrived(unit=unit) | Summoned(target=unit):
                    self._counts[self._troop_of(unit)]["fielded"] += 1
                case Struck():
                    self._count_blow(event)
        for survivor in battle.units:
            self._counts[survivor.side, survivor.type]["survived"] += 1
        return battle.winner or 0, battle.round

    def _troops(self) -> Iterable[Troop]:
        return self._roster

    def _troop_of(self, unit: Who) -> Troop:
        return self._roster[unit.id]


class Conquests(PlayedGames):
    _fighters: tuple[Warrior, ...] = ()

    def play(self, seed: int) -> tuple[int, int]:
        conquest = Conquest(self._level, seed)
        for event in self._play_out(conquest):
            match event:
                case Hired(army=army, warrior=warrior):
                    self._counts[army.side, warrior.type]["fielded"] += 1
                case FightBegan(attacker=attacker, defender=defender):
                    self._fighters = Lineup(attacker, defender).warriors
                case Struck():
                    self._count_blow(event)
        for army in conquest.armies:
            for warrior in army.warriors:
                self._counts[army.side, warrior.type]["survived"] += 1
        return conquest.winner or 0, conquest.round

    def _troops(self) -> Iterable[Troop]:
        races = enumerate(self._level.options.races or (), start=1)
        return [(side, kind) for side, race in races for kind in self._level.races[race].warriors]

    def _troop_of(self, unit: Who) -> Troop:
        return unit.side, self._fighters[unit.id].type
