"""Reads one .po file. A broken entry is left out with a warning, and spoils no other."""

import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import polib

from game.content import ContentError, printable
from game.content.faults import Report
from game.content.files.text_files import read_text
from game.content.user_text import quoted

Key = tuple[str | None, str]  # a context and a text
Rule = Callable[[int], int]  # from a count to the number of its form
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)")
_ENTRY = re.compile(r"(?:[^\n]*\S[^\n]*(?:\n|\Z))+")
_MAX_ENTRIES = 20_000
_LONGEST = 4_000


@dataclass
class PoFile:
    report: Report
    name: str = ""  # of its language, in that language
    forms: int = 2
    rule: Rule | None = None
    texts: dict[Key, tuple[str, ...]] = field(default_factory=dict)  # a plural has several
    lines: dict[Key, int] = field(default_factory=dict)  # of all its entries, the empty ones too


def read_po(path: Path, like: PoFile | None = None) -> PoFile:
    """With no plural rule of its own, it has that of the file that it is `like`."""
    file = PoFile(Report(path), forms=like.forms if like else 2, rule=like.rule if like else None)
    with suppress(ContentError):
        text = read_text(path, file.report)
        if text.count("\nmsgid") > _MAX_ENTRIES:
            raise file.report.fatal(None, f"a catalogue may have at most {_MAX_ENTRIES:,} entries")
        for first_line, part in _parts(text, file.report):
            _take_header(file, part.metadata, first_line)
            for entry in part:
                if not entry.obsolete:
                    _take(file, entry, first_line + max(entry.linenum or 1, 1) - 1)
    return file


def placeholders(*texts: str) -> set[str]:
    return {found for text in texts for found in _BRACES.findall(text)}


def _parts(text: str, report: Report) -> Iterator[tuple[int, polib.POFile]]:
    """The whole; or if that is no catalogue, each of its entries that is one."""
    try:
        yield 1, _parsed(text)
    except (OSError, ValueError, IndexError):
        line, done = 1, 0
        for match in _ENTRY.finditer(text):
            line, done = line + text.count("\n", done, match.start()), match.start()
            try:
                yield line, _parsed(match[0])
            except (OSError, ValueError, IndexError) as error:
                offset = int(place[1]) - 1 if (place := re.search(r"line (\d+)", str(error))) else 0
                cure = 'each line is a keyword and text in "straight quotes", with \\" for a quote inside it'
                report.warn(line + offset, f"this entry cannot be read; {cure}")


def _parsed(text: str) -> polib.POFile:
    """polib would take one line for the path of a file."""
    return polib.pofile(f"{text}\n\n#\n", encoding="utf-8")


def _take_header(file: PoFile, header: dict[str, str], line: int) -> None:
    file.name = printable(header.get("X-Language-Name", file.name), 24)
    written = header.get("Plural-Forms", "")
    if not written or "INTEGER" in written:  # as a template has it
        return
    try:
        if not (match := _PLURAL_FORMS.match(written.strip())):
            raise ValueError
        # It takes nothing but numbers, n and arithmetic.
        rule, forms = gettext.c2py(match[2].strip()), int(match[1])
        if not all(0 <= rule(count) < forms for count in range(200)):
            raise ValueError
        file.rule, file.forms = rule, forms
    except (ValueError, ArithmeticError, SyntaxError):
        file.report.warn(line, 'Plural-Forms cannot be used; write it as in "nplurals=2; plural=(n != 1);"')


def _take(file: PoFile, entry: polib.POEntry, line: int) -> None:
    key, forms = (entry.msgctxt or None, entry.msgid), dict(entry.msgstr_plural)
    texts = tuple(forms[number] for number in sorted(forms)) if entry.msgid_plural else (entry.msgstr,)
    file.lines[key] = line
    if not any(texts) or entry.fuzzy:
        return
    own = placeholders(entry.msgid, entry.msgid_plural)
    if entry.msgid_plural and (sorted(forms) != list(range(file.forms)) or not all(texts)):
        flaw = f"needs {file.forms} plural forms, from msgstr[0]"
    elif strange := sorted(placeholders(*texts) - own):
        flaw = f"cannot hold {quoted(strange[0])}; it may have {', '.join(sorted(own)) or 'no placeholder'}"
    else:
        file.texts[key] = tuple("\n".join(_shown(part) for part in text.split("\n")) for text in texts)
        file.report.shows(line, " ".join(file.texts[key]).replace("\n", " "))
        return
    file.report.warn(line, f"the translation of {quoted(entry.msgid)} {flaw}, so it stays in English")


def _shown(text: str) -> str:
    """The spaces at its ends stay."""
    return text if text.isprintable() and len(text) <= _LONGEST else printable(text, _LONGEST)
