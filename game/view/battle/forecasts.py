"""The forecast of an order, in words."""

from collections import Counter

from game.battle import Unit
from game.battle.adviser import Forecast, Risk
from game.view.battle.selection import Preview
from game.view.paint import theme
from game.view.ui import Box, Icon, Row, Text, Widget

_KINDS_NAMED = 3


def preview_text(unit: Unit, preview: Preview) -> str:
    deed = deed_text(preview)
    return f"{deed[0].upper()}{deed[1:]}  {_risk_text(unit, preview.risk)}"


def deed_text(preview: Preview) -> str:
    plan, deeds = preview.plan, []
    if plan.walk:
        deeds.append(f"walk {'part of the way ' if plan.rest else ''}({plan.cost} MP)")
    if len(preview.forecasts) > 1:
        kills = sum(forecast.kill_chance == 1 for forecast in preview.forecasts)
        sure = f", killing {kills} for sure" if kills else ""
        deeds.append(f"smite all {len(preview.forecasts)} enemies for {_span(preview.forecasts[0])}{sure}")
    elif preview.forecasts:
        forecast = preview.forecasts[0]
        outcome = f"{'by' if plan.action == 'heal' else 'for'} {_span(forecast)}"
        usual = f", usually {forecast.usual}" if forecast.least != forecast.most else ""
        kill = (
            f" ({_kill_text(forecast)})" if forecast.kill_chance or (usual and plan.action != "heal") else ""
        )
        strays = round(100 * forecast.stray_chance)
        stray = f", but {strays}% to hit a friend instead" if strays else ""
        deeds.append(f"{plan.action} {forecast.target.name} {outcome}{usual}{kill}{stray}")
    elif plan.action:
        deeds.append(plan.action)
    return f"{' and '.join(deeds)}."


def preview_chip(unit: Unit, preview: Preview) -> Widget | None:
    """The same in a few figures, to stand beside the cursor."""
    parts: list[Widget] = []
    for forecast in preview.forecasts[:1]:
        heals = preview.plan.action == "heal"
        color = theme.HEAL if heals else theme.GOLD
        kill = f", {_kill_text(forecast)}" if forecast.kill_chance else ""
        parts += [
            Icon("heart" if heals else "sword", color, 15),
            Text(_span(forecast) + kill, theme.SMALL, color, True),
        ]
    if preview.risk.attackers:
        color = theme.mixed(theme.THREAT, theme.WHITE, 0.45)
        icon = "skull" if preview.risk.damage >= unit.health else "crosshair"
        parts += [
            *([Widget(width=4)] if parts else []),
            Icon(icon, color, 15),
            Text(f"may take {preview.risk.damage}{' and die' * (icon == 'skull')}", theme.SMALL, color, True),
        ]
    return Box(Row(parts, 4), theme.faded(theme.BLACK, 0.86), (7, 3)) if parts else None


def _span(forecast: Forecast) -> str:
    return str(forecast.most) if forecast.least == forecast.most else f"{forecast.least}–{forecast.most}"


def _kill_text(forecast: Forecast) -> str:
    if forecast.kill_chance in (0, 1):
        return "kills" if forecast.kill_chance else "cannot kill"
    return f"{min(99, max(1, round(100 * forecast.kill_chance)))}% to kill"


def _risk_text(unit: Unit, risk: Risk) -> str:
    if not risk.attackers:
        return "No enemy can reach it there."
    kinds = Counter(attacker.name for attacker in risk.attackers).most_common()
    names = [name if count == 1 else f"{name} ×{count}" for name, count in kinds[:_KINDS_NAMED]]
    others = sum(count for _, count in kinds[_KINDS_NAMED:])
    who = ", ".join(names) + (f" and {others} more" if others else "")
    verdict = ": enough to kill it" if risk.damage >= unit.health else ""
    return f"The enemy's {who} could then take {risk.damage} of its {unit.health} health{verdict}."
