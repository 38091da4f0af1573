"""Checks a Conquest's history from a file, on the same terms as game.battle.records.audit."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle.events import Event, UnitEvent
from game.battle.records.audit import BattleAudit, within
from game.battle.records.history import Step, apply_changes
from game.battle.records.snapshots import Snapshot
from game.conquest import events
from game.conquest.fights import Fight, Lineup
from game.conquest.record_checks import check_cell, check_field, check_records
from game.conquest.snapshots import restore_snapshot
from game.conquest.state import State
from game.conquest.values import MAX_ARMIES, MAX_WARRIORS, TURNS_TO_CAPTURE, Army, Ransom
from game.content import SIDES, Level
from game.content.definitions.types import MOUNTAIN
from game.content.files.soundness import Unsound, require
from game.content.user_text import quoted


class ConquestAudit:
    def __init__(self, level: Level, start: Snapshot, opening: Sequence[Event] = ()) -> None:
        require(not opening, "a Conquest opens with no events")
        self._level = level
        self._state = State(level, 0)  # without the owners of fields, who may be very many
        self._land = self._state.land
        self._lowland = sum(len(row) - row.count(MOUNTAIN) for row in level.terrain)
        self._records: Snapshot = {}
        self._battle: BattleAudit | None = None
        self._take(start)
        self._shown = self._on_map()  # the ids of the armies, as the events have left them
        self._is_fighting = self._state.phase == "battle"

    def follow(self, step: Step) -> None:
        require(not self._state.over, "the game is over already")
        for event in step.events:
            self._watch(event)
        if any(isinstance(event, events.FightBegan) for event in step.events):
            self._battle = None
        self._take(step.after)
        if not self._state.over:
            require(self._shown == self._on_map(), "the armies are not those that the events leave")
            require(self._is_fighting == (self._state.phase == "battle"), "a fight begins or ends untold")

    def standing(self) -> object:
        """What a reload must leave as it is."""
        state = self._state
        return state.over, state.phase, self._on_map(), self._battle and self._battle.standing()

    def _on_map(self) -> set[int]:
        return {army.id for army in self._armies()}

    def _armies(self) -> list[Army]:
        state = self._state
        return [*state.armies.values(), *([state.ransom.army] if state.ransom else [])]

    def _take(self, changes: Snapshot) -> None:
        state, former = self._state, self._state.fight
        for key, record in changes.items():
            if key.startswith("field "):
                check_field(self._land, key, record)
            else:
                apply_changes(self._records, {key: record})
        check_records(self._level, self._land, self._records)
        restore_snapshot(state, self._records)
        self._check_armies()
        if state.fight:
            self._check_fight(state.fight, former)
        else:
            self._battle = None
        if state.ransom:
            self._check_ransom(state.ransom)

    def _check_armies(self) -> None:
        state, armies = self._state, self._armies()
        warriors = [warrior.id for army in armies for warrior in army.warriors]
        require(len(self._on_map()) == len(armies), "the beaten army is on the map as well")
        require(len(set(warriors)) == len(warriors), "a warrior is in two armies")
        require(len({army.pos for army in armies}) == len(armies), "two armies stand on one cell")
        for side in SIDES:
            within("the count of a side's armies", sum(army.side == side for army in armies), 0, MAX_ARMIES)
        for army in armies:
            most = TURNS_TO_CAPTURE.get(self._land.kind(army.pos), 1) - (not state.over)
            within(f"the turns held by army {army.id}", army.turns_held, 0, most)

    def _check_fight(self, fight: Fight, former: Fight | None) -> None:
        state, lineup = self._state, fight.lineup
        require(not state.over, "there is a fight in a game that is over")
        require(lineup.attacker.side == state.turn != lineup.defender.side, "the fight's sides are wrong")
        try:
            battle = self._battle = self._followed_battle(fight, former)
        except Unsound as fault:
            raise Unsound(f"in the fight: {fault}") from None
        if fight.side:
            require(not battle.turn.over and battle.turn.side == fight.side, "the fight's turn is wrong")
            for army in lineup.armies:
                is_in_step = state.armies.get(army.id) == _survivors(lineup, army, battle)
                require(is_in_step, f"army {army.id} is not the same on the map as in its fight")

    def _followed_battle(self, fight: Fight, former: Fight | None) -> BattleAudit:
        if self._battle and former and former.lineup == fight.lineup:
            self._battle.settle(dict.fromkeys(former.snapshot, ()) | fight.snapshot)
            return self._battle
        require(not (self._battle and former and former.side and fight.side), "the lineup has changed")
        return BattleAudit(fight.lineup.level(self._level), fight.snapshot)

    def _check_ransom(self, ransom: Ransom) -> None:
        state = self._state
        require(state.fight and not state.fight.side, "there is a ransom before the fight is over")
        require(ransom.most >= ransom.least, "the loser has no gold for a ransom")
        for amount in ransom.sums:
            within("a sum for the ransom", amount, ransom.least, ransom.most)
        taken = sum(self._land.kind(army.pos) != "mountain" for army in state.armies.values())
        require(taken < self._lowland, "the beaten army has nowhere to flee to")

    def _watch(self, event: Event) -> None:
        if isinstance(event, UnitEvent):
            require(self._is_fighting, "a warrior acts outside a fight")
            if self._battle is None:  # a passive fires as the fight opens
                self._battle = BattleAudit.at_start(self._opening.level(self._level))
            self._battle.watch(event)
        elif isinstance(event, events.FightEnded):
            require(self._is_fighting, "a fight ends that has not begun")
            self._is_fighting = False
            for army in (event.attacker, event.defender):
                self._named(army, fewest=0)
        elif not isinstance(event, events.ConquestEnded):
            require(not self._is_fighting, "something happens on the map during a fight")
            self._watch_map(event)

    def _watch_map(self, event: Event) -> None:
        if isinstance(event, events.Hired) and event.founded:
            self._shown.add(event.army.id)
            within("the count of armies", len(self._shown), 1, MAX_ARMIES * len(SIDES))
        if isinstance(event, events.ArmyEvent):
            self._named(event.army)
        match event:
            case events.Marched() | events.Ransomed():
                check_cell(self._land, event.start)
            case events.Merged():
                self._named(event.joined)
                require(event.joined.id != event.army.id, "an army joins itself")
                self._shown.remove(event.joined.id)
            case events.ArmyLost():
                self._shown.remove(event.army.id)
            case events.Held():
                within("the turns left", event.turns_left, 1, max(TURNS_TO_CAPTURE.values()))
            case events.FightBegan():
                self._named(event.attacker)
                self._named(event.defender)
                require(event.attacker.pos != event.defender.pos, "an army attacks its own cell")
                require(event.attacker.side != event.defender.side, "an army attacks its own side")
                self._is_fighting, self._battle = True, None
                self._opening = Lineup(event.attacker, event.defender)
            case events.IncomePaid():
                require(event.fields, "an income comes from no field")
                for pos in event.fields:
                    check_cell(self._land, pos)
            case events.TurnBegan():
                within("the round", event.round, 1, self._level.options.max_rounds)
            case events.ArmyEvent() | events.RansomOffered() | events.RansomRefused():
                pass
            case _:
                raise Unsound("one of its events has no place in a Conquest")

    def _named(self, army: Army, fewest: int = 1) -> None:
        require(army.id in self._shown, f"an event names army {army.id}, which is not on the map")
        check_cell(self._land, army.pos)
        within("the size of an army in an event", len(army.warriors), fewest, MAX_WARRIORS)
        for warrior in army.warriors:
            require(
                warrior.type in self._level.unit_types, f"there is no warrior type {quoted(warrior.type)}"
            )
            within("the health of a warrior in an event", warrior.health, 1, warrior.max_health)


def _survivors(lineup: Lineup, army: Army, battle: BattleAudit) -> Army:
    healths = {warrior.id: battle.units[number].health for number, warrior in enumerate(lineup.warriors)}
    living = (
        replace(warrior, health=healths[warrior.id]) for warrior in army.warriors if healths[warrior.id]
    )
    return replace(army, warriors=tuple(living))
