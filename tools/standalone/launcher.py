"""The standalone game's main module. It does what Python's own start-up does and Panda3D's does not."""

import io
import os
import re
import sys
from collections.abc import Callable
from importlib.machinery import ExtensionFileLoader, ModuleSpec

_UTF8_LOCALE = "C.UTF-8"
_LONGEST_BOX = 3000  # letters; a taller box would have its button off the screen
_ERROR_SIGN = 0x10


class LibraryFinder:
    """Finds compiled modules in lib. On Windows, build_apps would look beside the program."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = os.path.join(sys.path[0], f"{name}.pyd")
        return (
            ModuleSpec(name, ExtensionFileLoader(name, file), origin=file) if os.path.isfile(file) else None
        )


def settle_in() -> None:
    """Libraries and data are found from the program's own path, whatever link it was started by."""
    if sys.platform == "win32":
        sys.path[:] = [os.path.join(os.path.dirname(os.path.realpath(sys.executable)), "lib")]
        sys.meta_path.insert(0, LibraryFinder())
    else:
        sys.executable = os.path.realpath("/proc/self/exe")
        sys.path[:] = [os.path.dirname(sys.executable)]


def restart_if_ascii() -> None:
    """With a missing or uninstalled locale, no file with another letter in its path could be drawn."""
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != _UTF8_LOCALE:
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": _UTF8_LOCALE})


def serve_multiprocessing() -> None:
    """Workers and their resource tracker are this program started again; for them it never returns."""
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    if tracker := re.search(
        r"-c from multiprocessing\.resource_tracker .*main\((\d+)\)$", " ".join(sys.argv)
    ):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(tracker[1]))
        sys.exit()


def run_game() -> int:
    from game.cli import main

    return main()


def with_no_console(run: Callable[[], int]) -> int:
    """Tilefront.exe has nowhere to print, so a failure, or a command's answer, is shown in a box."""
    sys.stdout, sys.stderr = answer, errors = io.StringIO(), io.StringIO()
    code = run()
    text = errors.getvalue() if code else answer.getvalue()
    if text and sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text[-_LONGEST_BOX:], "Tilefront", _ERROR_SIGN if code else 0)
    return code


if __name__ == "__main__":
    try:
        settle_in()
        restart_if_ascii()
        serve_multiprocessing()
        sys.exit(run_game() if sys.stderr else with_no_console(run_game))
    except KeyboardInterrupt:
        sys.exit(130)
