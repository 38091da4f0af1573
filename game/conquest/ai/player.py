"""Has the AI take one decision after another, through the same referee as a person."""

from game.battle.events import Event
from game.battle.game import Thinking
from game.conquest.ai.general import General
from game.conquest.ai.haggling import haggle
from game.conquest.odds import Oracle
from game.conquest.referee import Referee


def play_until_handover(referee: Referee, oracle: Oracle, player: str) -> Thinking:
    state = referee.state
    side, phase = state.side, state.phase
    events: list[Event] = []
    while not state.over and (state.side, state.phase) == (side, phase):
        if phase == "battle":
            events += yield from referee.play_warrior(player)
        elif state.ransom:
            events += haggle(referee, state.ransom)
        else:
            events += General(referee, oracle).decide()
        yield
    return events
