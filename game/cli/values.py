"""Reads the values of arguments."""

import re
from argparse import ArgumentTypeError
from os.path import lexists
from pathlib import Path

from game.content.files.folders import expanded
from game.content.mods.mod_list import mods_folder

SMALLEST_PICTURE, LARGEST_PICTURE = 64, 4096


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f'must be a whole number, not "{text}"') from None


def count(text: str) -> int:
    number = whole_number(text)
    if not 1 <= number <= 1_000_000_000:
        raise ArgumentTypeError(f"must be from 1 to 1,000,000,000, not {text}")
    return number


def setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise ArgumentTypeError(f'must be KEY=VALUE, as in turn_order=alternate, not "{text}"')
    return key.strip(), value


def level_name(text: str) -> str:
    """An id, or a path. The shells of Windows leave a "~" as it is."""
    return str(expanded(text)) if text.startswith("~") else text


def mod_path(text: str) -> Path:
    """A bare name that is nothing in this folder may be that of an installed mod."""
    path = expanded(text)
    installed = [mods_folder() / text, mods_folder() / f"{text}.zip"] if text and path.name == text else []
    return next(filter(lexists, [path, *installed]), path)


def size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×х]\s*([0-9]{1,9})\s*", text, re.IGNORECASE)
    if not sides:
        raise ArgumentTypeError(f'must be WIDTHxHEIGHT, as in 640x480, not "{text}"')
    return int(sides[1]), int(sides[2])


def picture_size(text: str) -> tuple[int, int]:
    sides = size(text)
    if min(sides) < SMALLEST_PICTURE or max(sides) > LARGEST_PICTURE:
        raise ArgumentTypeError(f"each side must be {SMALLEST_PICTURE} to {LARGEST_PICTURE} pixels")
    return sides
