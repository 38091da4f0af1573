"""How the AI plays the map."""

from game.battle.events import Event
from game.conquest.odds import Oracle
from game.conquest.referee import Referee
from game.conquest.refusals import hire_refusal, order_refusal
from game.conquest.values import opponent


class General:
    def __init__(self, referee: Referee, oracle: Oracle) -> None:
        self.referee, self.state, self.oracle = referee, referee.state, oracle

    def decide(self) -> list[Event]:
        state, side, land = self.state, self.state.turn, self.state.land
        for kind in reversed(state.warrior_types(side)):
            if not hire_refusal(state, side, kind):
                return self.referee.hire(kind.id)
        for army in state.armies_of(side):
            for enemy in state.armies_of(opponent(side)):
                if not order_refusal(state, army, enemy.pos) and self.oracle.odds(army, enemy).win > 0.6:
                    return self.referee.order(army.pos, enemy.pos)
            near = land.steps_from(army.pos)
            goals = [pos for pos in (*land.fields, *land.castles.values()) if state.owner(pos) != side]
            steps = land.steps_from(min(goals, key=lambda pos: near.get(pos, 9999)))
            for pos in land.neighbours(army.pos):
                is_closer = steps.get(pos, 9999) < steps.get(army.pos, 0)
                if is_closer and not state.army_at(pos) and not order_refusal(state, army, pos):
                    return self.referee.order(army.pos, pos)
        return self.referee.end_turn()
