"""What the side on turn sees: distances, dangers, and what the enemy's gold can still buy."""

from functools import cached_property

from game.conquest.ai.doctrine import Doctrine, Plan
from game.conquest.ai.position import Force, Position
from game.conquest.ai.troops import NOBODY, Troop, clash
from game.conquest.values import MAX_ARMIES
from game.content import Pos, opponent

REACH = 2  # an army steps and then attacks
SPARE_ROUNDS = 6  # with which an army sets out for the enemy's castle before the game is drawn
_FULL_STAKE = 160  # an army's losses count for nothing beside this percentage of its cost in gold


class Outlook:
    """Valid while the side marches, but not once it has hired, merged or fought."""

    def __init__(self, position: Position, doctrine: Doctrine, plan: Plan) -> None:
        self.plan = plan
        self.position, self.doctrine, self.theatre = position, doctrine, position.theatre
        self.side, self.foe = position.turn, opponent(position.turn)
        self.forces, self.enemies = position.forces_of(self.side), position.forces_of(self.foe)
        self.home, self.enemy_castle = self.theatre.castles[self.side], self.theatre.castles[self.foe]
        self.market, self.enemy_market = self.theatre.markets[self.side], self.theatre.markets[self.foe]
        self.gold = position.gold[self.side]
        self.can_found = len(self.forces) < MAX_ARMIES
        self.rounds_left = self.theatre.last_round - position.round

    @property
    def is_unopposed(self) -> bool:
        """Whether the enemy has had a turn and has no army or field. Its gold then frightens nobody."""
        position = self.position
        if self.enemies or position.income[self.foe]:
            return False
        march = self.theatre.steps_to(self.home, flies=False)[self.enemy_castle]
        return (position.round, self.side) != (1, 1) or self.rounds_left - march <= SPARE_ROUNDS

    @property
    def needs_wings(self) -> bool:
        """Whether only fliers can take the enemy's castle before the game is drawn."""
        if self.side not in self.theatre.flier_markets:
            return False
        on_foot, by_air = (
            self.theatre.steps_to(self.home, flies)[self.enemy_castle] for flies in (False, True)
        )
        return by_air < self.rounds_left <= on_foot

    @property
    def saves_for_wings(self) -> bool:
        return self.needs_wings and not any(force.troop.flies for force in self.forces)

    def steps(self, force: Force, goal: Pos) -> int:
        return self.theatre.steps_to(goal, force.troop.flies)[force.pos]

    @cached_property
    def threats(self) -> list[Force]:
        """The enemy's armies as they may be in its next turn: healed and hired for, if in its castle."""
        garrison = self.position.garrison(self.foe)
        if garrison is None or not self.doctrine.reads_enemy or self.is_unopposed:
            return self.enemies
        troop = self.enemy_market.reinforced(garrison.healed, self.position.gold_after(self.foe, 1))
        afield = [enemy for enemy in self.enemies if enemy.pos != self.enemy_castle]
        return [*afield, Force(0, self.foe, self.enemy_castle, troop)] if troop.fighters else afield

    @cached_property
    def strongest(self) -> Troop:
        return max((each.troop for each in self.threats), key=lambda troop: troop.worth, default=NOBODY)

    def reaches(self, enemy: Force, pos: Pos) -> bool:
        """Whether it could attack an army there in its next turn."""
        gaps = self.theatre.land.flights_from(pos)
        if gaps[enemy.pos] != REACH or enemy.rest:
            return gaps[enemy.pos] < REACH
        return any(gaps[cell] == 1 for cell in self.theatre.exits(enemy.pos, enemy.troop.flies))

    def stake(self, troop: Troop) -> int:
        """The percentage of its losses that count: less, the more gold lies idle that could replace it."""
        return max(0, min(100, _FULL_STAKE - 100 * self.gold // max(1, troop.cost)))

    def gain(self, troop: Troop, enemy: Troop) -> int:
        """What the troop gains by attacking, in gold."""
        ours, theirs = clash(troop, enemy)
        return enemy.worth - theirs.worth - (troop.worth - ours.worth) * self.stake(troop) // 100

    def loss(self, troop: Troop, enemy: Troop) -> int:
        """What the troop loses by being attacked, in gold; 0 if the enemy would be unwise to."""
        theirs, ours = clash(enemy, troop)
        if ours.fighters:
            return 0
        return max(0, troop.worth * self.stake(troop) // 100 - (enemy.worth - theirs.worth) // 2)
