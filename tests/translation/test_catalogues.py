import polib
import pytest

from game.cli import main
from game.content import Library
from game.content.mods.mod import Mod
from game.messages import named, named_count, say, say_count
from game.translation.catalogue import Catalogue
from game.translation.languages import language_for
from tests.content.mod_folder import CATAPULT, zipped

LAIR = {
    "mod.toml": 'name = "The Lair"',
    "unittypes/dragon.toml": CATAPULT.replace("stones = 3 }", 'stones = { max = 3, one = "stone" } }'),
    "levels/cave.toml": 'briefing = "Dark.\\n\\nDamp."\nmap = "d\\nM"\nevents = { round = 1, say = "Run!" }',
}
RU = """\
msgid "The Lair"
msgstr "Логово"

msgid "Dragon"
msgstr "Дракон"

msgid "stone"
msgid_plural "stones"
msgstr[0] "камень"
msgstr[1] "камня"
msgstr[2] "камней"
"""


def speaking(mod, text, code="ru"):
    mod.fill(LAIR).write(f"assets/locale/{code}.po", text)
    return Catalogue(code, mod.library().mods.loaded)


def checked(mod, capsys):
    assert main(["check", str(mod.folder / "assets/locale/ru.po")]) == 0
    return [line.partition("ru.po:")[2] for line in capsys.readouterr().out.splitlines()[:-1]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mods_catalogue_needs_no_header_for_a_language_of_the_game(mod, encoding):
    russian = speaking(mod, RU.replace("\n", "\r\n").encode(encoding))
    stones = [named_count("stone", "stones", count).render(russian) for count in (1, 3, 5, 21)]
    assert (named("Dragon").render(russian), stones) == ("Дракон", ["камень", "камня", "камней", "камень"])
    assert (named("dragon").render(russian), named("Wyvern").render(russian)) == ("дракон", "Wyvern")


def test_a_zip_carries_one_too(tmp_path):
    library = Library([zipped(tmp_path / "lair.zip", LAIR | {"assets/locale/ru.po": RU})])
    assert named("Dragon").render(Catalogue("ru", library.mods.loaded)) == "Дракон"


def test_a_mod_adds_a_language_and_what_it_lacks_stays_english(mod):
    header = (
        'msgid ""\nmsgstr ""\n"X-Language-Name: Deutsch\\n"\n"Plural-Forms: nplurals=2; plural=n>1;\\n"\n\n'
    )
    german = speaking(mod, header + 'msgid "Quit"\nmsgstr "Beenden"', "de")
    words = [say("Quit"), say("Play"), say_count("{count} loss", "{count} losses", 2)]
    assert (german.name, [each.render(german) for each in words]) == (
        "Deutsch",
        ["Beenden", "Play", "2 losses"],
    )


def test_the_template_has_every_text_and_once_filled_in_leaves_no_warning(mod, capsys):
    assert main(["template", str(mod.fill(LAIR).folder)]) == 0
    template = polib.pofile(mod.folder / "assets/locale/template.pot")
    texts = "The Lair|Dragon|Bombard|engine|stones|stone|Cave|Dark.|Damp.|Run!"
    assert sorted(entry.msgid for entry in template) == sorted(texts.split("|"))
    mod.write("assets/locale/ru.po", str(template))
    capsys.readouterr()
    assert any(
        line.endswith('warning: "Run!" has no translation, so it stays in English')
        for line in checked(mod, capsys)
    )
    for entry in template:
        entry.msgstr, entry.msgstr_plural = "я", dict.fromkeys(range(3 * bool(entry.msgid_plural)), "я")
    mod.write("assets/locale/ru.po", str(template))
    assert checked(mod, capsys) == []
    assert main(["template", str(mod.folder), "-o", str(mod.folder / "assets/locale/ru.po")]) == 1


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        (
            '"Дракон"',
            '"{unit.__class__}"',
            '4: warning: the translation of "Dragon" cannot hold "{unit.__class__}"',
        ),
        ('"Дракон"', '"Дракон {"', '4: warning: the translation of "Dragon" cannot hold "{"'),
        ('"Дракон"', '"Дра"кон"', "5: warning: this entry cannot be read"),
        ('msgstr "Дракон"', "Дракон", "5: warning: this entry cannot be read"),
        ('msgid "Dragon"', '#, fuzzy\nmsgid "Dragon"', '4: warning: "Dragon" has no translation'),
    ],
)
def test_a_broken_entry_stays_english_spoils_no_other_and_is_named(mod, capsys, old, new, warning):
    russian = speaking(mod, RU.replace(old, new))
    assert [named(text).render(russian) for text in ("The Lair", "Dragon")] == ["Логово", "Dragon"]
    assert any(line.startswith(warning) for line in checked(mod, capsys))


@pytest.mark.parametrize("rule", ["__import__('os').system('x')", "n / 0", "n", "(" * 500])
def test_a_plural_rule_is_only_arithmetic_that_picks_a_form(mod, capsys, rule):
    russian = speaking(mod, f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural={rule};\\n"\n\n{RU}')
    assert named_count("stone", "stones", 5).render(russian) == "камней"
    assert any(line.startswith("1: warning: Plural-Forms cannot be used") for line in checked(mod, capsys))


def test_check_names_a_wrong_plural_count_a_letter_with_no_font_and_an_old_code_page(mod, capsys):
    speaking(mod, RU.replace('msgstr[2] "камней"', "").replace("Дракон", "竜"))
    report = "\n".join(checked(mod, capsys))
    assert (
        '"stone" needs 3 plural forms' in report and "4: warning: these letters cannot be drawn: 竜" in report
    )
    speaking(mod, RU.encode("cp1251"))
    assert "save the file as UTF-8" in checked(mod, capsys)[0]


@pytest.mark.parametrize(
    ("variables", "chosen", "code"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "", "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "", "en"),
        ({"LANG": "de_DE", "LANGUAGE": "mk:bg_BG:en"}, "", "bg"),
        ({"LANG": "de_DE"}, "", "en"),
        ({"LANG": "ru_RU"}, "en", "en"),
        ({}, "bg", "bg"),
        ({}, "gone", "en"),
    ],
)
def test_the_language_follows_the_system_unless_one_is_chosen(monkeypatch, variables, chosen, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_for(chosen, [Mod.own()]) == code


def test_the_command_line_stays_english_and_refuses_an_unknown_language(capsys):
    assert main(["simulate", "first-steps", "--games", "1", "--language", "ru"]) == 0
    assert capsys.readouterr().out.isascii()
    assert main(["--language", "xx"]) == 2 and "choose from en, bg, ru" in capsys.readouterr().err
