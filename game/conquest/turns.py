"""How a turn ends, how the next begins, and how the game ends."""

from collections.abc import Iterator

from game.battle.events import Event
from game.conquest.events import ArmyHealed, Captured, ConquestEnded, Ending, Held, IncomePaid, TurnBegan
from game.conquest.state import State
from game.conquest.values import TURNS_TO_CAPTURE
from game.content import SIDES, Side, opponent


def is_pay_round(number: int) -> bool:
    return number % 2 == 0


def end_game(state: State, winner: Side | None, cause: Ending) -> Event:
    state.over, state.winner = True, winner
    state.fight = state.ransom = None
    return ConquestEnded(winner, cause)


def pass_turn(state: State) -> list[Event]:
    if all(_is_ruined(state, side) for side in SIDES):
        return [end_game(state, None, "ruin")]
    if state.turn == 2 and state.round >= state.level.options.max_rounds:
        return [end_game(state, None, "rounds")]
    state.fight = None
    state.turn = opponent(state.turn)
    state.round += state.turn == 1
    for army in list(state.armies.values()):
        rest = max(0, army.rest - 1) if army.side == state.turn or army.rest == 1 else army.rest
        state.change(army, moved=False, fought=False, rest=rest)
    events = [TurnBegan(state.turn, state.round), *_heal(state), *_capture(state)]
    if any(isinstance(event, Captured) and event.kind == "castle" for event in events):
        return [*events, end_game(state, state.turn, "castle")]
    return [*events, *_pay(state)]


def _is_ruined(state: State, side: Side) -> bool:
    if state.armies_of(side) or state.fields_of(side):
        return False
    return all((kind.cost or 0) > state.gold[side] for kind in state.warrior_types(side))


def _heal(state: State) -> Iterator[Event]:
    army = state.army_at(state.land.castles[state.turn])
    if army and army.side == state.turn and not army.resting and army.health < army.max_health:
        healed = tuple(warrior.with_health(warrior.max_health) for warrior in army.warriors)
        yield ArmyHealed(state.change(army, warriors=healed), army.max_health - army.health)


def _capture(state: State) -> Iterator[Event]:
    for army in filter(state.is_capturing, state.armies_of(state.turn)):
        kind, held = state.land.kind(army.pos), army.turns_held + 1
        assert kind == "field" or kind == "castle"
        if held < TURNS_TO_CAPTURE[kind]:
            yield Held(state.change(army, turns_held=held), kind, TURNS_TO_CAPTURE[kind] - held)
        elif kind == "castle":
            yield Captured(state.change(army, turns_held=held), kind, opponent(army.side))
        else:
            former_owner = state.owner(army.pos)
            state.owners[army.pos] = army.side
            yield Captured(state.change(army, turns_held=0), kind, former_owner)


def _pay(state: State) -> Iterator[Event]:
    side = state.turn
    if is_pay_round(state.round) and (income := state.income(side)):
        state.gold[side] += income
        yield IncomePaid(side, tuple(state.fields_of(side)), income, state.gold[side])
