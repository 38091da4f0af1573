"""What a finished game earns."""

from contextlib import suppress
from typing import NamedTuple

from game.battle import Game
from game.content import ContentError, Library
from game.content.levels.solutions import OPPONENTS, Par, fingerprint, par_against
from game.content.sources import source_of
from game.messages import Message, say
from game.solutions.replays import losses_of, steps_by_side


class Award(NamedTuple):
    level: str  # its lasting id
    opponent: str
    rounds: int
    losses: int
    par: Par | None  # with none, a win earns one star

    @property
    def stars(self) -> int:
        return 1 + (self.rounds <= self.par.rounds) + (self.losses <= self.par.losses) if self.par else 1


def award_for(game: Game, library: Library) -> Award | Message | None:
    """For a person's win as side 1 against an AI, on an installed level. A message says why it is none."""
    first, opponent = game.level.options.players
    level_id = library.lasting_id(game.level.id)
    if game.winner != 1 or first != "human" or opponent not in OPPONENTS or level_id is None:
        return None
    if any(step.orders and step.by_ai != (side == 2) for side, step in steps_by_side(game)):
        return say("This game earns no stars, as you did not command one side from first to last.")
    with suppress(ContentError):
        if fingerprint(source_of(game.level)(library)) == fingerprint(game.level):
            par = par_against(library.solutions(level_id), opponent)
            return Award(level_id, opponent, game.round, losses_of(game), par)
    return say("This game earns no stars, as its rules or its units differ from the level's own.")
