"""The kinds of value that definitions are made of, and their limits."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.content.definitions.icons import ICONS
from game.content.spelling import suggest_or_list
from game.content.user_text import printable, quoted

STRAIGHT, DIAGONAL = 5, 7  # the movement points of a step
MAX_STAT = 1_000_000
MAX_ID_LENGTH = 255
MAX_NAME_LENGTH = 40
MAX_DESCRIPTION_LENGTH = 240
MAX_STORY_LENGTH = 700


@dataclass(frozen=True)
class Names:
    """Marks text that names something, so that a reader can look it up. "text" is only shown."""

    noun: str


def _checked_id(text: str) -> str:
    if not text or text != printable(text, MAX_ID_LENGTH):
        raise ValueError(f"must be one short line of text, not {quoted(text)}")
    return text


def _shown_name(text: str) -> str:
    if name := printable(text, MAX_NAME_LENGTH):
        return name
    raise ValueError("must not be empty")


def _paragraphs(text: str) -> str:
    """An empty line parts them, and any other line break is a space."""
    parts = (" ".join(printable(part, len(part)).split()) for part in re.split(r"\n\s*\n", text))
    story = "\n\n".join(filter(None, parts))
    if len(story) > MAX_STORY_LENGTH:
        raise ValueError(f"must have at most {MAX_STORY_LENGTH} characters, not {len(story):,}; shorten it")
    return story


def _checked_symbol(text: str) -> str:
    if len(text) != 1 or not printable(text, 1):
        raise ValueError(f"must be one visible character, not {quoted(text)}")
    return text


def checked_icon(name: str) -> str:
    if name not in ICONS:
        raise ValueError(f"cannot be {quoted(name)}{suggest_or_list(name, ICONS)}")
    return name


Id = Annotated[str, AfterValidator(_checked_id)]
Name = Annotated[str, AfterValidator(_shown_name)]
Description = Annotated[str, AfterValidator(lambda text: printable(text, MAX_DESCRIPTION_LENGTH))]
Story = Annotated[str, AfterValidator(_paragraphs)]
Symbol = Annotated[str, AfterValidator(_checked_symbol)]
Pos = tuple[int, int]
Side = Literal[1, 2]
Stat = Annotated[int, Field(ge=0, le=MAX_STAT)]
Positive = Annotated[int, Field(ge=1, le=MAX_STAT)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Definition(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)
