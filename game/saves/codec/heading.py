"""A save's header: its format, and what the list of saves shows of it."""

import re
from datetime import datetime, timezone
from typing import Any

from game.saves.codec.shapes import COUNT, FLAG, NAME, STAT, Choice, Shape, Table, Text

Document = dict[str, Any]

FORMAT = 2
MAX_SAVE_BYTES = 64 * 2**20
MAX_SAVE_NAME_LENGTH = 60


class Date(Shape):
    wanted = 'a time such as "2030-01-31T12:00:00.000000Z"'
    _PATTERN = "%Y-%m-%dT%H:%M:%S.%fZ"

    def fits(self, value: object) -> bool:
        try:
            # Outside these years some systems cannot give the local time.
            return isinstance(value, str) and 1971 <= self._parsed(value).year < 3000
        except ValueError:
            return False

    def read(self, value: object) -> datetime:
        return self._parsed(super().read(value))

    def write(self, value: datetime) -> str:
        return value.astimezone(timezone.utc).strftime(self._PATTERN)

    def _parsed(self, text: str) -> datetime:
        if not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z", text):
            raise ValueError(text)
        return datetime.fromisoformat(text[:-1]).replace(tzinfo=timezone.utc)


DATE = Date()
ABOUT = Table(
    name=Text(MAX_SAVE_NAME_LENGTH),
    level=NAME,
    mode=Choice("battle", "conquest"),
    round=STAT,
    over=FLAG,
    date=DATE,
    bytes=COUNT,
)
