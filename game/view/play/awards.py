"""The stars that a game earns: noted as soon as it is won, and shown with its result."""

from game.battle import Game
from game.content import Library
from game.messages import Message, say
from game.saves.progress import ProgressFile
from game.solutions.stars import Award, award_for
from game.view.paint import theme
from game.view.stars import losses_task, rounds_task, star
from game.view.ui import CENTER, Column, Row, Text, Widget, spring


def note_award(game: Game, library: Library, progress: ProgressFile) -> Award | Message | None:
    """Noting the same game twice changes nothing."""
    award = award_for(game, library)
    if isinstance(award, Award):
        figures = award.level, award.opponent, award.stars, award.rounds, award.losses
        progress.update(lambda kept: kept.add_win(*figures))
    return award


def award_panel(award: Award | Message | None) -> Widget | None:
    if not isinstance(award, Award):
        return Text(award, theme.SMALL, theme.MUTED, lines=2) if award else None
    tasks = [(say("Win"), True)]
    if par := award.par:
        tasks += [
            (rounds_task(par), award.rounds <= par.rounds),
            (losses_task(par), award.losses <= par.losses),
        ]
    return Row([_task(*task) for task in tasks])


def _task(words: Message, is_done: bool) -> Widget:
    label = Text(words, theme.SMALL, theme.TEXT if is_done else theme.MUTED, align=CENTER, lines=2)
    return Column([Row([spring(), star(is_done, 40), spring()], 0), label], 2, grow=1)
