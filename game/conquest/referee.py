"""Where a Conquest's orders are listed and applied: `Referee.apply` takes every one."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle import Battle, IllegalOrder
from game.battle.arguments import check_side
from game.battle.events import BattleEnded, Event, TurnEnded
from game.battle.orders import Act, EndTurn, Order, Resign
from game.battle.slices import Slices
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
from game.conquest.orders import AcceptRansom, Hire, March, OfferRansom, RefuseRansom
from game.conquest.ransoms import open_ransom, pay_ransom
from game.conquest.state import State
from game.conquest.turns import end_game, pass_turn
from game.conquest.values import Army, Ransom, Warrior
from game.content import Pos, opponent, suggest
from game.content.words import pos_text
from game.messages import Message, say

_LISTED_SHARES = (0, 25, 50, 75, 100)  # of the loser's gold, the ransoms that are listed


def check(refusal: Message | None) -> None:
    if refusal:
        raise IllegalOrder(refusal)


class Referee:
    def __init__(self, state: State, arena: Arena) -> None:
        self.state = state
        self._arena = arena

    def apply(self, order: Order) -> list[Event]:
        state = self.state
        match order:
            case Resign():
                check_side(order.side)
                check(refusals.OVER if state.over else None)
                return [end_game(state, opponent(order.side), "resignation")]
            case Hire():
                return self._hire(order.warrior)
            case March():
                return self._march(order.pos, order.to)
            case OfferRansom():
                return self._offer(order.gold)
            case AcceptRansom():
                check(refusals.accept_refusal(state))
                return [pay_ransom(state, self._ransom())]
            case RefuseRansom():
                ransom, state.ransom = self._ransom(), None
                return [RansomRefused(ransom.side), ArmyLost(ransom.army, "refused")]
            case EndTurn() if state.phase != "battle" or must_strike(self.fight()):
                check(refusals.phase_refusal(state, "map"))
                return pass_turn(state)
        battle = self.fight()
        assert state.fight
        return self._follow(state.fight.lineup, battle, battle.adapter.apply(order))

    def legal_orders(self) -> Sequence[Order]:
        state = self.state
        if state.over:
            return []
        if state.ransom:
            return self._answers(state.ransom)
        if state.phase == "battle":
            battle = self.fight()
            is_bound = must_strike(battle)
            return [order for order in battle.legal_orders() if not (is_bound and isinstance(order, EndTurn))]
        kinds = state.warrior_types(state.turn)
        hires = [Hire(kind.id) for kind in kinds if not refusals.hire_refusal(state, state.turn, kind)]
        marches = [
            March(army.pos, goal)
            for army in state.armies_of(state.turn)
            for goal in state.land.neighbours(army.pos)
            if not refusals.order_refusal(state, army, goal)
        ]
        return [*hires, *marches, EndTurn()]

    def fight(self) -> Battle:
        """The fight that is going on. The object is reused by the next call."""
        check(refusals.phase_refusal(self.state, "battle"))
        assert self.state.fight
        return self._arena.resume(self.state.fight)

    def play_warrior(self, player: str) -> Slices[tuple[Sequence[Order], list[Event]]]:
        """Has the battle AI of this name play the warrior that is on turn."""
        fight, battle = self.state.fight, self.fight()
        assert fight
        is_bound = must_strike(battle)
        events = yield from battle.think(player)
        orders = battle.history.steps[-1].orders
        if is_bound and isinstance(orders[0], EndTurn):  # it sees no good in any blow, but has to deal one
            order = next(each for each in self.legal_orders() if isinstance(each, Act))
            return [order], self.apply(order)
        return orders, self._follow(fight.lineup, battle, events)

    def _answers(self, ransom: Ransom) -> list[Order]:
        sums = {max(ransom.least, ransom.most * share // 100) for share in _LISTED_SHARES}
        offers = [OfferRansom(gold) for gold in sorted(sums) if ransom.sums_left]
        return [*offers, *[AcceptRansom()] * ransom.can_accept, RefuseRansom()]

    def _ransom(self) -> Ransom:
        check(refusals.phase_refusal(self.state, "ransom"))
        assert self.state.ransom
        return self.state.ransom

    def _hire(self, warrior_type: str) -> list[Event]:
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

    def _march(self, pos: Pos, goal: Pos) -> list[Event]:
        state = self.state
        check(refusals.phase_refusal(state, "map"))
        pos, goal = state.land.checked(pos), state.land.checked(goal)
        army, other = state.army_at(pos), state.army_at(goal)
        if army is None:
            raise IllegalOrder(say("There is no army on {cell}.", cell=pos_text(pos)))
        check(refusals.order_refusal(state, army, goal))
        if other is None:
            return [Marched(state.change(army, pos=goal, moved=True, turns_held=0), pos)]
        return self._merge(army, other) if other.side == army.side else self._attack(army, other)

    def _offer(self, gold: int) -> list[Event]:
        check(refusals.offer_refusal(self.state, gold))
        ransom = self._ransom()
        self.state.ransom = replace(ransom, sums=(*ransom.sums, gold))
        return [RansomOffered(ransom.side, gold, ransom.side == ransom.loser)]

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
        battle = self._arena.open(lineup, state.fight_seed())
        return self._follow(
            lineup, battle, [FightBegan(lineup.attacker, lineup.defender), *battle.history.opening]
        )

    def _follow(self, lineup: Lineup, battle: Battle, events: list[Event]) -> list[Event]:
        """Carries the battle's wounds over to the map, and its end if it has come."""
        state = self.state
        events = [event for event in events if not isinstance(event, TurnEnded | BattleEnded)]
        attacker, defender = (
            state.change(army, warriors=lineup.survivors(army, battle))
            for army in (lineup.attacker, lineup.defender)
        )
        is_over = battle.over or not any(map(self._can_do_harm, attacker.warriors + defender.warriors))
        state.fight = Fight(lineup, battle.snapshot(), None if is_over else battle.side)
        if is_over:
            events.append(FightEnded(attacker, defender, battle.winner))
        if battle.winner:
            beaten = lineup.defender if battle.winner == attacker.side else lineup.attacker
            del state.armies[beaten.id]
            events.append(open_ransom(state, lineup, beaten))
        elif not attacker.warriors:
            for army in (lineup.attacker, lineup.defender):
                del state.armies[army.id]
                events.append(ArmyLost(army, "both_fell"))
        return events

    def _can_do_harm(self, warrior: Warrior) -> bool:
        bodies = () if warrior.strength else self.state.level.unit_types[warrior.type].bodies
        fixed = (isinstance(each.damage, int) and each.damage for body in bodies for each in body.effects())
        armed = ("attack_damage" in each.add | each.set for body in bodies for each in body.passives)
        return bool(warrior.strength) or any(fixed) or any(armed)


def must_strike(battle: Battle) -> bool:
    """Only a warrior with rules of its own, such as a shield to raise, may let its turn pass."""
    warrior = battle.active
    kind = battle.level.unit_types[warrior.type] if warrior else None
    if kind is None or kind.abilities or kind.actions or kind.passives:
        return False
    return any(isinstance(order, Act) for order in battle.legal_orders())
