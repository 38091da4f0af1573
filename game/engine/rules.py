"""What a level decides before play: its options, its kinds of unit, and the sizes that follow from them."""

from enum import Enum

from librt.vecs import vec
from mypy_extensions import i64, u8

from game.engine.board import STRAIGHT
from game.engine.gait import PLAIN_GAIT, Gait
from game.engine.scenario import Goal, LevelEvent
from game.engine.words import NO_ACTION, Action, Body, Passive, Script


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

        self.pools: i64 = 0
        self.slots: i64 = 0  # of every unit
        self.action_slots = vec[i64]()
        self.bodies: list[Body] = []
        self.statuses: list[Body] = []
        self.terrains: list[Body] = []  # by their number on the board, less 1
        self.stuns: list[Body] = []
        self.tagging: list[Body] = []  # the bodies that bring a tag
        self.origins: i64 = 0  # how many different passives were written
        self.radiated: i64 = 0  # a mask of the stats that some aura changes
        self.moments: i64 = 0  # a mask of those at which some passive fires
        self.is_positional = False  # some passive depends on where units stand
        self.most_events: i64 = 0  # that one unit can be the cause or the target of, in one order

        self.gaits: list[Gait] = [PLAIN_GAIT]
        self.wading: list[Gait] = [PLAIN_GAIT]  # for each of those, one to which barriers are only dear
        self.move_tags = vec[i64]()  # the tags that costs depend on
        self.gaits_by_tags: list[Gait] = []  # by a mask of those
        self.lends_gaits = False  # a body brings one of those tags
        self.goals: list[Goal] = []
        self.events: list[LevelEvent] = []


class Kind:
    """A unit type. Its lists also hold what a body may lend it; `stats.py` gives a unit's current stats."""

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

        self.tags = vec[u8]()  # by tag
        self.gait: Gait = PLAIN_GAIT
        self.capacities = vec[i64]()  # by pool
        self.strike: Action = NO_ACTION
        self.actions: list[Action] = []  # in the order in which a right click tries them
        self.modifiers: list[Passive] = []
        self.auras: list[Passive] = []
        self.triggers: list[Passive] = []
        self.scripts: list[Script] = []
        self.changed: i64 = 0  # a mask of the stats that a modifier or any aura may change
        self.moments: i64 = 0  # a mask of those at which a trigger may fire

    def can_move(self) -> bool:
        return self.movement_speed >= STRAIGHT
