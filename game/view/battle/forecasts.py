"""The forecast of an order, in words."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from game.battle import Unit
from game.battle.advice.forecasts import Forecast
from game.content.wording import capitalized
from game.content.words import pos_text
from game.messages import Message, Words, listing, named, say, say_count, sentences
from game.view.battle.risk_text import risk_label, risk_text
from game.view.battle.selection import Preview, Selection
from game.view.battle.stakes import Odds
from game.view.battle.traits import Traits
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.scene.faces import HealthPreview
from game.view.ui import Box, Icon, Row, Text, Widget

_MAX_FIGURES = 4
_DANGER = theme.mixed(theme.THREAT, theme.WHITE, 0.45)
_VERDICTS = {  # a sentence, and a few words for the chip
    (Odds.SURE, Odds.NEVER): (say("That wins the battle."), say("wins the battle")),
    (Odds.NEVER, Odds.SURE): (say("That loses the battle."), say("loses the battle")),
    (Odds.SURE, Odds.SURE): (say("That ends the battle in a draw."), say("draws the battle")),
    (Odds.MAYBE, Odds.NEVER): (say("That may win the battle."), say("may win the battle")),
    (Odds.NEVER, Odds.MAYBE): (say("That may lose the battle."), say("may lose the battle")),
}
_ANY_VERDICT = say("That may decide the battle either way."), say("may decide the battle")


@dataclass(frozen=True)
class Outcome:
    """One sort of thing that may happen to the user, to its friends or to its enemies."""

    party: str  # "self", "friends" or "enemies"
    forecasts: list[Forecast]

    @property
    def first(self) -> Forecast:
        return self.forecasts[0]

    @property
    def is_loss(self) -> bool:
        return self.first.sort == "damage" or self.first.least < 0

    @property
    def largest(self) -> int:
        return max(max(each.most, -each.least) for each in self.forecasts)

    @property
    def span(self) -> str:
        least = min(abs(end) for each in self.forecasts for end in (each.least, each.most))
        return str(least) if least == self.largest else f"{least}–{self.largest}"


def outcomes(unit: Unit, preview: Preview, most: int | None = None) -> list[Outcome]:
    """In the order in which they happen. Where the `most` leaves some out, it keeps the damage."""
    groups: dict[tuple[str, str, str], list[Forecast]] = {}
    for each in preview.forecasts:
        party = (
            "self" if each.target.id == unit.id else "friends" if each.target.side == unit.side else "enemies"
        )
        groups.setdefault((party, each.sort, each.subject), []).append(each)
    found = [Outcome(party, forecasts) for (party, _, _), forecasts in groups.items()]
    kept = sorted(range(len(found)), key=lambda index: found[index].first.sort != "damage")[:most]
    return [found[index] for index in sorted(kept)]


def preview_texts(selection: Selection, preview: Preview) -> list[Message]:
    """The whole forecast, and then ever shorter ones for where that does not fit."""
    health, verdict = _health_at_risk(selection.unit, preview), _verdict(preview)
    is_told = health and selection.tells_risks
    doomed = (each.target for each in preview.forecasts if each.kill_chance == 1)
    slain = {unit.name for unit in doomed if unit.side != selection.unit.side}
    tell = partial(risk_text, selection.unit, health, is_vital=preview.stakes.is_vital, slain=slain)
    risk = tell(preview.risk) if is_told else None
    end, more = verdict[0] if verdict else None, say("Press I for the rest.")
    texts = [sentences([deed_text(selection, preview), end, risk], "  ")]
    if risk and preview.risk.attackers and preview.risk.opening:
        risk = tell(replace(preview.risk, opening=None))
        texts.append(sentences([deed_text(selection, preview), end, risk], "  "))
    for count in range(min(len(outcomes(selection.unit, preview)), _MAX_FIGURES), 0, -1):
        texts.append(sentences([deed_text(selection, preview, count), end, more], "  "))
    return texts


def deed_text(selection: Selection, preview: Preview, most: int | None = None) -> Message:
    """With at `most` so many of its outcomes."""
    plan = preview.plan
    if preview.action is None:
        if plan.rest:
            return say("Walk part of the way ({cost} MP).", cost=plan.cost)
        return say("Walk ({cost} MP).", cost=plan.cost)
    found = outcomes(selection.unit, preview, most)
    told = [_outcome_text(each, before, selection) for before, each in pairwise([None, *found]) if each]
    if stray := max((each.stray_chance for each in preview.forecasts), default=0):
        told.append(say("It is {percent}% likely to hit a friend instead.", percent=round(100 * stray)))
    words = {"action": preview.action.title, "outcomes": sentences(told or [say("It would have no effect.")])}
    if plan.walk:
        return say("Walk ({cost} MP), then {action}: {outcomes}", cost=plan.cost, **words)
    return say("{action}: {outcomes}", **words)


def preview_chip(selection: Selection, preview: Preview) -> Widget | None:
    """What becomes of the others, in a few figures to stand beside the cursor."""
    told = (each for each in outcomes(selection.unit, preview, _MAX_FIGURES) if each.party != "self")
    figures = [_figure(outcome, selection.traits) for outcome in told]
    if verdict := _verdict(preview):
        figures.append(("flag", verdict[1], theme.WARNING if preview.stakes.loss else theme.GOLD))
    return _chip(figures)


def own_chip(selection: Selection, preview: Preview) -> Widget | None:
    """What becomes of the unit itself, to stand beside the tile where it ends up."""
    told = (each for each in outcomes(selection.unit, preview, _MAX_FIGURES) if each.party == "self")
    figures = [_figure(outcome, selection.traits) for outcome in told]
    health = _health_at_risk(selection.unit, preview)
    is_told = health and selection.tells_risks
    if is_told and (label := risk_label(selection.unit, health, preview.risk, preview.stakes.is_vital)):
        figures.append((*label, _DANGER))
    return _chip(figures)


def _chip(figures: list[tuple[str, Words, Color]]) -> Widget | None:
    parts = [
        Row([Icon(icon, color, 15), Text(words, theme.SMALL, color, True)], 4)
        for icon, words, color in figures
    ]
    return Box(Row(parts, 12), theme.faded(theme.BLACK, 0.86), (7, 3)) if parts else None


def health_previews(preview: Preview) -> dict[int, HealthPreview]:
    """What usually becomes of each one's health, by id, if the order bears on that of more than one."""
    changes, doomed = Counter[int](), {each.target.id for each in preview.forecasts if each.kill_chance == 1}
    for each in preview.forecasts:
        if each.sort in ("damage", "heal"):
            changes[each.target.id] += each.usual if each.sort == "heal" else -each.usual
    return (
        {key: HealthPreview(change, key in doomed) for key, change in changes.items()}
        if len(changes) > 1
        else {}
    )


