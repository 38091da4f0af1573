"""The window's life: it opens with the player's settings, outlives a crash, and leaves nothing unsaved."""

from collections.abc import Callable
from contextlib import suppress

from game.content import Library
from game.saves.settings import load_settings
from game.view.app import App
from game.view.display import open_window
from game.view.keeper import Keeper
from game.view.screens.crash import crash_dialog, report_crash

_MOST_CRASHES = 3  # in case it is the menu itself that fails


def run_window(library: Library, begin: Callable[[App], None], tell: Callable[[str], object]) -> list[str]:
    """Shows what `begin` does until the window closes. Raises DisplayError.

    Returns the reports of its crashes. `tell` takes what there is no window left to show.
    """
    settings, note = load_settings()
    app = App(open_window(settings.window_size), library, settings)
    try:
        return _run_through_crashes(app, begin, [note, app.keeper.store.recover()])
    finally:
        app.keeper.rescue(tell)
        app.keeper.put_away()


def _run_through_crashes(app: App, begin: Callable[[App], None], notes: list[str | None]) -> list[str]:
    crashes: list[str] = []
    while app.running and len(crashes) < _MOST_CRASHES:
        try:
            if crashes:
                app.show_menu()
                app.open_dialog(crash_dialog(app, crashes[-1]))
            else:
                begin(app)
                for note in filter(None, notes):
                    app.notices.show(note, is_error=True, topic=note)
            app.run()
        except Exception as error:
            crashes.append(_after_crash(app.keeper, error))
    return crashes


def _after_crash(keeper: Keeper, error: Exception) -> str:
    rescues: list[str] = []
    with suppress(Exception):  # the autosave of the turn before is there in any case
        keeper.rescue(rescues.append)
    autosave = None if rescues else keeper.autosave_path
    with suppress(Exception):
        keeper.put_away()
    return "\n".join([report_crash(error, autosave), *rescues])
