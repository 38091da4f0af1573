"""What is written down when the game itself fails."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.content import user_folder
from game.saves.disk import write_file
from game.version import VERSION

LOGS_KEPT = 20


def write_crash_log(error: BaseException) -> Path:
    """Returns the log's path. Raises SaveError if it cannot be written."""
    now = datetime.now().astimezone()
    heading = [
        f"Tilefront {VERSION}",
        f"Python {platform.python_version()} on {platform.platform()}",
        now.isoformat(" ", "seconds"),
    ]
    text = "\n".join(heading) + "\n\n" + "".join(traceback.format_exception(error))
    path = user_folder() / "logs" / f"crash-{now:%Y-%m-%d-%H%M%S-%f}.log"
    write_file(path, text.encode(errors="backslashreplace"))
    with suppress(OSError):
        for old in sorted(set(path.parent.glob("crash-*.log")) - {path}, reverse=True)[LOGS_KEPT - 1 :]:
            old.unlink()
    return path
