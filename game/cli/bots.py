"""Bots that --players names, as path/to/bot.py:function. Nothing else in the game runs a file as code."""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from game.battle.bots import Bot, BotError, told
from game.battle.orders import Order
from game.cli.exits import CommandError, UsageError
from game.content import SIDES, Fault, Side, printable, suggest
from game.content.files.folders import expanded
from game.content.spelling import recognize
from game.content.user_text import quoted


class BotFile:
    """Each process that calls it runs the file once. What the bot prints goes to standard error."""

    def __init__(self, name: str, folder: Path) -> None:
        self.__name__ = name
        self._folder = folder
        self._function: Bot | None = None

    def __call__(self, game: object) -> Order:
        with redirect_stdout(sys.stderr):
            return (self._function or self.load())(game)

    def __reduce__(self) -> tuple[object, ...]:
        return BotFile, (self.__name__, self._folder)

    def load(self) -> Bot:
        """Raises BotError."""
        path, _, name = self.__name__.rpartition(":")
        members = vars(_run(Path(path), self._folder / expanded(path)))
        if not callable(members.get(name)):
            known = [key for key, value in members.items() if callable(value)]
            raise _fault(Path(path), f"there is no function {quoted(name)}{suggest(name, known)}")
        function: Bot = members[name]
        self._function = function
        return function


def take_bots(settings: Mapping[str, str]) -> tuple[dict[str, str], dict[Side, Bot]]:
    """The settings with an AI in each bot's seat, and the bots, which have been seen to load."""
    rest, bots = dict(settings), dict[Side, Bot]()
    for key in (key for key in settings if recognize(key, ["players"])):
        seats = [seat.strip() for seat in settings[key].split(",")]
        bots = {side: _bot(seat) for side, seat in zip(SIDES, seats, strict=False) if _is_bot(seat)}
        if bots and len(seats) != len(SIDES):
            raise UsageError(f"--players takes two, as in bot.py:function,hard, not {quoted(settings[key])}")
        if bots:
            rest[key] = ",".join("normal" if _is_bot(seat) else seat for seat in seats)
    return rest, bots


def _is_bot(seat: str) -> bool:
    return ":" in seat or seat.lower().endswith(".py")


def _bot(seat: str) -> BotFile:
    path, _, name = seat.rpartition(":")
    if not (path and name.isidentifier()):
        raise UsageError(f"a bot is a file and a function, as in bot.py:choose, not {quoted(seat)}")
    bot = BotFile(seat, Path.cwd())
    try:
        bot.load()
    except BotError as error:
        raise CommandError(error) from None
    return bot


def _run(shown: Path, path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise _fault(shown, f"this bot cannot be read: {error.strerror}") from None
    module = ModuleType(f"tilefront_bot_{len(sys.modules)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # where dataclasses and pickle look for it
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        place = Path(error.filename) if error.filename and error.filename != str(path) else shown
        raise _fault(place, f"not valid Python: {printable(error.msg, 300)}", error.lineno) from None
    except (Exception, SystemExit) as error:
        raise _fault(shown, f"this bot raised {told(error)}") from None
    return module


def _fault(path: Path, message: str, line: int | None = None) -> BotError:
    return BotError(str(Fault(path, line, message)))
