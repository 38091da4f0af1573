"""How a command ends: a message and an exit code, never a traceback."""

import errno
import sys
from collections.abc import Callable

from game.cli.interrupts import INTERRUPTED
from game.cli.terminal import discard, tell
from game.content import ContentError, OptionError

SUCCESS, FAILURE, BAD_USAGE = 0, 1, 2
PIPE_CLOSED = 141  # what a shell reports for a program that SIGPIPE ended


class CommandError(Exception):
    """The command cannot do its work. The text is a whole message for the user."""


class UsageError(Exception):
    """The command was asked for something that makes no sense."""


def exit_code_of(command: Callable[[], None]) -> int:
    try:
        code = _run(command)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        discard(sys.stdout)
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        place = f"{error.filename}: " if error.filename else ""
        tell(f"tilefront: {place}{error.strerror or error}")
        return FAILURE
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        tell(f"tilefront: internal error: {error!r}. Run it with PYTHONDEVMODE=1 to see where.")
        return FAILURE
    return code


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _run(command: Callable[[], None]) -> int:
    try:
        command()
    except SystemExit as request:
        return request.code if isinstance(request.code, int) else SUCCESS
    except (UsageError, OptionError) as error:
        tell(error)
        return BAD_USAGE
    except (CommandError, ContentError) as error:
        tell(error)
        return FAILURE
    return SUCCESS
