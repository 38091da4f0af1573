"""Checks each call, and applies it to a state. A refused call raises IllegalOrder and changes nothing."""

from dataclasses import replace

from game.battle import Battle, IllegalOrder
from game.battle.events import BattleEnded, Event, TurnEnded
from game.battle.game import Thinking
from game.conquest import refusals
from game.conquest.events import (
    ArmyLost,
    FightBegan,
    FightEnded,
    Hired,
    Marched,
    Merged,
    RansomOffered,
    RansomRefused,
)
from game.conquest.fights import Arena, Fight, Lineup
from game.conquest.ransoms import open_ransom, pay_ransom
from game.conquest.state import State
from game.conquest.turns import end_game, pass_turn
from game.conquest.values import Army, Warrior
from game.content import Abilities, Pos, Side, opponent, suggest
from game.content.words import pos_text


def check(refusal: str | None) -> None:
    if refusal:
        raise IllegalOrder(refusal)


class Referee:
    def __init__(self, state: State, arena: Arena) -> None:
        self.state = state
        self._arena = arena

    def hire(self, warrior_type: str) -> list[Event]:
        state, side = self.state, self.state.turn
        check(refusals.phase_refusal(state, "map"))
        race = state.races[side]
        if warrior_type not in race.warriors:
            hint = suggest(str(warrior_type), race.warriors) or "."
            on_offer = ", ".join(race.warriors)
            raise IllegalOrder(f'{race.name} cannot hire "{warrior_type}"{hint} They can hire: {on_offer}.')
        kind, castle = state.level.unit_types[warrior_type], state.land.castles[side]
        check(refusals.hire_refusal(state, side, kind))
        garrison = state.army_at(castle)
        state.hired += 1
        state.founded += garrison is None
        warrior = Warrior.of(kind, state.hired, kind.max_health)
        state.gold[side] -= warrior.cost
        army = garrison or Army(state.founded, side, castle, ())
        army = state.change(army, warriors=(*army.warriors, warrior))
        return [Hired(army, warrior, garrison is None, state.gold[side])]

    def order(self, pos: Pos, goal: Pos) -> list[Event]:
        state = self.state
        if state.fight and state.phase == "battle":
            battle = self._arena.resume(state.fight)
            return self._follow(state.fight.lineup, battle, battle.order(pos, goal))
        check(refusals.phase_refusal(state, "map"))
        pos, goal = state.land.checked(pos), state.land.checked(goal)
        army, other = state.army_at(pos), state.army_at(goal)
        if army is None:
            raise IllegalOrder(f"There is no army on {pos_text(pos)}.")
        check(refusals.order_refusal(state, army, goal))
        if other is None:
            return [Marched(state.change(army, pos=goal, moved=True, turns_held=0), pos)]
        return self._merge(army, other) if other.side == army.side else self._attack(army, other)

    def end_turn(self) -> list[Event]:
        state = self.state
        if state.fight and state.phase == "battle":
            battle = self._arena.resume(state.fight)
            if not must_strike(battle):
                return self._follow(state.fight.lineup, battle, battle.end_turn())
        check(refusals.phase_refusal(state, "map"))
        return pass_turn(state)

    def play_warrior(self, player: str) -> Thinking:
        """Has the battle AI of this name play the warrior that is on turn."""
        fight = self.state.fight
        assert fight
        battle = self._arena.resume(fight)
        events = yield from battle.think(player)
        return self._follow(fight.lineup, battle, events)

    def offer_ransom(self, gold: int) -> list[Event]:
        check(refusals.offer_refusal(self.state, gold))
        ransom = self.state.ransom
        assert ransom
        self.state.ransom = replace(ransom, sums=(*ransom.sums, gold))
        return [RansomOffered(ransom.side, gold, ransom.side == ransom.loser)]

    def accept_ransom(self) -> list[Event]:
        check(refusals.accept_refusal(self.state))
        assert self.state.ransom
        return [pay_ransom(self.state, self.state.ransom)]

    def refuse_ransom(self) -> list[Event]:
        check(refusals.phase_refusal(self.state, "ransom"))
        ransom, self.state.ransom = self.state.ransom, None
        assert ransom
        return [RansomRefused(ransom.side), ArmyLost(ransom.army, "")]

    def resign(self, side: Side) -> list[Event]:
        check(refusals.OVER if self.state.over else None)
        return [end_game(self.state, opponent(side), "resignation")]

    def _merge(self, army: Army, host: Army) -> list[Event]:
        del self.state.armies[army.id]
        merged = self.state.change(
            host,
            warriors=tuple(sorted(host.warriors + army.warriors, key=lambda warrior: warrior.id)),
            moved=True,
            fought=host.fought or army.fought,
            ransomed=host.ransomed or army.ransomed,
        )
        return [Merged(merged, army)]

    def _attack(self, army: Army, enemy: Army) -> list[Event]:
        state = self.state
        lineup = Lineup(state.change(army, fought=True), state.change(enemy, fought=True))
        state.fights += 1
        battle = self._arena.open(lineup, state.dice(f"fight {state.fights}").getrandbits(63))
        return self._follow(lineup, battle, [FightBegan(lineup.attacker, lineup.defender)])

    def _follow(self, lineup: Lineup, battle: Battle, events: list[Event]) -> list[Event]:
        """Carries the battle's wounds over to the map, and its end if it has come."""
        state = self.state
        events = [event for event in events if not isinstance(event, TurnEnded | BattleEnded)]
        attacker, defender = (
            state.change(army, warriors=lineup.survivors(army, battle))
            for army in (lineup.attacker, lineup.defender)
        )
        is_over = battle.over or attacker.strength == defender.strength == 0
        state.fight = Fight(lineup, battle.snapshot(), None if is_over else battle.side)
        if is_over:
            events.append(FightEnded(attacker, defender, battle.winner))
        if battle.winner:
            beaten = lineup.defender if battle.winner == attacker.side else lineup.attacker
            del state.armies[beaten.id]
            events.append(open_ransom(state, lineup, beaten))
        return events


def must_strike(battle: Battle) -> bool:
    """Only a warrior with an ability, such as a shield to raise, may let its turn pass."""
    warrior = battle.active
    assert warrior
    is_plain = battle.level.unit_types[warrior.type].abilities == Abilities()
    return is_plain and bool(battle.targets(warrior.pos))
