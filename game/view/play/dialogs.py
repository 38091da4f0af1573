"""The dialogs that every game has: its menu, its help and its result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.battle import Battle, Game
from game.battle.advice.adviser import Adviser
from game.battle.events import BattleEnded
from game.conquest.events import ConquestEnded
from game.content import ContentError, Level, Library, Side, opponent
from game.content.sources import Source, named_source
from game.content.wording import side_goals_text
from game.messages import Message, Words, named, say, say_count, sentences
from game.opening import start
from game.saves.settings import Settings
from game.view.dialogs.help import help_dialog
from game.view.dialogs.questions import ask
from game.view.dialogs.saves import load_dialog, save_dialog
from game.view.dialogs.settings import settings_dialog
from game.view.paint import theme
from game.view.play.awards import award_panel, note_award
from game.view.play.seats import Seats
from game.view.play.tally import tally_table
from game.view.routes import Routes
from game.view.services import Services
from game.view.sides import SideNames, side_names
from game.view.ui import Action, Dialog, DialogStack, Text, Widget, button, grid, main_button


def confirm_end_turn(
    dialogs: DialogStack, settings: Settings, could_attack: Sequence[Words], end: Action
) -> None:
    """`could_attack` has the names of the units."""
    warning = None
    if len(could_attack) == 1:
        warning = say("{unit} could still attack.", unit=could_attack[0])
    elif count := len(could_attack):
        warning = say_count("{count} unit could still attack.", "{count} units could still attack.", count)
    end_turn_despite(warning, dialogs, settings, end)


def end_turn_despite(warning: Message | None, dialogs: DialogStack, settings: Settings, end: Action) -> None:
    if not (warning and settings.ask_before_ending_turn):
        end()
        return

    def never_ask() -> None:
        settings.ask_before_ending_turn = False
        dialogs.close()
        end()

    stop_asking = button(say("End it, and never ask again"), never_ask, name="never ask")
    ask(dialogs, say("End the turn?"), warning, say("End Turn"), end, stop_asking, is_aside=True)


class GameDialogs:
    def __init__(
        self,
        services: Services,
        routes: Routes,
        game: Game,
        source: Source,
        seats: Seats,
        legend: Callable[[], Widget],
        resign: Callable[[Side], object],
    ) -> None:
        self._services = services
        self._dialogs = services.dialogs
        self._routes = routes
        self._game = game
        self._sides = side_names(game.level)
        self._source = source
        self._seats = seats
        self._legend = legend
        self._resign = resign

    def open_menu(self) -> None:
        self._dialogs.open(Dialog(named(self._game.level.name), self._menu, name="menu"))

    def open_help(self) -> None:
        self._dialogs.open(help_dialog(self._legend, self._game.level.mode, self._dialogs.close))

    def open_save(self) -> None:
        self._dialogs.open(save_dialog(self._services, self._game))

    def open_bot_fault(self, fault: Message, take_command: Action) -> None:
        """The seats are paused."""
        seats, side = self._seats, self._game.side

        def go_on(action: Action) -> None:
            self._dialogs.close()
            action()

        def body() -> list[Widget | None]:
            return [
                Text(fault, color=theme.WARNING, lines=8),
                Text(say("The game stands as it did before the bot's turn."), lines=2),
                main_button(
                    say("Read its file again, and retry"), partial(go_on, seats.toggle_pause), name="retry"
                ),
                button(
                    say("Take command of {side}", side=self._sides[side]),
                    partial(go_on, take_command),
                    name="take command",
                ),
                button(
                    say("Let the normal AI stand in"),
                    partial(go_on, partial(seats.replace_bot, side)),
                    name="stand in",
                ),
                button(say("Look at the board"), self._dialogs.close, name="look at the board", key="escape"),
            ]

        self._dialogs.open(Dialog(say("The bot has failed"), body, 480, name="bot fault"))

    def open_result(self) -> None:
        game, humans = self._game, self._seats.humans
        outcome, met = _outcome(game, self._sides), _goals_met(game, self._sides)
        closing = game.level.closing.split("\n\n") if game.winner == 1 and 1 in humans else []
        story = [Text(named(paragraph), lines=12) for paragraph in closing if paragraph]
        earned = award_panel(note_award(game, self._services.assets.library, self._services.progress))
        first, *others = self._ways_on()
        parts = [
            *story,
            Text(outcome, theme.SMALL, theme.MUTED, lines=3) if story else Text(outcome, lines=3),
            Text(met, color=theme.GOLD, lines=6) if met and not story else None,
            earned,
            tally_table(game),
            first,
            grid([replace(each, grow=1) for each in others], 2),
        ]
        dialog = Dialog(
            _result_title(game.winner, humans, self._sides),
            lambda: parts,
            560 if story else 460,
            name="result",
        )
        dialog.color = theme.PALETTE[game.winner].text if game.winner else theme.TEXT
        self._dialogs.open(dialog)

    def _ways_on(self) -> list[Widget]:
        """From a game that is over, the likeliest first."""
        game, routes = self._game, self._routes
        has_won, onward = self._seats.humans == [game.winner], None
        if has_won and self._is_mission:
            onward = main_button(say("Continue"), partial(routes.after_mission, game), name="continue")
        elif has_won and (following := _next_level(self._services.assets.library, game.level)):
            label = say("Next: {level}", level=named(following[0].name))
            onward = main_button(label, partial(routes.begin, *following), name="Next")
        ways = [
            onward,
            (button if onward else main_button)(say("Play again"), self._play_again, name="play again"),
            None if has_won else self._solution_button(),
            self._replay_button(),
            self._campaign_button() if self._is_mission and not has_won else None,
            self._editor_button() or button(say("Menu"), routes.menu, name="menu"),
            button(say("Look at the board"), self._dialogs.close, name="look at the board", key="escape"),
        ]
        return [way for way in ways if way]

    @property
    def _is_mission(self) -> bool:
        library = self._services.assets.library
        return library.campaign_of(library.lasting_id(self._game.level.id)) is not None

    def _editor_button(self) -> Widget | None:
        back = self._routes.back_to_editor
        return button(say("Back to the editor"), back, name="back to the editor", key="p") if back else None

    def _campaign_button(self) -> Widget:
        return button(
            say("Back to the campaign"), partial(self._routes.after_mission, self._game), name="campaign"
        )

    def _solution_button(self) -> Widget | None:
        library, level = self._services.assets.library, self._game.level
        level_id = library.lasting_id(level.id)
        if self._seats.is_replay or not (level_id and library.solutions(level_id)):
            return None
        watch = partial(self._routes.watch_solution, level_id, level.options.players[1])
        return button(say("Watch a solution"), watch, name="watch a solution")

    def _menu(self) -> list[Widget | None]:
        services, dialogs, routes = self._services, self._dialogs, self._routes
        game, humans = self._game, self._seats.humans
        side = game.side if game.side in humans or not humans else humans[0]
        earlier = services.keeper.earlier
        saving = (
            say("The autosave has failed.")
            if services.keeper.is_failing
            else say("A playtest is not autosaved.")
            if routes.back_to_editor
            else say("The game is saved after every turn.")
        )
        no_resigning = (
            say("The game is over.") if game.over else None if humans else say("You command neither side.")
        )
        return [
            main_button(say("Resume"), dialogs.close, name="resume", key="escape"),
            button(say("Save"), self.open_save, name="save", key="control-s"),
            button(
                say("Saved games"), lambda: dialogs.open(load_dialog(services, routes)), name="saved games"
            ),
            None if self._seats.is_replay else self._replay_button(),
            self._solution_button(),
            button(say("Controls and legend"), self.open_help, name="controls and legend", key="f1"),
            button(say("Settings"), lambda: dialogs.open(settings_dialog(services)), name="settings"),
            button(say("Start again"), self._ask_to_start_again, name="start again"),
            button(
                say("Back to before the restart"),
                partial(routes.restart, earlier, self._source, None),
                name="back to before the restart",
            )
            if earlier
            else None,
            button(say("Resign"), partial(self._ask_to_resign, side), name="resign", refusal=no_resigning),
            self._campaign_button() if self._is_mission else None,
            self._editor_button() or button(say("Main menu"), routes.menu, name="main menu"),
            button(say("Quit"), routes.quit, name="quit"),
            Text(sentences([saving, say("Seed {seed}.", seed=game.seed)]), theme.SMALL, theme.MUTED),
        ]

    def _ask_to_resign(self, side: Side) -> None:
        self._dialogs.close()
        text = say("The victory would go to {side}.", side=self._sides[opponent(side)])
        ask(self._dialogs, say("Resign?"), text, say("Resign"), partial(self._resign, side))

    def _ask_to_start_again(self) -> None:
        game = self._game
        if game.over or self._seats.is_replay or not game.history.position:
            self._play_again()
            return
        self._dialogs.close()
        text = say("You would leave this game in round {round}, and begin the level anew.", round=game.round)
        ask(self._dialogs, say("Start again?"), text, say("Start again"), self._play_again)

    def _replay_button(self) -> Widget:
        return button(
            say("Watch the replay"),
            partial(self._routes.watch, self._game, self._source),
            name="watch the replay",
        )

    def _play_again(self) -> None:
        level = self._game.level
        self._routes.restart(
            start(level, self._services.assets.library.mission_seed(level)), self._source, None
        )


def _result_title(winner: Side | None, humans: Sequence[Side], sides: SideNames) -> Message:
    if winner is None:
        return say("Draw")
    if len(humans) == 1:
        return say("Victory") if winner in humans else say("Defeat")
    return say("Victory for {side}", side=sides[winner])


def _outcome(game: Game, sides: SideNames) -> Message:
    return say_count(
        "{ending}, after {count} round.", "{ending}, after {count} rounds.", game.round,
        ending=_cause_of_end(game, sides),
    )  # fmt: skip


def _cause_of_end(game: Game, sides: SideNames) -> Message:
    """The closing event, where that gives more than the winner's name."""
    last = next(
        (each for each in reversed(game.events) if isinstance(each, BattleEnded | ConquestEnded)), None
    )
    if game.winner and last == BattleEnded(game.winner):
        return say("{side} lost every unit", side=sides[opponent(game.winner)])
    if game.winner and last == ConquestEnded(game.winner, "castle"):
        return say("{side}'s castle has fallen", side=sides[opponent(game.winner)])
    return last.message(sides) if last else say("It is over")


def _goals_met(game: Game, sides: SideNames) -> Message | None:
    """The one that ended the battle; in a draw, the other side's too."""
    last = next((each for each in reversed(game.events) if isinstance(each, BattleEnded)), None)
    if not (isinstance(game, Battle) and last and last.cause == "goal"):
        return None
    met = [game.level.goals[last.goal]]
    if game.winner is None:
        theirs = (each for each in Adviser(game).goals() if each.goal.side != met[0].side)
        met += [each.goal for each in theirs if 0 < each.needed <= each.done][:1]
    return sentences((side_goals_text(sides[goal.side], [goal], game.level) for goal in met), "\n")


def _next_level(library: Library, level: Level) -> tuple[Level, Source] | None:
    """The one after this in its mod, if it is played in the same way."""
    following = library.level_after(level.id)
    with suppress(ContentError):
        if (
            following
            and (found := library.level(following)).mode == level.mode
            and "human" in found.options.players
        ):
            return found, named_source(following, {})
    return None
