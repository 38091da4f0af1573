"""Asks the desktop to show a folder."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


def open_folder(folder: Path) -> None:
    """Makes it first, if need be. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
        quiet = subprocess.DEVNULL
        opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        Thread(target=opener.wait, daemon=True).start()