def _verdict(preview: Preview) -> tuple[Message, Message] | None:
    odds = preview.stakes.win, preview.stakes.loss
    return _VERDICTS.get(odds, _ANY_VERDICT) if any(odds) else None


def _health_at_risk(unit: Unit, preview: Preview) -> int:
    """What the user usually has once its order is done; none if the battle is then over."""
    if Odds.SURE in (preview.stakes.win, preview.stakes.loss):
        return 0
    own = {each.sort: each.usual for each in preview.forecasts if each.target.id == unit.id}
    return max(0, unit.health - own.get("damage", 0) + own.get("heal", 0))


def _outcome_text(outcome: Outcome, before: Outcome | None, selection: Selection) -> Message:
    first, count = outcome.first, len({each.target.id for each in outcome.forecasts})
    is_own_loss = outcome.is_loss and outcome.party == "friends" and selection.commanded
    who = named(first.target.name) if is_own_loss else selection.whose(first.target)
    if count > 1 and outcome.party == "enemies":
        who = say_count("each of {count} enemy", "each of {count} enemies", count)
    elif count > 1:
        who = say_count("each of {count} friend", "each of {count} friends", count)
    elif outcome.party == "self" and outcome.is_loss and not first.is_answer:
        who = say("{unit} itself", unit=who)
    elif before and {each.target.id for each in before.forecasts} == {first.target.id} and not is_own_loss:
        who = say("it")
    clause = _clause(outcome, who, selection.traits)
    if count == 1 and first.sort in ("damage", "heal") and first.least != first.most:
        clause = say("{outcome}, usually {amount}", outcome=clause, amount=first.usual)
    if note := _kill_text(outcome, always=True) if first.sort == "damage" else _chance_text(outcome):
        clause = say("{outcome} ({note})", outcome=clause, note=note)
    if outcome.party == "self" and first.is_answer:
        return say("In return, {outcome}.", outcome=clause)
    if is_own_loss:
        return say("On your own side, {outcome}.", outcome=clause)
    return capitalized(say("{clause}.", clause=clause))


