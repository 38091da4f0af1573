"""Edits a TOML text by whole lines, where tomlkit would part a comment from what stands under it."""

from collections.abc import Iterable
from itertools import zip_longest

from game.content.faults import Report
from game.content.files.text_files import plain_text, unfenced
from game.content.forms.toml_files import parse_toml
from game.content.spelling import recognize
from game.editor.reading import KEYS

_ORDER = (*KEYS[:4], "mode", "split", *KEYS[4:], "legend", "terrain", "map")


def with_key_line(text: str, key: str, value: str) -> str:
    """Above the first key that a new file would have after it, which is the map at the latest."""
    later = _ORDER[_ORDER.index(key) + 1 :]
    starts = parse_toml(text, Report(None)).lines
    number = min(line for path, line in starts.items() if len(path) == 1 and recognize(str(path[0]), later))
    lines = text.split("\n")
    # The comments at the very top are the file's, and not those of its first key.
    lines.insert(_top_of(lines, number - 1) or number - 1, f"{key} = {value}")
    return "\n".join(lines)


def with_comments_above_map(text: str, comments: Iterable[str]) -> str:
    starts, lines = parse_toml(text, Report(None)).lines, text.split("\n")
    number = min(line for path, line in starts.items() if len(path) == 1 and recognize(str(path[0]), ["map"]))
    lines[number - 1 : number - 1] = map(_as_comment, comments)
    return "\n".join(lines)


def without_tables(text: str, name: str, indexes: Iterable[int]) -> str:
    """Of a [[list]]. Each takes the comments right above it along, and leaves the next one's."""
    starts, lines, gone = parse_toml(text, Report(None)).lines, text.split("\n"), set[int]()
    for index in indexes:
        header = starts[name, index]
        later = [line for path, line in starts.items() if line > header and path[:2] != (name, index)]
        end = min(later) - 1 if later else len(lines)
        while not lines[end - 1].strip() or _is_comment(lines[end - 1]):
            end -= 1
        start = _top_of(lines, header - 1)
        gone.update(range(start - (start > 0 and not lines[start - 1].strip()), end))
    return "\n".join(line for number, line in enumerate(lines) if number not in gone)


def strict(text: str) -> str:
    """The TOML that the game reads in it. What stood outside a code fence becomes comments."""
    text = plain_text(text, Report(None))
    if not text.lstrip().startswith(("```", "~~~")):
        return text
    pairs = zip_longest(text.split("\n"), unfenced(text, Report(None)).split("\n"), fillvalue="")
    return "\n".join(inner or (line.strip() and _as_comment(line)) for line, inner in pairs)


def _top_of(lines: list[str], index: int) -> int:
    while index and _is_comment(lines[index - 1]):
        index -= 1
    return index


def _is_comment(line: str) -> bool:
    """The last line of a map may begin with a wall."""
    return line.lstrip().startswith("#") and "'''" not in line and '"""' not in line


def _as_comment(line: str) -> str:
    return line.strip() if line.lstrip().startswith("#") else f"# {line.strip()}"
