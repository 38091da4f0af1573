"""Where a screen can lead. The app says what lies there, so no screen knows another."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import Level
from game.content.sources import Source
from game.messages import Message
from game.view.ui import Action

if TYPE_CHECKING:
    from game.battle import Game


@dataclass(frozen=True)
class Routes:
    menu: Action
    mods: Action
    puzzles: Action
    new_level: Action
    edit: Callable[[str], object]  # the level with this id
    campaign: Callable[[str], object]  # by its id
    after_mission: Callable[["Game"], object]  # to the campaign of its level
    watch_solution: Callable[[str, str], object]  # of the level with this id, against this opponent
    begin: Callable[[Level, Source], object]
    play: Callable[["Game", Source], object]
    # In the place of the running game, which can be had back. The text is a reason to show.
    restart: Callable[["Game", Source, Message | None], object]
    watch: Callable[["Game", Source], object]
    load: Callable[[Path], object]
    watch_save: Callable[[Path], object]
    quit: Action
    back_to_game: Action | None = None  # from a replay, to the game that is still open or the briefing
    back_to_editor: Action | None = None  # from a playtest
