"""Actions, passives, effects and conditions, with every name an index. `battle/compiling` builds them."""

from enum import Enum
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

NONE: Final = -1  # in place of an index
OWN_RANGE: Final = -1  # the user's attack_range
ANYWHERE: Final = 1 << 40

# The stats that a passive can change, each a bit of a mask.
SPEED: Final = 1
DAMAGE: Final = 2
RANGE: Final = 4
ARMOR: Final = 8
EVASION: Final = 16
CRITICAL: Final = 32

# The moments at which a passive can fire, each a bit of a mask.
TURN_START: Final = 1
TURN_END: Final = 2
HITS: Final = 4
IS_HIT: Final = 8
KILLS: Final = 16
DIES: Final = 32


class Amount:
    """A plain number, or a percentage of something."""

    def __init__(self, value: i64, is_share: bool) -> None:
        self.value = value
        self.is_share = is_share

    def of(self, whole: i64) -> i64:
        """A share is rounded toward 0, but never down to it."""
        if not self.is_share:
            return self.value
        if whole == 0 or self.value == 0:
            return 0
        part = max(i64(1), whole * abs(self.value) // 100)
        return part if self.value > 0 else -part


class Transfer:
    """What goes into or out of a pool. A share is of the pool's capacity."""

    def __init__(self, pool: i64, amount: Amount, is_refund: bool) -> None:
        self.pool = pool
        self.amount = amount
        self.is_refund = is_refund  # in place of the amount, what the unit spent in its last turn


class Test(Enum):
    TAG = 1
    BODY = 2  # it has the status, or stands on the terrain
    HEALTH_BELOW = 3
    ATTACKED = 4
    ACTED = 5
    CAN_MOVE = 6
    HAS = 7
    SPENT = 8
    WITHIN = 9
    WITHIN_TILES = 10
    ITSELF = 11
    OTHER = 12  # OTHER and the ANY_ tests check `parts` against another unit
    ANY_ALLY = 13
    ANY_ENEMY = 14
    ANY_FALLEN = 15
    ONE_OF = 16


class Condition:
    """A list of these holds when each comes out as `wanted`."""

    def __init__(self, test: Test, wanted: bool) -> None:
        self.test = test
        self.wanted = wanted
        self.subject: i64 = NONE  # a tag, a body or a pool
        self.amount = Amount(0, False)
        self.parts: list[Condition] = []


class Body:
    """A status or a terrain: a body of rules that a unit has for a time, on top of its type's."""

    def __init__(self, index: i64) -> None:
        self.index = index
        self.slot: i64 = NONE  # where a unit counts its turns of the status
        self.terrain: i64 = 0  # its number on the board, if it is one
        self.sample: i64 = 0  # a tile that has it
        self.skips_turn = False
        self.tags = vec[u8]()  # by tag
        self.pools = vec[i64]()  # those that are filled when a unit gains it


class Party(Enum):
    """Whom an effect falls on."""

    TARGET = 1
    SELF = 2
    OTHER = 3  # the other party of a trigger


class Effect:
    """`verb` is one of those in effects.py, and tells which of the other fields count."""

    def __init__(self, index: i64, verb: i64) -> None:
        self.index = index
        self.verb = verb
        self.party = Party.TARGET
        self.chance: i64 = 100
        self.amount = Amount(0, False)
        self.subject: i64 = NONE  # a status, or a kind of unit
        self.transfers: list[Transfer] = []
        self.of_dealt = False
        self.until_its_turn = False
        self.ignored: i64 = 0  # a mask of ARMOR, EVASION and CRITICAL
        self.divisor: i64 = 1
        self.divided_if: list[Condition] = []


class Target(Enum):
    ENEMY = "enemy"
    ALLY = "ally"
    SELF = "self"
    FALLEN = "fallen"
    TILE = "tile"


class Group(Enum):
    ALL = "all"
    ENEMIES = "enemies"
    ALLIES = "allies"


class Action:
    def __init__(self, index: i64) -> None:
        self.index = index
        self.body: i64 = NONE  # the body that lends it, if it is not the unit's own
        self.replaced_by = vec[i64]()  # the bodies that have an action of the same name
        self.target = Target.ENEMY
        self.least: i64 = 0
        self.range: i64 = OWN_RANGE
        self.over = False
        self.area: i64 = 0
        self.affects = Group.ALL
        self.one_roll = False
        self.costs: list[Transfer] = []
        self.uses: i64 = 1
        self.cooldown: i64 = 0
        self.slot: i64 = NONE  # where a unit counts its uses and its cooldown, if there are any to count
        self.effects: list[Effect] = []
        self.passes = False  # it only ends the unit's turn
        self.is_preferred = False  # a right click tries it before a strike

        # Its conditions, grouped by what must be known to check them.
        self.user_conditions: list[Condition] = []
        self.lasting_conditions: list[Condition] = []  # on who the target is, which never changes
        self.target_conditions: list[Condition] = []
        self.place_conditions: list[Condition] = []  # they depend on where the user stands
        self.ground_conditions: list[Condition] = []  # of those, the ones that ask only about its own tile

        # Derived from its effects.
        self.is_attack = False
        self.revives = False
        self.jumps = False
        self.summons: list[Effect] = []
        self.displaces = False  # it moves a unit
        self.is_placed = False  # terrain lends it, or replaces it
        self.is_offered = True  # it has an effect that this battle allows
        self.full_damage_tiles: i64 = NONE  # beyond these its blow is weakened

    def needs_target(self) -> bool:
        return self.target is not Target.SELF and self.area != ANYWHERE

    def needs_room(self) -> bool:
        return self.target is Target.TILE and (self.jumps or len(self.summons) > 0)

    def may_stray(self) -> bool:
        return self.target is Target.ENEMY and self.area == 0


NO_ACTION: Final = Action(-1)
END_TURN: Final = Action(-2)


class Change:
    """What a passive does to one stat."""

    def __init__(self, stat: i64) -> None:
        self.stat = stat
        self.add: i64 = 0
        self.percent: i64 = 100
        self.set: i64 = NONE


class Passive:
    def __init__(self, index: i64) -> None:
        self.index = index
        self.stack_group: i64 = 0  # auras of one group do not stack
        self.body: i64 = NONE
        self.is_named = False
        self.moment: i64 = 0
        self.conditions: list[Condition] = []
        self.radiates = False  # it is for the units of `group` that are `within` this of the bearer
        self.group = Group.ALL
        self.within: i64 = ANYWHERE
        self.effects: list[Effect] = []
        self.changes: list[Change] = []
        self.stats: i64 = 0  # a mask of those that it changes


class TargetChoice(Enum):
    NEAREST = "nearest"
    MOST_WOUNDED = "most_wounded"
    LAST_FALLEN = "last_fallen"
    EMPTIEST = "emptiest"


class Attempt:
    """One thing that the easy AI tries."""

    def __init__(self, action: Action, choice: TargetChoice) -> None:
        self.action = action
        self.choice = choice
        self.pool: i64 = NONE
        self.who: list[Condition] = []


class Script:
    def __init__(self, conditions: list[Condition], attempts: list[Attempt]) -> None:
        self.conditions = conditions
        self.attempts = attempts
