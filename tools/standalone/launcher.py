"""The standalone game's main module. It does what Python's own start-up does and Panda3D's does not."""

import os
import re
import sys

_UTF8_LOCALE = "C.UTF-8"


def settle_in() -> None:
    """Libraries and data are found from the program's own path, whatever link it was started by."""
    sys.executable = os.path.realpath("/proc/self/exe")
    sys.path[:] = [os.path.dirname(sys.executable)]  # noqa: PTH120 (pathlib's imports may need the path)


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


if __name__ == "__main__":
    try:
        settle_in()
        restart_if_ascii()
        serve_multiprocessing()
        from game.cli import main
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(main())
