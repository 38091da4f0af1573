"""The game's own translations are whole, and its template is that of today's texts."""

import shutil

import polib
import pytest

from game.translation.po_files import placeholders, read_po
from game.view.paint.mod_fonts import is_own_letter
from tools.translations import TEMPLATE, current_template

FORMS = {"ru": 3, "bg": 2}


def faults_of(path, forms):
    file, found = read_po(path), []
    for entry in polib.pofile(TEMPLATE):
        texts = file.texts.get((entry.msgctxt, entry.msgid), ())
        if len(texts) != (forms if entry.msgid_plural else 1):
            found.append((entry.msgid, "missing, or without its plural forms"))
        # A form may spell its number out, or do without it.
        wanted = placeholders(entry.msgid) & placeholders(entry.msgid_plural or entry.msgid) - {"{count}"}
        wanted |= placeholders(entry.msgid) if not entry.msgid_plural else set()
        if any(wanted - placeholders(text) for text in texts):
            found.append((entry.msgid, "lacks a placeholder"))
        if not all(is_own_letter(letter) for text in texts for letter in text):
            found.append((entry.msgid, "has a letter that the font lacks"))
    return [*map(str, file.report.faults), *found]


@pytest.mark.parametrize("code", FORMS)
def test_every_text_is_translated_with_its_placeholders_and_forms_in_the_fonts_letters(code):
    assert faults_of(TEMPLATE.with_name(f"{code}.po"), FORMS[code]) == []


@pytest.mark.parametrize(
    ("text", "spoil", "words"),
    [
        ("Quit", lambda entry: setattr(entry, "msgstr", ""), "missing"),
        ("Quit", lambda entry: setattr(entry, "msgstr", "終了"), "the font lacks"),
        ("{unit} dies", lambda entry: setattr(entry, "msgstr", "{init} гибнет"), "cannot hold"),
        ("{unit} dies", lambda entry: setattr(entry, "msgstr", "гибнет"), "lacks a placeholder"),
        ("{count} loss", lambda entry: entry.msgstr_plural.pop(2), "needs 3 plural forms"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, text, spoil, words):
    catalogue = polib.pofile(TEMPLATE.with_name("ru.po"))
    spoil(catalogue.find(text))
    catalogue.save(tmp_path / "ru.po")
    assert words in str(faults_of(tmp_path / "ru.po", 3))


@pytest.mark.skipif(not shutil.which("xgettext"), reason="xgettext is not installed")
def test_the_template_has_todays_texts():
    now, kept = (
        {(each.msgctxt, each.msgid, each.msgid_plural) for each in file}
        for file in (current_template(), polib.pofile(TEMPLATE))
    )
    assert now == kept, "run python -m tools.translations, and translate what is new"
