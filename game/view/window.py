"""The window's life: it opens with the player's settings, outlives a crash, and leaves nothing unsaved."""

from collections.abc import Callable
from contextlib import suppress

from game.content import Library
from game.messages import Message, sentences
from game.saves.settings import load_settings
from game.view.app import App
from game.view.dialogs.crash import crash_dialog, report_crash
from game.view.display import open_window
from game.view.keeper import Keeper

_MAX_CRASHES = 3  # in case it is the menu itself that fails


def run_window(
    library: Library, begin: Callable[[App], None], tell: Callable[[str], object], language: str | None = None
) -> list[str]:
    """Shows what `begin` does until the window closes. Raises DisplayError.

    Returns the reports of its crashes. `tell` takes what there is no window left to show.
    """
    settings, note = load_settings()
    app = App(open_window(settings.window_size), library, settings)
    app.services.speak(language or settings.language)
    keeper = app.services.keeper
    try:
        return [str(crash) for crash in _run_through_crashes(app, begin, [note, keeper.store.recover()])]
    finally:
        app.close_editor()
        keeper.rescue(lambda outcome: tell(str(outcome)))
        keeper.put_away()
        app.services.progress.flush()


def _run_through_crashes(
    app: App, begin: Callable[[App], None], notes: list[Message | None]
) -> list[Message]:
    crashes: list[Message] = []
    keeper, dialogs = app.services.keeper, app.services.dialogs
    while app.running and len(crashes) < _MAX_CRASHES:
        try:
            if crashes:
                app.close_editor()
                app.show_menu()
                dialogs.open(crash_dialog(crashes[-1], dialogs.close))
            else:
                begin(app)
                for note in filter(None, notes):
                    app.services.notices.show(note, is_error=True, topic=note)
            app.run()
        except Exception as error:
            crashes.append(_after_crash(keeper, error))
    return crashes


def _after_crash(keeper: Keeper, error: Exception) -> Message:
    rescues: list[Message] = []
    with suppress(Exception):  # the autosave of the turn before is there in any case
        keeper.rescue(rescues.append)
    autosave = None if rescues else keeper.autosave_path
    with suppress(Exception):
        keeper.put_away()
    return sentences([report_crash(error, autosave), *rescues], "\n")
