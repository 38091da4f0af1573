"""The window's life: it opens with the player's settings, outlives a crash, and leaves nothing unsaved."""

from collections.abc import Callable
from contextlib import suppress

from game.content import Library
from game.saves.settings import load_settings
from game.view.app import App
from game.view.dialogs.crash import crash_dialog, report_crash
from game.view.display import open_window
from game.view.keeper import Keeper

_MOST_CRASHES = 3  # in case it is the menu itself that fails


def run_window(library: Library, begin: Callable[[App], None], tell: Callable[[str], object]) -> list[str]:
    """Shows what `begin` does until the window closes. Raises DisplayError.

    Returns the reports of its crashes. `tell` takes what there is no window left to show.
    """
    settings, note = load_settings()
    app = App(open_window(settings.window_size), library, settings)
    keeper = app.services.keeper
    try:
        return _run_through_crashes(app, begin, [note, keeper.store.recover()])
    finally:
        keeper.rescue(tell)
        keeper.put_away()


def _run_through_crashes(app: App, begin: Callable[[App], None], notes: list[str | None]) -> list[str]:
    crashes: list[str] = []
    keeper, dialogs = app.services.keeper, app.services.dialogs
    while app.running and len(crashes) < _MOST_CRASHES:
        try:
            if crashes:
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


def _after_crash(keeper: Keeper, error: Exception) -> str:
    rescues: list[str] = []
    with suppress(Exception):  # the autosave of the turn before is there in any case
        keeper.rescue(rescues.append)
    autosave = None if rescues else keeper.autosave_path
    with suppress(Exception):
        keeper.put_away()
    return "\n".join([report_crash(error, autosave), *rescues])
