"""Two armies as a Battle: facing rows in which nobody moves."""

from dataclasses import dataclass
from typing import NoReturn

from game.battle import Battle, Duel, IllegalOrder
from game.battle.records.history import History
from game.battle.records.snapshots import Snapshot
from game.conquest.values import MAX_WARRIORS, Army, Warrior
from game.content import FLOOR, Level, Options, Placement, Side
from game.content.definitions.roster import Recruit
from game.messages import say

# Far beyond any fight between the game's own warriors. It parts those of a mod who cannot finish each other.
MAX_FIGHT_ROUNDS = 100
_HEIGHT = 4
_ROWS = {2: 0, 1: _HEIGHT - 1}


class _FightLevel(Level):
    @property
    def roster(self) -> list[Recruit]:
        """Nobody is summoned into a fight."""
        return [Recruit(each.type, each.side, each.pos, each) for each in self.placements]


@dataclass(frozen=True, slots=True)
class Lineup:
    """Two armies as they begin a battle."""

    attacker: Army
    defender: Army

    @property
    def armies(self) -> tuple[Army, Army]:
        """From the top of the board, which is the order of the battle's unit ids."""
        return (self.attacker, self.defender) if self.attacker.side == 2 else (self.defender, self.attacker)

    @property
    def warriors(self) -> tuple[Warrior, ...]:
        """By unit id."""
        return tuple(warrior for army in self.armies for warrior in army.warriors)

    def duel(self) -> Duel:
        return Duel(self.attacker.side, tuple(warrior.health for warrior in self.warriors))

    def level(self, conquest: Level) -> Level:
        placements = tuple(
            Placement(type=warrior.type, side=army.side, pos=(x, _ROWS[army.side]))
            for army in self.armies
            for x, warrior in enumerate(army.warriors, (MAX_WARRIORS - len(army.warriors)) // 2)
        )
        standing = {"movement_speed": 0, "initiative": 1}
        types = sorted({placement.type for placement in placements})
        return _FightLevel(
            id=conquest.id,
            name=conquest.name,
            terrain=(FLOOR * MAX_WARRIORS,) * _HEIGHT,
            placements=placements,
            unit_types={key: conquest.unit_types[key].model_copy(update=standing) for key in types},
            options=Options(
                turn_order="initiative", max_rounds=MAX_FIGHT_ROUNDS, players=conquest.options.players
            ),
        )

    def survivors(self, army: Army, battle: Battle) -> tuple[Warrior, ...]:
        """What is left of one of the two armies."""
        warriors = self.warriors
        living = (unit for unit in battle.units if unit.side == army.side)
        return tuple(warriors[unit.id].with_health(unit.health) for unit in living)


@dataclass(frozen=True, slots=True)
class Fight:
    lineup: Lineup
    snapshot: Snapshot  # of its Battle, dice included
    side: Side | None  # whose warrior strikes next; None once it is over


class Arena:
    """A cached Battle on which to play fights. The state itself is kept in the Fight."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._latest: tuple[Lineup, Battle] | None = None

    def open(self, lineup: Lineup, seed: int) -> Battle:
        battle = Battle(lineup.level(self._level), seed, lineup.duel())
        self._latest = lineup, battle
        return battle

    def resume(self, fight: Fight) -> Battle:
        latest = self._latest
        battle = latest[1] if latest and latest[0] == fight.lineup else self.open(fight.lineup, 0)
        battle.restore(fight.snapshot)
        return battle


class WatchedBattle(Battle):
    """A fight to look at. It answers every question and takes no orders; its `clone()` does."""

    def __init__(self, conquest: Level, lineup: Lineup) -> None:
        super().__init__(lineup.level(conquest), 0, lineup.duel())
        self.lineup = lineup

    def show(self, fight: Fight) -> None:
        self.history = History(dict(fight.snapshot))
        self.seek(0)

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise IllegalOrder(say("This battle is only for looking at: give its orders to the Conquest."))

    apply = apply_together = order = act = end_turn = resign = think = reload = _refuse
