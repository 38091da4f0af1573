"""Watches a game for a side that does nothing for three rounds."""

from game.conquest.events import FightBegan, Hired, Marched, Merged, TurnBegan

ROUNDS = 3
GUARDED = 4  # steps from the castle


class IdleWatch:
    """A turn is idle if the side does not hire, attack, merge or capture, and none of its armies
    steps onto a cell that it has not stood on in the last three turns. So pacing to and fro is idle too.

    A side with no army is excused, and so is one that guards: it has an army within four steps of its castle,
    and so has the enemy.
    """

    def __init__(self):
        self.lapses = []  # (side, round) whenever a third idle turn running ends
        self._streaks = {1: 0, 2: 0}
        self._trails = {}
        self._is_busy = False

    def see(self, state, events):
        """The events of one call, and the state after it."""
        for event in events:
            if isinstance(event, Hired | FightBegan | Merged):
                self._is_busy = True
            elif isinstance(event, Marched):
                self._is_busy |= event.army.pos not in self._trails.get(event.army.id, ())
            elif isinstance(event, TurnBegan):
                self._end_turn(state, 3 - event.side)

    def _end_turn(self, state, side):
        armies = state.armies_of(side)
        for army in armies:
            self._trails[army.id] = [*self._trails.get(army.id, ()), army.pos][-ROUNDS:]
        steps = state.land.steps_from(state.land.castles[side])
        guards = {army.side for army in state.armies.values() if steps[army.pos] <= GUARDED} == {1, 2}
        is_idle = armies and not (self._is_busy or guards or any(map(state.is_capturing, armies)))
        self._streaks[side] = self._streaks[side] + 1 if is_idle else 0
        self._is_busy = False
        if self._streaks[side] == ROUNDS:
            self.lapses.append((side, state.round))
