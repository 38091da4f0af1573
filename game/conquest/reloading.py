"""What new unit definitions do to the armies, and to a fight or a ransom that is going on."""

from dataclasses import replace

from game.battle.records.reloading import adapt_snapshot, kept_health
from game.conquest.fights import Lineup
from game.conquest.state import State
from game.conquest.values import Army, Warrior
from game.content import Level


def adapt_state(state: State, level: Level) -> State:
    """A copy to take a snapshot of, with every warrior within the bounds of `level`."""

    def warrior_now(warrior: Warrior) -> Warrior:
        old, new = state.level.unit_types[warrior.type], level.unit_types[warrior.type]
        return Warrior.of(new, warrior.id, kept_health(warrior.health, old, new))

    def army_now(army: Army) -> Army:
        return replace(army, warriors=tuple(map(warrior_now, army.warriors)))

    adapted = state.copy()
    adapted.armies = {key: army_now(army) for key, army in state.armies.items()}
    if fight := state.fight:
        lineup = Lineup(army_now(fight.lineup.attacker), army_now(fight.lineup.defender))
        snapshot = adapt_snapshot(fight.snapshot, lineup.level(state.level), lineup.level(level))
        adapted.fight = replace(fight, lineup=lineup, snapshot=snapshot)
    return adapted
