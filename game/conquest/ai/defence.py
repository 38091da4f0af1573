"""Which of the AI's armies must see to its castle."""

from game.conquest.ai.outlook import REACH, Outlook
from game.conquest.values import TURNS_TO_CAPTURE, Army

# An enemy farther from the castle than this is not yet taken to be coming for it.
ALARM_STEPS = 5


def is_alarmed(outlook: Outlook) -> bool:
    return outlook.raider is not None and outlook.steps_home(outlook.raider) <= ALARM_STEPS


def choose_guards(outlook: Outlook) -> list[Army]:
    """Those that must make for the castle now, or stay in it, to be there when the enemy comes."""
    raider, state = outlook.raider, outlook.state
    if raider is None or not is_alarmed(outlook):
        return []
    lead = outlook.steps_home(raider)
    gold = state.gold[outlook.side] + state.income(outlook.side) * int((lead - 1) // 2)

    def holds(garrison: Army | None) -> bool:
        return garrison is not None and outlook.chance(raider, garrison) < 0.3

    if state.army_at(outlook.home) is None and holds(outlook.garrison(outlook.side, gold)):
        return []
    # An enemy on the castle can still be beaten off in the turns that it needs to capture it.
    in_time = lead + TURNS_TO_CAPTURE["castle"] + 1 - raider.turns_held * (lead == 0)
    free = (army for army in outlook.armies if army.pos != outlook.enemy_castle)
    guards = sorted((army for army in free if outlook.steps_home(army) <= in_time), key=outlook.steps_home)
    if lead > 0 and guards and holds(outlook.reinforced(guards[0], gold)):
        del guards[1:]
    return [army for army in guards if lead <= max(REACH, outlook.steps_home(army) + 1)]
