"""The top of the view: which screen leads to which."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from direct.showbase.ShowBase import ShowBase

from game.content import ContentError, Level, Library, Side
from game.content.levels.solutions import closest
from game.content.sources import Source, source_of
from game.messages import Message, quoted_fault, say, sentences
from game.saves.settings import Settings
from game.saves.slots import Origin
from game.view.dialogs.elsewhere import offer_elsewhere
from game.view.routes import Routes
from game.view.screens.level_cards import LevelEntry
from game.view.screens.levels import LevelsScreen
from game.view.screens.menu import MenuScreen
from game.view.screens.muster import MusterScreen
from game.view.screens.options import LevelOptions
from game.view.shell import Shell
from game.view.ui import Action

# So that the menu opens soon, nothing that it needs imports the engine or the games' screens: those are
# imported where a game begins. import-linter cannot tell, but tests/view/test_start_up.py can.
if TYPE_CHECKING:
    from game.battle import Game
    from game.battle.bots import Bot
    from game.editor.document import Document
    from game.puzzles.generator import Puzzle
    from game.view.editing import Editing
    from game.view.puzzles.cache import PuzzleCache, PuzzleId


class App(Shell):
    def __init__(self, base: ShowBase, library: Library, settings: Settings) -> None:
        super().__init__(base, library, settings)
        self.routes = Routes(
            menu=self.show_menu,
            mods=self._show_mods,
            puzzles=self._show_puzzles,
            new_level=self.offer_new_level,
            edit=self._edit_level,
            campaign=self.show_campaign,
            after_mission=self._after_mission,
            watch_solution=self._watch_solution,
            begin=self.begin,
            play=self.play,
            restart=self.restart,
            watch=self._look_back,
            load=self.load,
            watch_save=partial(self.load, replay=True),
            quit=self.quit,
        )
        self._source: Source | None = None  # of the game on show
        self._editing: Editing | None = None

    def show_menu(self, reread: bool = True) -> None:
        if not self._leave_game(partial(self.show_menu, reread)):
            return
        if reread:
            with suppress(ContentError):  # a mod's folder has gone; the levels that need it will say so
                self.services.reread()
        self.show(MenuScreen(self.services, self.routes, self._show_levels))

    def show_campaign(self, campaign_id: str, played: str | None = None, has_won: bool = False) -> None:
        from game.view.campaign.screen import CampaignScreen

        campaigns = self.services.assets.library.campaigns
        campaign = next((each for each in campaigns if each.id == campaign_id and each.missions), None)
        if campaign is None:
            self.show_menu()
        elif self._leave_game(partial(self.show_campaign, campaign_id, played, has_won)):
            self.show(screen := CampaignScreen(self.services, self.routes, campaign))
            screen.go_on_from(played, has_won)

    def offer_new_level(self) -> None:
        from game.view.dialogs.new_level import new_level_dialog

        if not isinstance(self.screen, MenuScreen):
            self.show_menu(reread=False)
        self.services.dialogs.open(new_level_dialog(self.edit, self.services.dialogs.close))

    def edit(self, opener: "Callable[[Library], Document]") -> None:
        from game.view.editing import Editing

        try:
            document = opener(self.services.assets.library)
        except ContentError as error:
            self.services.notices.show(quoted_fault(error), is_error=True)
            return
        if self._leave_game(partial(self.edit, opener)):
            self._editing = Editing(self.services, self.routes, self.show, document)
            self._editing.show_editor()
            self._editing.offer_rescued(self.edit)

    def close_editor(self) -> None:
        """With no question. What is unsaved stays among the drafts."""
        editing, self._editing = self._editing, None
        if editing:
            editing.bench.close()

    def begin(self, level: Level, source: Source | None) -> None:
        from game.opening import start

        self.play(start(level, self.services.assets.library.mission_seed(level)), source)

    def play(
        self,
        game: "Game",
        source: Source | None = None,
        origin: Origin | None = None,
        bots: "Mapping[Side, Bot] | None" = None,
    ) -> None:
        """With no `bots` it keeps those of the game before, as when a person takes over in its replay."""
        if self._leave_game(partial(self.play, game, source, origin, bots)):
            if bots is not None:
                self.services.bots = bots
            self._show_game(game, source, is_replay=False)
            self.services.keeper.follow(game, origin)

    def restart(self, game: "Game", source: Source, reason: Message | None = None) -> None:
        """Plays `game` in the place of the running one, which can be had back."""
        self.services.notices.clear()
        note = self.services.keeper.follow_restart(game)
        self._show_game(game, source, is_replay=False)
        if reason or note:
            self.services.notices.show(sentences([reason, note], "\n"), topic="restart")

    def watch(self, game: "Game", source: Source | None = None) -> None:
        """Replays a copy of the game from its start."""
        if self._leave_game(partial(self.watch, game, source)):
            copy = game.as_played()
            copy.seek(0)
            self._show_game(copy, source, is_replay=True)

    def load(self, path: Path, replay: bool = False) -> None:
        from game.saves.files import load

        self.services.keeper.unsaved()  # the file may be the running game's own
        origin = Origin.of(path)
        try:
            game = load(path)
        except ContentError as error:
            self.services.notices.show(quoted_fault(error), is_error=True)
            return
        if replay:
            self.watch(game)
        else:
            self.play(game, origin=origin, bots={})

    def quit(self) -> None:
        if self._leave_game(self.quit):
            self.running = False

    def _edit_level(self, level_id: str) -> None:
        from game.editor.document import Document

        self.edit(lambda library: Document.open(library, library.level_file(level_id)))

    def _after_mission(self, game: "Game") -> None:
        library = self.services.assets.library
        mission = library.lasting_id(game.level.id)
        campaign = library.campaign_of(mission)
        self.show_campaign(campaign.id if campaign else "", mission, has_won=game.winner == 1)

    def _watch_solution(self, level_id: str, opponent: str) -> None:
        from game.solutions.replays import Stale, recalled

        library, running = self.services.assets.library, self.services.keeper.game
        try:
            solution = closest(library.solutions(level_id), opponent)
            shown = recalled(library.level(level_id), solution) if solution else None
        except (Stale, ContentError):
            shown = None
        if shown is None:
            text = say("The level or its units have changed, and its solution no longer wins.")
            self.services.notices.show(text, is_error=True)
        elif running and self._source:
            self._replay(
                shown, source_of(shown.level), partial(self._show_game, running, self._source, False)
            )
        else:
            self._replay(shown, source_of(shown.level), partial(self.show, self.screen))

    def _look_back(self, game: "Game", source: Source) -> None:
        self._replay(game, source, back=partial(self._show_game, game, source, is_replay=False))

    def _replay(self, game: "Game", source: Source, back: Action) -> None:
        """Of a copy. The running game is kept meanwhile."""
        from game.view.games import screen_for

        copy = game.as_played()
        copy.seek(0)
        self.show(screen_for(self.services, replace(self.routes, back_to_game=back), copy, source, True))

    def _show_mods(self) -> None:
        from game.view.screens.mods import ModsScreen  # which the menu need not wait for

        self.show(ModsScreen(self.services.assets, self.services.notices, back=self.show_menu))

    @cached_property
    def _puzzle_cache(self) -> "PuzzleCache":
        from game.view.puzzles.cache import PuzzleCache

        return PuzzleCache()

    def _show_puzzles(self, wanted: "PuzzleId | None" = None) -> None:
        from game.view.puzzles.offer import PuzzlesScreen

        services = self.services
        if wanted and (puzzle := self._puzzle_cache.get(wanted)):
            self._play_puzzle(wanted, puzzle)
        else:
            self.show(
                PuzzlesScreen(
                    self._puzzle_cache,
                    services.progress,
                    services.refresh,
                    self._play_puzzle,
                    self.show_menu,
                    wanted,
                )
            )

    def _play_puzzle(self, puzzle_id: "PuzzleId", puzzle: "Puzzle") -> None:
        """The keeper does not follow it, so it leaves no autosave."""
        from game.view.puzzles.screen import PuzzleScreen

        self.show(
            PuzzleScreen(
                self.services, self.routes, self._puzzle_cache, puzzle_id, puzzle, self._show_puzzles
            )
        )

    def _show_levels(self, shelf: str, entries: list[LevelEntry]) -> None:
        back = partial(self.show, self.screen)
        self.show(LevelsScreen(self.services, self.routes, shelf, entries, self._muster, back))

    def _muster(self, level: Level, options: LevelOptions) -> None:
        back = partial(self.show, self.screen)
        self.show(MusterScreen(self.services.assets.library, level, options, back))

    def _leave_game(self, try_again: Action) -> bool:
        """False if that would lose the game or a draft: the player is then asked first."""
        if self._editing:
            self._editing.leave(partial(self._leave_editor, try_again))
            return False
        if unsaved := self.services.keeper.unsaved():
            offer_elsewhere(self.services, *unsaved, then=try_again)
            return False
        self.services.notices.clear()
        self.services.keeper.put_away()
        return True

    def _leave_editor(self, then: Action) -> None:
        self.close_editor()
        then()

    def _show_game(self, game: "Game", source: Source | None, is_replay: bool) -> None:
        from game.view.games import screen_for

        self._source = source or source_of(game.level)
        self.show(screen_for(self.services, self.routes, game, self._source, is_replay))
