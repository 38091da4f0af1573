"""The dialogs that every game has: its menu, its help and its result."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from game.battle import Game
from game.battle.events import BattleEnded
from game.conquest.events import ConquestEnded
from game.content import ContentError, Level, Side, opponent
from game.content.sources import Source, named_source
from game.content.words import SIDE_NAMES, counted
from game.opening import start
from game.view.paint import theme
from game.view.screens.help import help_dialog
from game.view.screens.questions import ask
from game.view.screens.saves import load_dialog, save_dialog
from game.view.screens.settings import settings_dialog
from game.view.ui import Action, Dialog, Text, Widget, button, main_button

if TYPE_CHECKING:
    from game.view.app import App
    from game.view.play.screen import PlayScreen


def confirm_end_turn(app: "App", could_attack: Sequence[str], end: Action) -> None:
    if not (could_attack and app.settings.ask_before_ending_turn):
        end()
        return

    def never_ask() -> None:
        app.settings.ask_before_ending_turn = False
        app.close_dialog()
        end()

    who = could_attack[0] if len(could_attack) == 1 else counted(len(could_attack), "unit")
    stop_asking = button("End it, and never ask again", never_ask)
    ask(app, "End the turn?", f"{who} could still attack.", "End Turn", end, stop_asking)
    app.dialogs[-1].is_aside = True


def game_menu(screen: "PlayScreen[Any]") -> Dialog:
    app, game = screen.app, screen.game

    def resign(side: Side) -> None:
        app.close_dialog()
        text = f"{SIDE_NAMES[side]} gives up, and {SIDE_NAMES[opponent(side)]} wins."
        ask(app, "Resign?", text, "Resign", lambda: screen.played(game.resign(side)))

    def body() -> list[Widget | None]:
        humans = screen.seats.humans
        side = game.side if game.side in humans or not humans else humans[0]
        earlier = app.keeper.earlier
        saving = (
            "The autosave has failed." if app.keeper.is_failing else "The game is saved after every turn."
        )
        no_resigning = "The game is over." if game.over else None if humans else "You command neither side."
        return [
            main_button("Resume", app.close_dialog, key="escape"),
            button("Save", lambda: app.open_dialog(save_dialog(app, game)), key="control-s"),
            button("Saved games", lambda: app.open_dialog(load_dialog(app))),
            None if screen.is_replay else _replay_button(screen),
            button("Controls and legend", lambda: show_help(screen), key="f1"),
            button("Settings", lambda: app.open_dialog(settings_dialog(app))),
            button("Start again", lambda: _play_again(screen)),
            button("Back to before the restart", partial(app.restart, earlier, screen.source))
            if earlier
            else None,
            button("Resign", lambda: resign(side), refusal=no_resigning),
            button("Main menu", app.show_menu),
            button("Quit", app.quit),
            Text(f"{saving} Seed {game.seed}.", theme.SMALL, theme.MUTED),
        ]

    return Dialog(game.level.name, body)


def show_help(screen: "PlayScreen[Any]") -> None:
    screen.app.open_dialog(help_dialog(screen.app, screen.legend, screen.game.level.mode))


def result_dialog(screen: "PlayScreen[Any]") -> Dialog:
    app, game, humans = screen.app, screen.game, screen.seats.humans
    if game.winner is None:
        title = "Draw"
    elif len(humans) == 1:
        title = "Victory" if game.winner in humans else "Defeat"
    else:
        title = f"{SIDE_NAMES[game.winner]} wins"
    following = _next_level(screen) if humans == [game.winner] else None
    outcome = f"{_cause_of_end(game)}, after {counted(game.round, 'round')}."
    again = partial(_play_again, screen)

    def body() -> list[Widget | None]:
        return [
            Text(outcome, lines=3),
            main_button(f"Next: {following[0].name}", partial(app.begin, *following), name="Next")
            if following
            else None,
            button("Play again", again) if following else main_button("Play again", again),
            _replay_button(screen),
            button("Menu", app.show_menu),
            button("Look at the board", app.close_dialog, key="escape"),
        ]

    dialog = Dialog(title, body)
    dialog.color = theme.PALETTE[game.winner].text if game.winner else theme.TEXT
    return dialog


def _replay_button(screen: "PlayScreen[Any]") -> Widget:
    return button("Watch the replay", lambda: screen.app.watch(screen.game, screen.source))


def _play_again(screen: "PlayScreen[Any]") -> None:
    screen.app.restart(start(screen.game.level), screen.source)


def _cause_of_end(game: Game) -> str:
    """The closing event, where that gives more than the winner's name."""
    last = next(
        (each for each in reversed(game.events) if isinstance(each, BattleEnded | ConquestEnded)), None
    )
    if game.winner and last == BattleEnded(game.winner):
        return f"{SIDE_NAMES[opponent(game.winner)]} has lost its last unit"
    if game.winner and last == ConquestEnded(game.winner, "castle"):
        return f"{SIDE_NAMES[opponent(game.winner)]}'s castle has fallen"
    return str(last or "It is over")


def _next_level(screen: "PlayScreen[Any]") -> tuple[Level, Source] | None:
    """The one after this in its mod, if it is played in the same way."""
    library, level = screen.app.library, screen.game.level
    following = library.level_after(level.id)
    with suppress(ContentError):
        if (
            following
            and (found := library.level(following)).mode == level.mode
            and "human" in found.options.players
        ):
            return found, named_source(following, {})
    return None
