"""A bot is anyone's function from a game to an order."""

import hashlib
import reprlib
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.battle.orders import Order, Resign, read_order
from game.battle.values import IllegalOrder
from game.content import Side, printable
from game.messages import Message, say

Bot = Callable[[Any], Order]
_PACKAGE = Path(__file__).parents[1]
_LONGEST_TEXT = 300


class BotError(IllegalOrder):
    """A bot gave no legal order, or could not be loaded. The text names it."""


def name_of(bot: Bot) -> str:
    return printable(getattr(bot, "__name__", type(bot).__name__), _LONGEST_TEXT)


def seed_for_bot(*moment: int) -> int:
    """A seed that repeats at the same moment of the same game, and reveals nothing of its dice."""
    return int.from_bytes(hashlib.sha256(repr(moment).encode()).digest()[:6], "big")


def ask(bot: Bot, copy: object, side: Side) -> Order:
    """The bot's next order. Raises BotError, with the bot's own exception as its cause."""
    try:
        answer: object = bot(copy)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        raise BotError(say("The bot {bot} raised {error}", bot=name_of(bot), error=told(error))) from error
    if not (isinstance(answer, Order) and _reads_back(answer)):
        raise BotError(
            say(
                "The bot {bot} returned {value}, which is no order from legal_orders or parse_order.",
                bot=name_of(bot),
                value=printable(reprlib.repr(answer), _LONGEST_TEXT),
            )
        )
    if isinstance(answer, Resign) and answer.side != side:
        raise refused(bot, answer, say("A bot can resign only for its own side."))
    return answer


def _reads_back(order: Order) -> bool:
    """A bot can build an order with any junk in its fields."""
    try:
        return read_order(str(order), [type(order)]) == order
    except Exception:
        return False


def refused(bot: Bot, order: Order, reason: Message) -> BotError:
    return BotError(
        say(
            'The bot {bot} gave the illegal order "{order}". {reason}',
            bot=name_of(bot), order=printable(str(order), _LONGEST_TEXT), reason=reason,
        )
    )  # fmt: skip


def told(error: BaseException) -> str:
    """The error in one line, with the last place in code that is not the game's."""
    text = printable(f"{type(error).__name__}: {error}".removesuffix(": "), _LONGEST_TEXT)
    frames = traceback.extract_tb(error.__traceback__)
    files = (frame for frame in reversed(frames) if Path(frame.filename).is_absolute())
    place = next((frame for frame in files if _PACKAGE not in Path(frame.filename).parents), None)
    return f"{text} ({printable(Path(place.filename).name, _LONGEST_TEXT)}:{place.lineno})" if place else text
