"""What a level fixes before play: its options, its unit types, and the sizes that follow from them."""

from enum import Enum

from librt.vecs import vec
from mypy_extensions import i64, u8

from game.engine.grid.board import STRAIGHT
from game.engine.grid.move_type import PLAIN_MOVE_TYPE, MoveType
from game.engine.model.scenario import Goal, LevelEvent
from game.engine.model.words import NO_ACTION, Action, Body, Passive, Script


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
        self.slots: i64 = 0  # how many numbers each unit keeps in `Unit.slots`
        self.action_slots = vec[i64]()
        self.bodies: list[Body] = []
        self.statuses: list[Body] = []
        self.terrains: list[Body] = []  # by their number on the board, less 1
        self.stuns: list[Body] = []
        self.tagging: list[Body] = []  # the bodies that give a tag
        self.stack_groups: i64 = 0  # how many values `Passive.stack_group` has
        self.radiated: i64 = 0  # a mask of the stats that some aura changes
        self.moments: i64 = 0  # a mask of the moments at which some passive fires
        self.is_positional = False  # some passive depends on where units stand
        self.max_events: i64 = 0  # that one unit can be the cause or the target of, in one order

        self.move_types: list[MoveType] = [PLAIN_MOVE_TYPE]
        # A twin of each, for which impassable terrain is only costly.
        self.barrier_free: list[MoveType] = [PLAIN_MOVE_TYPE]
        self.move_tags = vec[i64]()  # the tags that costs depend on
        self.move_types_by_tags: list[MoveType] = []  # indexed by a mask of `move_tags`
        self.lends_move_tags = False  # some status or terrain gives one of `move_tags`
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
        self.move_type: MoveType = PLAIN_MOVE_TYPE
        self.capacities = vec[i64]()  # by pool
        self.strike: Action = NO_ACTION
        self.actions: list[Action] = []  # in the order in which a right click tries them
        self.modifiers: list[Passive] = []
        self.auras: list[Passive] = []
        self.triggers: list[Passive] = []
        self.scripts: list[Script] = []
        self.changed: i64 = 0  # a mask of the stats that a modifier or any aura may change
        self.moments: i64 = 0  # a mask of the moments at which a trigger may fire

    def can_move(self) -> bool:
        return self.movement_speed >= STRAIGHT
