"""Stars, pars and best results, wherever they are shown."""

from collections.abc import Mapping

from game.content.levels.solutions import OPPONENTS, Par
from game.messages import Message, say, say_count
from game.saves.progress import MAX_STARS, Best
from game.view.option_names import PLAYER_NAMES
from game.view.paint import theme
from game.view.ui import Column, Icon, Row, Text, Widget, explained


def star(is_earned: bool, span: float) -> Widget:
    """One that is not earned is smaller as well as darker."""
    color, share = (theme.GOLD, 1) if is_earned else (theme.DISABLED, 0.6)
    return Icon("star", color, span * share, width=span, height=span)


def star_row(earned: int, span: float = 15, most: int = MAX_STARS) -> Widget:
    return Row([star(number < earned, span) for number in range(most)], 1)


def _figures(rounds: int, losses: int) -> Message:
    lost = say_count("{count} loss", "{count} losses", losses) if losses else say("no losses")
    return say_count("{count} round, {losses}", "{count} rounds, {losses}", rounds, losses=lost)


def rounds_task(par: Par) -> Message:
    return say_count("Win within {count} round", "Win within {count} rounds", par.rounds)


def losses_task(par: Par) -> Message:
    if not par.losses:
        return say("Lose no unit")
    return say_count("Lose at most {count} unit", "Lose at most {count} units", par.losses)


def par_line(par: Par) -> Widget:
    words = say("Three stars: at most {figures}", figures=_figures(*par))
    tip = say(
        "A win earns one star, a win within these rounds another, and one within these losses the third."
    )
    return explained(Text(words, theme.SMALL, theme.MUTED), "par", tip)


def best_lines(bests: Mapping[str, Best], most: int = MAX_STARS) -> Widget | None:
    """Against each AI that has been beaten."""
    lines = []
    for name in (name for name in OPPONENTS if name in bests):
        best = bests[name]
        figures = _figures(best.rounds, best.losses)
        words = say("Best on {difficulty}: {figures}", difficulty=PLAYER_NAMES[name], figures=figures)
        lines.append(
            Row([star_row(best.stars, most=max(most, best.stars)), Text(words, theme.SMALL, grow=1)])
        )
    return Column(lines, 1) if lines else None
