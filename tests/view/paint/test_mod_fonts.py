import random

import pytest
from PIL import Image

from game.cli import main
from game.view.paint.fonts import Style
from game.view.paint.typesetting import Typesetter, directed_runs
from tests.cli.process import finish, launch
from tests.content.mod_folder import ModFolder, unit, zipped
from tests.support.desk import Desk
from tests.support.tiny_font import tiny_font

CJK = tiny_font(dict.fromkeys("火の竜", 1000))
# Teh and noon standing alone, and teh's initial and noon's final form.
ARABIC = tiny_font({"ت": 900, "ن": 900, "\ufe97": 200, "\ufee6": 400})
STYLE = Style(40, bold=False)


def dragon(name, symbol):
    text = f'name = "{name}"\n' + unit(symbol, 9)
    return {"unittypes/dragon.toml": text, "levels/cave.txt": f"{symbol}\n{symbol}"}


@pytest.fixture
def setter(mod):
    setter = Typesetter()
    setter.use(lambda: [mod.write("a.ttf", b"junk"), mod.write("b.ttf", CJK), mod.write("c.ttf", ARABIC)])
    return setter


@pytest.mark.parametrize(
    ("name", "symbol", "letters", "font"),
    [("火の竜 Ж", "竜", "火 の 竜", CJK), ("تن", "ت", "ت ن", ARABIC)],
    ids=["cjk", "arabic"],
)
def test_check_names_the_letters_that_no_font_of_the_mod_has(mod, home, capsys, name, symbol, letters, font):
    ModFolder(home / "mods/stranger").write("assets/font.ttf", font)
    mod.fill(dragon(name, symbol))
    assert main(["check", str(mod.folder)]) == 0
    first, second, _ = capsys.readouterr().out.splitlines()
    assert f"dragon.toml:1: warning: these letters cannot be drawn: {letters}; put a .ttf" in first
    assert f"dragon.toml:2: warning: these letters cannot be drawn: {symbol}; " in second
    mod.write("assets/fonts/Font.TTF", font)
    main(["check", str(mod.folder)])
    assert capsys.readouterr().out == "Checked 2 files: no faults\n"


def test_check_reads_the_words_of_every_kind_of_file_and_tells_of_a_broken_font(mod, capfd):
    mod.race("imps", imp=5)
    mod.write("unittypes/imps/race.toml", 'name = "도깨비"')
    mod.fill({"mod.toml": 'author = "ไทย"', "levels/洞.txt": "M\nM", "assets/a.otf": CJK[:100]})
    main(["check", str(mod.folder)])
    out, err = capfd.readouterr()
    assert all(
        words in out for words in ("도 깨 비", "ไ ท ย", "drawn: 洞", "a.otf: warning: this font is not used")
    )
    assert err == ""


def test_a_zipped_font_draws_a_token(tmp_path):
    def white_pixels(name, files):
        path, picture = zipped(tmp_path / f"{name}.zip", files), tmp_path / "board.png"
        assert main(["render", "cave", "--mods", str(path), "-o", str(picture)]) == 0
        return sum(Image.open(picture).convert("L").histogram()[240:])

    files = dragon("火の竜", "竜")
    assert white_pixels("a", files | {"assets/font.ttf": CJK}) > 2 * white_pixels("b", files)


def test_the_menu_draws_a_name_with_the_mods_font(base, mod):
    mod.fill({"levels/竜竜竜.txt": "M\nM", "assets/font.ttf": CJK})
    desk = Desk(base, [mod.folder])
    desk.choose("竜竜竜")
    lines = desk.services.canvas.drawn["levels"].painter.lines("竜竜竜", 20, False, 500, 1)
    assert lines.widths == pytest.approx((60,), abs=1)


def test_arabic_letters_are_joined_and_run_from_right_to_left(setter):
    assert setter.line("تن", STYLE).width == pytest.approx(0.6, abs=0.03)
    pieces = [piece for piece in setter.line("تن ت", STYLE).node.children if piece.name != "space"]
    widths = [high.x - low.x for low, high in (piece.get_tight_bounds() for piece in pieces)]
    assert widths == pytest.approx([0.9, 0.6], abs=0.15)


@pytest.mark.parametrize(
    ("row", "runs"),
    [
        ("تن hits ت for 10", [("تن", True), (" hits ", False), ("ت", True), (" for 10", False)]),
        ("تن 1.5!", [("!", True), ("1.5", False), ("تن ", True)]),
        ("ت (ن) a (ت)", [("ت (ن)", True), (" a (", False), ("ت", True), (")", False)]),
        ("a تَ", [("a ", False), ("تَ", True)]),
    ],
)
def test_a_name_keeps_its_place_in_a_sentence_and_a_number_its_order(row, runs):
    assert list(directed_runs(row)) == runs


def test_lines_break_by_their_true_widths(setter):
    assert setter.wrap("火の竜火の\nتن تن تن تن", STYLE, 2.1) == ("火の", "竜火", "の", "تن تن", "تن تن")


def test_no_damaged_or_nameless_font_ends_the_process(mod):
    dice = random.Random(0)
    mod.fill(dragon("火の竜", "竜") | {"assets/nameless.ttf": tiny_font({"竜": 900}, family="")})
    for number in range(400):
        data = bytearray(CJK)
        data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        mod.write(f"assets/{number}.ttf", bytes(data if number % 8 else data[: dice.randrange(len(data))]))
    code, out, err = finish(launch("check", mod.folder))
    assert (code, err) == (
        0,
        "",
    ) and "nameless.ttf: warning: this font is not used: it has no family name" in out
