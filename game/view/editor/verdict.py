"""The panel that tells whether the level is any good."""

import re

from game.balance.contenders import WAITING
from game.balance.rating import CONTENDERS, WINNING_SHARE
from game.editor.verdicts import Findings, Score
from game.messages import Message, quoted_fault, say, say_count
from game.view.option_names import PLAYER_NAMES
from game.view.paint import theme
from game.view.sides import SideNames
from game.view.ui import RIGHT, Bar, Box, Column, Row, Text, Widget

_FLAWS_SHOWN = 3


def verdict_panel(findings: Findings | None, shows_heat: bool, sides: SideNames) -> Widget:
    parts = (
        [Text(say("It is being checked."), color=theme.MUTED)]
        if findings is None
        else _parts(findings, shows_heat, sides)
    )
    return Box(Column([Text(say("The verdict"), bold=True), *parts], 6), theme.SUNKEN, (12, 10), grow=1)


def _parts(findings: Findings, shows_heat: bool, sides: SideNames) -> list[Widget | None]:
    flaws = sorted(findings.flaws, key=lambda flaw: flaw.is_warning)
    shown = flaws[: 1 if findings.opponent else _FLAWS_SHOWN]
    parts: list[Widget | None] = [
        Text(
            _flaw(flaw.message, sides),
            theme.SMALL,
            theme.GOLD if flaw.is_warning else theme.WARNING,
            lines=4,
        )
        for flaw in shown
    ]
    if more := len(flaws) - len(shown):
        parts.append(
            Text(say_count("And {count} more fault.", "And {count} more faults.", more), theme.SMALL)
        )
    if not findings.opponent:
        return [*parts, Text(say("It is rated once it can be played."), theme.SMALL, theme.MUTED, lines=2)]
    heading = say(
        "Wins as {side} against {opponent}:", side=sides[1], opponent=PLAYER_NAMES[findings.opponent]
    )
    return [
        *parts,
        Text(_sentence(findings), 14, lines=4),
        None
        if findings.is_done
        else Text(say("So far. More games are being played."), theme.SMALL, theme.MUTED),
        Text(heading, theme.SMALL, theme.MUTED) if findings.scores else None,
        *(_score(name, findings.scores[name]) for name in CONTENDERS if name in findings.scores),
        Text(say("Orange is where blows land, and dots where units die."), theme.SMALL, theme.MUTED, lines=2)
        if shows_heat
        else None,
    ]


def _flaw(message: str, sides: SideNames) -> Message:
    """The palette knows the sides only by name."""
    text = re.sub(r"\bside ([12])\b", lambda side: f"{side[0]} ({sides[int(side[1])]})", message)
    return quoted_fault(text[:1].upper() + text[1:])


def _sentence(findings: Findings) -> Message:
    verdict = findings.verdict
    if verdict and verdict.difficulty is None and findings.has_verdict:
        return say("Hard or worse: neither the easy nor the normal AI wins as side 1.")
    return verdict.sentence if verdict else say("It is too early to tell.")


def _score(name: str, score: Score) -> Widget:
    share = score.wins / score.games
    color = theme.MUTED if share < WINNING_SHARE else theme.WARNING if name == WAITING else theme.HEAL
    label = say("Waiting") if name == WAITING else PLAYER_NAMES[name]
    figure = say("{wins} of {games}", wins=score.wins, games=score.games)
    return Row(
        [
            Text(label, theme.SMALL, width=84),
            Bar(share, color, theme.RAISED, height=8, grow=1),
            Text(figure, theme.SMALL, align=RIGHT, width=64),
        ]
    )
