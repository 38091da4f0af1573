"""What becomes of a beaten army."""

from collections.abc import Iterable

from game.battle.events import Event
from game.conquest.events import ArmyLost, Loss, Ransomed, RansomOpened
from game.conquest.fights import Lineup
from game.conquest.state import State
from game.conquest.values import Army, Ransom
from game.content import Pos, Side, opponent


def open_ransom(state: State, lineup: Lineup, beaten: Army) -> Event:
    if reason := _why_no_ransom(state, lineup, beaten):
        return ArmyLost(beaten, reason)
    state.ransom = Ransom(beaten, state.gold[beaten.side])
    return RansomOpened(beaten)


def pay_ransom(state: State, ransom: Ransom) -> Event:
    beaten, amount = ransom.army, ransom.sums[-1]
    state.gold[beaten.side] -= amount
    state.gold[opponent(beaten.side)] += amount
    state.ransom = None
    warriors = tuple(warrior.with_health(max(1, warrior.health // 2)) for warrior in beaten.warriors)
    army = state.change(
        beaten, pos=refuge(state, beaten.side), warriors=warriors, ransomed=True, rest=2, turns_held=0
    )
    return Ransomed(army, beaten.pos, amount, (state.gold[1], state.gold[2]))


def refuge(state: State, side: Side) -> Pos | None:
    """The side's castle, or the free cell nearest to it on foot that is no mountain."""
    land, castle = state.land, state.land.castles[side]
    if state.army_at(castle) is None:
        return castle
    steps = land.steps_from(castle)
    # Side 2 reads the map upside down, so that ties on a symmetrical map fall alike for both.
    flip = 1 if side == 1 else -1

    def remoteness(pos: Pos) -> tuple[int, ...]:
        dx, dy = pos[0] - castle[0], pos[1] - castle[1]
        return steps[pos], dx * dx + dy * dy, flip * pos[1], flip * pos[0]

    def nearest(cells: Iterable[Pos]) -> Pos | None:
        free = (pos for pos in cells if land.kind(pos) != "mountain" and state.army_at(pos) is None)
        return min(free, key=remoteness, default=None)

    return nearest(land.neighbours(castle)) or nearest(land.cells())


def _why_no_ransom(state: State, lineup: Lineup, beaten: Army) -> Loss | None:
    if any(state.land.kind(army.pos) == "castle" for army in lineup.armies):
        return "at_castle"
    if beaten.ransomed:
        return "ransomed_before"
    if state.gold[beaten.side] == 0:
        return "no_gold"
    if refuge(state, beaten.side) is None:
        return "no_refuge"
    return None
