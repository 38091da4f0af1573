"""Stars, pars and best results, wherever they are shown."""

from collections.abc import Mapping

from game.content.solutions import OPPONENTS, Par
from game.messages import Message, say, say_count
from game.saves.progress import MOST_STARS, Best
from game.view.option_names import PLAYER_NAMES
from game.view.paint import theme
from game.view.ui import Column, Icon, Row, Text, Widget, explained


def star(is_earned: bool, span: float) -> Widget:
    """One that is not earned is smaller as well as darker."""
    color, share = (theme.GOLD, 1) if is_earned else (theme.DISABLED, 0.6)
    return Icon("star", color, span * share, width=span, height=span)


def star_row(earned: int, span: float = 15, most: int = MOST_STARS) -> Widget:
    return Row([star(number < earned, span) for number in range(most)], 1)


def rounds_text(rounds: int) -> Message:
    return say_count("{count} round", "{count} rounds", rounds)


def losses_text(losses: int) -> Message:
    return say_count("{count} loss", "{count} losses", losses) if losses else say("no losses")


def rounds_task(par: Par) -> Message:
    return say_count("Win within {count} round", "Win within {count} rounds", par.rounds)


def losses_task(par: Par) -> Message:
    if not par.losses:
        return say("Lose no unit")
    return say_count("Lose at most {count} unit", "Lose at most {count} units", par.losses)


def par_line(par: Par) -> Widget:
    words = say("Par: {rounds}, {losses}", rounds=rounds_text(par.rounds), losses=losses_text(par.losses))
    tip = say("A win earns one star, a win within par rounds another, and one within par losses the third.")
    return explained(Text(words, theme.SMALL, theme.MUTED), "par", tip)


def best_lines(bests: Mapping[str, Best], most: int = MOST_STARS) -> Widget | None:
    """Against each AI that has been beaten."""
    lines = []
    for name in (name for name in OPPONENTS if name in bests):
        best = bests[name]
        words = say(
            "Best on {difficulty}: {rounds}, {losses}",
            difficulty=PLAYER_NAMES[name], rounds=rounds_text(best.rounds), losses=losses_text(best.losses),
        )  # fmt: skip
        lines.append(
            Row([star_row(best.stars, most=max(most, best.stars)), Text(words, theme.SMALL, grow=1)])
        )
    return Column(lines, 1) if lines else None
