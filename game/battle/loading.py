"""From a level's definitions to the engine's state: the one place where a battle's buffers are made."""

from game.battle.values import Duel
from game.content import WALL, Level, Options, UnitType
from game.engine.board import Board
from game.engine.engine import Engine
from game.engine.rules import Kind, Rules, TurnOrder
from game.engine.state import State
from game.engine.unit import Unit

_WALL_BYTES = bytes(int(code == ord(WALL)) for code in range(256))


def engine_seed(seed: int) -> int:
    """Any whole number, cut down to what the engine can hold."""
    return seed & (2**63 - 1)


def load_engine(level: Level, seed: int = 0, duel: Duel | None = None) -> Engine:
    """An engine at the start of the level's first turn."""
    walls = "".join(level.terrain).encode().translate(_WALL_BYTES)
    board = Board(level.width, level.height, walls, level.options.cut_corners)
    kinds = {key: _kind(index, kind) for index, (key, kind) in enumerate(level.unit_types.items())}
    units = [Unit(number, kinds[placed.type], placed.side) for number, placed in enumerate(level.placements)]
    state = State(board, _rules(level.options, duel), list(kinds.values()), units)
    for unit, placed in zip(units, level.placements, strict=True):
        if duel:
            unit.health = duel.healths[unit.id]
        state.place(unit, board.tile(*placed.pos))
    state.seed(engine_seed(seed))
    engine = Engine(state)
    engine.referee.turns.start_round()
    return engine


def _rules(options: Options, duel: Duel | None) -> Rules:
    rules = Rules()
    rules.turn_order = TurnOrder(options.turn_order)
    rules.move_after_attack = options.move_after_attack
    rules.shoot_over_units = options.shoot_over_units
    rules.max_rounds = options.max_rounds
    if duel:
        rules.unlimited_range = True
        rules.fixed_lead = duel.first
    return rules


def _kind(index: int, stats: UnitType) -> Kind:
    kind = Kind(index)
    kind.movement_speed, kind.max_health = stats.movement_speed, stats.max_health
    kind.attack_damage, kind.attack_range = stats.attack_damage, stats.attack_range
    kind.critical_chance, kind.armor, kind.evasion = stats.critical_chance, stats.armor, stats.evasion
    kind.pi_factor, kind.initiative = stats.pi_factor, stats.initiative
    if shoot := stats.abilities.shoot:
        kind.shoots, kind.arrows, kind.shots = True, shoot.arrows, shoot.shots
        kind.full_damage_tiles, kind.melee_divisor = shoot.full_damage_tiles, shoot.melee_divisor
    if shield := stats.abilities.shield:
        kind.shields, kind.armor_factor = True, shield.armor_factor
    if vanish := stats.abilities.vanish:
        kind.vanishes, kind.vanished_evasion = True, vanish.evasion
    if magic := stats.abilities.magic:
        kind.casts, kind.mana, kind.meditation = True, magic.mana, magic.meditation
        kind.smites_all = magic.smite == "all"
    kind.resupplies = stats.abilities.resupply is not None
    return kind
