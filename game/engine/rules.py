"""What a level decides before play: its options and its kinds of unit."""

from enum import Enum

from mypy_extensions import i64

from game.engine.board import STRAIGHT


class TurnOrder(Enum):
    SIDES = "sides"
    ALTERNATE = "alternate"
    INITIATIVE = "initiative"


class Rules:
    def __init__(self) -> None:
        self.turn_order = TurnOrder.SIDES
        self.move_after_attack = True
        self.shoot_over_units = False
        self.max_rounds: i64 = 1
        self.unlimited_range = False
        self.fixed_lead: i64 = 0  # a side that leads every round, or 0 for the turn order's own rule


class Kind:
    """A unit type's numbers. An ability that the type lacks leaves its numbers as they are here."""

    def __init__(self, index: i64) -> None:
        self.index = index
        self.movement_speed: i64 = 0
        self.max_health: i64 = 1
        self.attack_damage: i64 = 0
        self.attack_range: i64 = 0
        self.critical_chance: i64 = 0
        self.armor: i64 = 0
        self.evasion: i64 = 0
        self.pi_factor: i64 = 0
        self.initiative: i64 = 1

        self.shoots = False
        self.arrows: i64 = 0
        self.shots: i64 = 0
        self.full_damage_tiles: i64 = 0
        self.melee_divisor: i64 = 1

        self.shields = False
        self.armor_factor: i64 = 1

        self.vanishes = False
        self.vanished_evasion: i64 = 0

        self.casts = False
        self.mana: i64 = 0
        self.smites_all = False
        self.meditation: i64 = 0

        self.resupplies = False

    def smite_cost(self) -> i64:
        return max(i64(1), self.mana // 2)

    def resurrected_health(self) -> i64:
        return max(i64(1), self.max_health // 2)

    def can_guard(self) -> bool:
        return self.shields or self.vanishes

    def can_move(self) -> bool:
        return self.movement_speed >= STRAIGHT

    def is_melee_fighter(self) -> bool:
        return self.can_move() and not (self.shoots or self.casts or self.resupplies)