def _clause(outcome: Outcome, who: Message, traits: Traits) -> Message:
    first, words = outcome.first, {"who": who, "amount": outcome.span}
    match first.sort:
        case "damage":
            return say("{who} takes {amount} damage", **words)
        case "heal":
            return say("{who} regains {amount} health", **words)
        case "revive":
            return say("{who} returns with {amount} health", who=who, amount=outcome.largest)
        case "give":
            pool = traits.pool_name(first.target, first.subject, outcome.largest)
            if outcome.is_loss:
                return say("{who} loses {amount} {pool}", pool=pool, **words)
            return say("{who} regains {amount} {pool}", pool=pool, **words)
        case "gain":
            return say_count(
                "{who} gets {status} for {count} turn", "{who} gets {status} for {count} turns",
                outcome.largest, who=who, status=traits.status_name(first.subject),
            )  # fmt: skip
        case "lose":
            return say("{who} loses {status}", who=who, status=traits.status_name(first.subject))
        case "move":
            if len(outcome.forecasts) > 1:
                return say("{who} is moved", who=who)
            return say("{who} ends up on {tile}", who=who, tile=pos_text(first.tile or first.target.pos))
        case "summon":
            tile = pos_text(first.tile or first.target.pos)
            return say("{who} appears on {tile}", who=named(first.target.name), tile=tile)


def _figure(outcome: Outcome, traits: Traits) -> tuple[str, Words, Color]:
    first = outcome.first
    figure: Words = outcome.span
    match first.sort:
        case "damage":
            icon, color = "sword", theme.GOLD
            figure = listing([figure, _kill_text(outcome, always=False)])
        case "heal" | "revive":
            icon, color = "heart", theme.HEAL
        case "move":
            icon, color, figure = "boot", theme.VIOLET, listing([_landing(outcome), _chance_text(outcome)])
        case "summon":
            icon, color, figure = "star", theme.VIOLET, named(first.target.name)
        case "give":
            gauge = traits.gauge(first.target.id, first.subject, 0)
            icon, color, figure = gauge.icon, gauge.color, f"{'−' if outcome.is_loss else '+'}{figure}"
        case "gain" | "lose":
            icon, color, name = (
                traits.badge(first.subject, 0).icon,
                theme.STATUS,
                traits.status_name(first.subject),
            )
            figure = listing(
                [name if first.sort == "gain" else say("{status} ends", status=name), _chance_text(outcome)]
            )
    if outcome.party == "self" and first.is_answer:
        return icon, say("in return: {figure}", figure=figure), theme.WARNING if outcome.is_loss else color
    if outcome.is_loss and outcome.party == "self":
        return icon, say("to itself: {figure}", figure=figure), theme.WARNING
    if outcome.is_loss and outcome.party == "friends":
        return icon, say("to friends: {figure}", figure=figure), theme.WARNING
    return icon, figure, color


def _landing(outcome: Outcome) -> Message:
    if (count := len({each.target.id for each in outcome.forecasts})) > 1:
        return say("moves {count}", count=count)
    return say("to {tile}", tile=pos_text(outcome.first.tile or outcome.first.target.pos))


def _kill_text(outcome: Outcome, always: bool) -> Message | None:
    """With `always`, it also says that a blow of uncertain size cannot kill."""
    chances, first = [each.kill_chance for each in outcome.forecasts], outcome.first
    if len(chances) > 1:
        if sure := chances.count(Fraction(1)):
            return say("kills {count} for sure", count=sure)
        return say("may kill {count}", count=sum(map(bool, chances))) if any(chances) else None
    if first.kill_chance == 1:
        return say("kills")
    if first.kill_chance:
        return say("{percent}% to kill", percent=_percent(first.kill_chance))
    return say("cannot kill") if always and first.least != first.most else None


def _chance_text(outcome: Outcome) -> Message | None:
    chances = sorted({_percent(each.chance) if each.chance < 1 else 100 for each in outcome.forecasts})
    span = str(chances[0]) if len(chances) == 1 else f"{chances[0]}–{chances[-1]}"
    return say("{percent}% chance", percent=span) if chances != [100] else None


def _percent(chance: Fraction) -> int:
    """Never rounded to certainty."""
    return min(99, max(1, round(100 * chance)))
