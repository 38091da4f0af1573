"""One unit's changing state."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.model.rules import Kind, Rules
from game.engine.model.scenario import PLACED, Origin
from game.engine.model.words import Action, Body

NOBODY: Final = -1

# Pools, statuses and counted actions have their numbers side by side in a unit's slots, the pools first.
POOL_SLOTS: Final = 3
SPENDING: Final = 1  # what it has paid in this turn
SPENT: Final = 2  # what it paid in its last finished turn, and has not been given back
STATUS_SLOTS: Final = 2  # the turns left, and one of these:
COUNTING: Final = 0
WAITING: Final = 1  # the count begins with the bearer's next turn
UNTIL_ITS_TURN: Final = 2
ACTION_SLOTS: Final = 2  # the uses in this turn, and the ends of turns until it has cooled down


class Unit:
    def __init__(self, id: i64, kind: Kind, side: i64, rules: Rules) -> None:
        self.id = id
        self.kind = kind
        self.side = side
        self.origin: Origin = PLACED
        self.tile: i64 = 0  # of a fallen unit, where it fell
        self.x: i64 = 0
        self.y: i64 = 0
        self.health = kind.max_health
        self.mp = kind.movement_speed
        self.fell: i64 = 0  # of a fallen unit, the number of its death in the battle
        self.acted = False
        self.attacked = False
        self.spent = False  # its turn in this round is over
        self.guarding = False  # an AI keeps it in place until it can attack
        self.slots = vec[i64]([0] * rules.slots)
        self.reset()

    def reset(self) -> None:
        """Restores the state in which it enters the battle."""
        self.put_in_reserve()
        self.health = self.origin.health if self.origin.health > 0 else self.kind.max_health
        self.mp, self.spent, self.guarding = self.kind.movement_speed, False, self.origin.guards
        for pool in range(len(self.kind.capacities)):
            self.fill(pool, self.kind.capacities[pool])

    def put_in_reserve(self) -> None:
        """It is then neither alive nor fallen. It must not be on the board."""
        self.health, self.mp, self.fell = 0, 0, 0
        self.acted, self.attacked, self.spent, self.guarding = False, False, True, False
        for slot in range(len(self.slots)):
            self.slots[slot] = 0

    def copy_from(self, other: "Unit") -> None:
        self.id, self.kind, self.side = other.id, other.kind, other.side
        self.origin, self.guarding = other.origin, other.guarding
        self.tile, self.x, self.y = other.tile, other.x, other.y
        self.health, self.mp, self.fell = other.health, other.mp, other.fell
        self.acted, self.attacked, self.spent = other.acted, other.attacked, other.spent
        for slot in range(len(self.slots)):
            self.slots[slot] = other.slots[slot]

    def refresh(self, rules: Rules) -> None:
        """Readies it for a new turn, except for its MP."""
        self.acted = False
        self.attacked = False
        self.spent = False
        for pool in range(rules.pools):
            self.slots[POOL_SLOTS * pool + SPENDING] = 0
        for slot in rules.action_slots:
            self.slots[slot] = 0

    def mark_spent(self) -> None:
        """Ends its turn. `mp` goes on showing what it left unused."""
        self.spent = True

    def update_counters(self, rules: Rules) -> None:
        """As its turn ends: records what it spent, and counts its cooldowns down."""
        for pool in range(rules.pools):
            self.slots[POOL_SLOTS * pool + SPENT] = self.slots[POOL_SLOTS * pool + SPENDING]
            self.slots[POOL_SLOTS * pool + SPENDING] = 0
        for slot in rules.action_slots:
            self.slots[slot + 1] = max(i64(0), self.slots[slot + 1] - 1)

    def is_alive(self) -> bool:
        return self.health > 0

    def is_enemy_of(self, other: "Unit") -> bool:
        return self.health > 0 and self.side != other.side

    def is_ally_of(self, other: "Unit") -> bool:
        return self.health > 0 and self.side == other.side

    def missing_health(self) -> i64:
        return self.kind.max_health - self.health

    def amount(self, pool: i64) -> i64:
        return self.slots[POOL_SLOTS * pool]

    def fill(self, pool: i64, amount: i64) -> None:
        self.slots[POOL_SLOTS * pool] = amount

    def pay(self, pool: i64, amount: i64) -> None:
        paid = min(amount, self.amount(pool))
        self.fill(pool, self.amount(pool) - paid)
        spending = self.slots[POOL_SLOTS * pool + SPENDING] + paid
        self.slots[POOL_SLOTS * pool + SPENDING] = min(spending, self.kind.capacities[pool])

    def last_spent(self, pool: i64) -> i64:
        return self.slots[POOL_SLOTS * pool + SPENT]

    def forget_spent(self, pool: i64) -> None:
        self.slots[POOL_SLOTS * pool + SPENT] = 0

    def turns_of(self, status: Body) -> i64:
        return self.slots[status.slot]

    def clock_of(self, status: Body) -> i64:
        return self.slots[status.slot + 1]

    def set_status(self, status: Body, turns: i64, clock: i64) -> None:
        self.slots[status.slot] = turns
        self.slots[status.slot + 1] = clock

    def uses_of(self, action: Action) -> i64:
        return self.slots[action.slot]

    def cooldown_of(self, action: Action) -> i64:
        return self.slots[action.slot + 1]

    def count_use(self, action: Action) -> None:
        self.slots[action.slot] += 1
        if action.cooldown > 0:
            self.slots[action.slot + 1] = action.cooldown + 1  # the end of this turn takes one off
