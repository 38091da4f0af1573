"""What each effect does to one unit. Actions and passives both come here."""

from typing import Final

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import Flood
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.movement import move_type_of, nearest_free_tile
from game.engine.mechanics.stats import MAX_STAT
from game.engine.mechanics.tile_effects import TileEffects
from game.engine.mechanics.triggers import Triggers
from game.engine.model.state import State
from game.engine.model.unit import COUNTING, NOBODY, UNTIL_ITS_TURN, WAITING, Unit
from game.engine.model.words import Body, Effect

# The effects as files name them. Each constant below is an index into this.
VERBS: Final = ("damage", "heal", "status", "give", "revive", "cure", "push", "summon", "jump")
HARM: Final = 0
HEAL: Final = 1
STATUS: Final = 2
GIVE: Final = 3
REVIVE: Final = 4
CURE: Final = 5
PUSH: Final = 6
# These happen once, on a tile, and not to each target.
SUMMON: Final = 7
JUMP: Final = 8

MAX_DEALT: Final = 1000 * MAX_STAT  # caps `dealt`, so that a share of it fits an i64


class Effects:
    def __init__(self, state: State, events: Events, flood: Flood) -> None:
        self.state = state
        self.events = events
        self.flood = flood
        self.tile_effects = TileEffects(state, events, flood)
        self.triggers = Triggers(state)
        self.by_passive = False
        self.dealt: i64 = 0
        self.shares_roll = False
        self.has_rolled = False
        self.critical = False

    def begin(self, by_passive: bool, dealt: i64, shares_roll: bool) -> None:
        """Before the effects of one action, or of one passive."""
        self.by_passive, self.dealt, self.shares_roll = by_passive, min(dealt, i64(MAX_DEALT)), shares_roll
        self.has_rolled = False

    def apply(self, effect: Effect, user: Unit, target: Unit) -> None:
        if not (target.fell > 0 if effect.verb == REVIVE else target.is_alive()):
            return
        if effect.chance < 100 and not self.state.roll(effect.chance, target.id):
            return
        self.state.touch(target)
        self.events.effect = effect.index
        if effect.verb == HARM:
            self.harm(effect, user, target)
        elif effect.verb == HEAL:
            self.heal(effect, user, target)
        elif effect.verb == STATUS:
            self.give_status(effect, user, target)
        elif effect.verb == GIVE:
            self.give(effect, user, target)
        elif effect.verb == REVIVE:
            self.revive(effect, user, target)
        elif effect.verb == CURE:
            self.cure(effect, user, target)
        elif effect.verb == PUSH:
            self.tile_effects.push(user, target, effect.amount.value)

    def apply_on_tile(self, effect: Effect, user: Unit, tile: i64) -> None:
        if effect.chance < 100 and not self.state.roll(effect.chance, NOBODY):
            return
        self.events.effect = effect.index
        if effect.verb == SUMMON:
            self.tile_effects.summon(effect, user, tile)
        elif user.is_alive():
            self.tile_effects.jump(user, tile)

    def roll_critical(self, percent: i64, target: Unit) -> bool:
        if not self.shares_roll:
            return self.state.roll(percent, target.id)
        if not self.has_rolled and percent > 0:
            self.critical, self.has_rolled = self.state.roll(percent, NOBODY), True
        return self.critical and percent > 0

    def harm(self, effect: Effect, user: Unit, victim: Unit) -> None:
        blow = self.events.upcoming().blow
        blow.prepare(self.state, user, effect, victim, self.dealt)
        blow.critical = self.roll_critical(blow.critical_chance, victim)
        blow.evaded = self.state.roll(blow.evasion, victim.id)
        damage = blow.amount(blow.critical, blow.evaded)
        victim.health = max(i64(0), victim.health - damage)
        self.events.add(EventKind.STRUCK, user, victim, damage)
        self.dealt = min(self.dealt + damage, i64(MAX_DEALT))
        if not self.by_passive and victim.side != user.side:
            self.triggers.note_blow(user, victim, damage)
        if not victim.is_alive():
            self.kill(user, victim, damage)

    def kill(self, killer: Unit, victim: Unit, damage: i64) -> None:
        """The victim's statuses stay until the order's triggers have run."""
        state = self.state
        state.deaths += 1
        victim.fell = state.deaths
        victim.mark_spent()
        state.lift(victim)
        self.events.add(EventKind.DIED, killer, victim, 0)
        self.triggers.note_death(killer, victim, damage)

    def heal(self, effect: Effect, user: Unit, target: Unit) -> None:
        if target.missing_health() == 0:
            return
        blow = self.events.upcoming().blow
        blow.prepare(self.state, user, effect, target, self.dealt)
        blow.critical = self.roll_critical(blow.critical_chance, target)
        amount = min(blow.amount(blow.critical, False), target.missing_health())
        target.health += amount
        self.events.add(EventKind.HEALED, user, target, amount)

    def give_status(self, effect: Effect, user: Unit, target: Unit) -> None:
        status = self.state.rules.bodies[effect.subject]
        if target.turns_of(status) == 0:
            for pool in status.pools:
                target.fill(pool, target.kind.capacities[pool])
        target.set_status(
            status, effect.amount.value, i64(UNTIL_ITS_TURN if effect.until_its_turn else WAITING)
        )
        if status.skips_turn:
            target.mp = 0
        self.events.add(EventKind.GAINED, user, target, effect.amount.value).subject = status.index

    def cure(self, effect: Effect, user: Unit, target: Unit) -> None:
        status = self.state.rules.bodies[effect.subject]
        if target.turns_of(status) > 0:
            self.take_status(status, user, target)

    def take_status(self, status: Body, user: Unit, target: Unit) -> None:
        target.set_status(status, 0, COUNTING)
        self.events.add(EventKind.LOST, user, target, 0).subject = status.index

    def give(self, effect: Effect, user: Unit, target: Unit) -> None:
        for gift in effect.transfers:
            pool, before = gift.pool, target.amount(gift.pool)
            capacity = target.kind.capacities[pool]
            amount = gift.amount.of(capacity)
            if gift.is_refund:
                amount = target.last_spent(pool)
                target.forget_spent(pool)
            target.fill(pool, min(max(before + amount, i64(0)), capacity))
            if target.amount(pool) != before:
                event = self.events.add(EventKind.GIVEN, user, target, target.amount(pool) - before)
                event.subject, event.result = pool, target.amount(pool)

    def revive(self, effect: Effect, user: Unit, target: Unit) -> None:
        tile = nearest_free_tile(self.state, self.flood, move_type_of(self.state, target), target.tile)
        if tile != NOWHERE:
            self.drop_statuses(target)
            target.health = min(max(effect.amount.of(target.kind.max_health), i64(1)), target.kind.max_health)
            target.fell = 0
            self.state.place(target, tile)
            self.events.add(EventKind.REVIVED, user, target, target.health)

    def drop_statuses(self, fallen: Unit) -> None:
        for status in self.state.rules.statuses:
            fallen.set_status(status, 0, COUNTING)
