"""Checks a font file before Panda3D loads it: a font with no family name would end the process."""

import struct
from pathlib import Path

from panda3d.core import DynamicTextFont, load_prc_file_data

from game.content import ContentError, Fault
from game.content.files.tree import on_disk
from game.view.paint.fonts import panda_path

MAX_FONT_BYTES = 64 * 2**20
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")
_FAMILY = 1  # the id of that name
_READABLE = {(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (3, 0), (3, 1), (3, 10)}  # platform, encoding
_DAMAGED = "it is damaged, or is not a TrueType or OpenType font"

# Panda3D would print what the warning says.
load_prc_file_data("mod fonts", "notify-level-pnmtext fatal\nnotify-level-text fatal")


def read_font(path: Path) -> DynamicTextFont:
    """Raises ContentError."""
    try:
        if on_disk(path).stat().st_size > MAX_FONT_BYTES:
            raise _unusable(path, f"it is larger than the limit of {MAX_FONT_BYTES // 2**20} MB")
        if not _has_family_name(on_disk(path).read_bytes()):
            raise _unusable(path, "it has no family name; export it again with its name table")
    except OSError as error:
        raise _unusable(path, f"it cannot be read: {error.strerror}") from None
    except (struct.error, ValueError):
        raise _unusable(path, _DAMAGED) from None
    font = DynamicTextFont(panda_path(on_disk(path)))
    if not font.is_valid():
        raise _unusable(path, _DAMAGED)
    return font


def _unusable(path: Path, reason: str) -> ContentError:
    return ContentError(Fault(path, None, f"this font is not used: {reason}", is_warning=True))


def _has_family_name(data: bytes) -> bool:
    table = _tables(data).get(b"name")
    if not table:
        return False
    version, count, strings = struct.unpack_from(">3H", table)
    records_end = 6 + 12 * count
    if version == 1:  # then a list of languages follows
        records_end += 2 + 4 * struct.unpack_from(">H", table, records_end)[0]
    return any(
        name == _FAMILY
        and (platform, encoding) in _READABLE
        and (version != 1 or language < 0x8000)
        and records_end <= strings + offset < strings + offset + length <= len(table)
        for platform, encoding, language, name, length, offset in struct.iter_unpack(
            ">6H", table[6:][: 12 * count]
        )
    )


def _tables(data: bytes) -> dict[bytes, memoryview]:
    """Those of the file's first font. Raises ValueError or struct.error."""
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    signature, count = struct.unpack_from(">4sH", data, start)
    tables, whole = {}, memoryview(data)
    for index in range(count):
        tag, _, offset, length = struct.unpack_from(">4s3I", data, start + 12 + 16 * index)
        if offset + length > len(data) or tag in tables:
            raise ValueError
        tables[tag] = whole[offset : offset + length]
    if signature not in _SIGNATURES or b"head" not in tables:
        raise ValueError
    return tables
