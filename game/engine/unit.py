"""One unit's changing state."""

from typing import Final

from mypy_extensions import i64

from game.engine.rules import Kind

NOBODY: Final = -1


class Unit:
    def __init__(self, id: i64, kind: Kind, side: i64) -> None:
        self.id = id
        self.kind = kind
        self.side = side
        self.tile: i64 = 0  # of a fallen unit, where it fell
        self.x: i64 = 0
        self.y: i64 = 0
        self.health = kind.max_health
        self.mp = kind.movement_speed
        self.arrows = kind.arrows
        self.mana = kind.mana
        self.fired: i64 = 0  # arrows shot this turn
        self.owed: i64 = 0  # arrows of its last turn that a resupply can still bring back
        self.fell: i64 = 0  # of a fallen unit, the number of its death in the battle
        self.acted = False
        self.attacked = False
        self.guarded = False  # its shield is up, or it has vanished
        self.spent = False  # its turn in this round is over

    def copy_from(self, other: "Unit") -> None:
        self.id, self.kind, self.side = other.id, other.kind, other.side
        self.tile, self.x, self.y = other.tile, other.x, other.y
        self.health, self.mp, self.arrows, self.mana = other.health, other.mp, other.arrows, other.mana
        self.fired, self.owed, self.fell = other.fired, other.owed, other.fell
        self.acted, self.attacked = other.acted, other.attacked
        self.guarded, self.spent = other.guarded, other.spent

    def refresh(self) -> None:
        """Gives it a whole turn."""
        self.mp = self.kind.movement_speed
        self.fired = 0
        self.acted = False
        self.attacked = False
        self.spent = False

    def retire(self) -> None:
        """Ends its turn. `mp` goes on showing what it left unused."""
        self.spent = True

    def is_alive(self) -> bool:
        return self.health > 0

    def is_enemy_of(self, other: "Unit") -> bool:
        return self.health > 0 and self.side != other.side

    def is_ally_of(self, other: "Unit") -> bool:
        return self.health > 0 and self.side == other.side

    def meditation_gain(self) -> i64:
        return min(self.kind.meditation, self.kind.mana - self.mana)

    def missing_health(self) -> i64:
        return self.kind.max_health - self.health

    def has_action(self) -> bool:
        return not self.spent and not self.acted

    def can_shoot(self) -> bool:
        more_shots = not self.spent and self.fired > 0 and self.fired < self.kind.shots
        return self.arrows > 0 and (self.has_action() or more_shots)

    def can_smite(self) -> bool:
        return self.kind.casts and self.has_action() and self.mana >= self.kind.smite_cost()
