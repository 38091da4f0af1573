import random

import pytest

from game.view.paint.fonts import Style
from game.view.paint.typesetting import Typesetter
from game.view.ui import Column, Dialog, Pane, Rect, Screen, TextEntry, button, main_button, text_field
from game.view.ui.painter import row_width
from game.view.ui.text_field import Clipboard
from tests.support.tiny_font import tiny_font

LETTERS = [
    "a",
    "W",
    " ",
    ".",
    "Я",
    "竜",
    "ت",
    "e\u0301",
    "कि",
    "𝔸",
    "👍🏽",
    "👩\u200d🚀",
    "🇫🇷",
    "\u1112\u1161\u11ab",
]
BRIEFING = "Hold the ford until dusk.\nGo.\nThen fall back to the old mill, and burn the bridge behind you."


def keyboard(entry):
    field, clipboard = text_field(entry, name="field"), Clipboard()
    return lambda *keys: [field.press(key, clipboard) for key in keys]


@pytest.mark.parametrize("seed", range(40))
def test_random_edits_match_a_list_of_whole_letters_and_undo_returns_to_the_start(seed):
    dice, told = random.Random(seed), []
    letters = dice.choices(LETTERS, k=5)
    entry = TextEntry(start := "".join(letters), limit=30, changed=lambda: told.append(entry.text))
    press, anchor, cursor, copied = keyboard(entry), 0, 5, []
    for _ in range(120):
        before, count, (low, high) = entry.text, len(told), sorted((anchor, cursor))
        deed = dice.choice(
            ["type"] * 4 + ["step"] * 4 + ["backspace", "delete", "home", "end", "x", "c", "v"]
        )
        new, shift = None, dice.choice(["", "shift-"])
        if deed in ("type", "v"):
            new = [dice.choice(LETTERS)] if deed == "type" else copied[:]
            entry.insert(new[0], is_typed=True) if deed == "type" else press("control-v")
            while len("".join(letters[:low] + new + letters[high:])) > 30:
                new.pop()
            new = new or None
        elif deed in ("x", "c"):
            press(f"control-{deed}")
            copied, new = letters[low:high] or copied, [] if deed == "x" else None
        elif deed in ("backspace", "delete"):
            press(deed)
            new = []
            if low == high:
                low, high = (max(0, low - 1), high) if deed == "backspace" else (low, high + 1)
        elif deed == "step":
            step = dice.choice([-1, 1])
            is_arabic = "ت" in letters and not any(each[0].isalpha() and each != "ت" for each in letters)
            if is_arabic:
                continue
            press(shift + ("arrow_right" if step > 0 else "arrow_left"))
            cursor = (
                (low, high)[step > 0]
                if low < high and not shift
                else min(max(0, cursor + step), len(letters))
            )
            anchor = anchor if shift else cursor
        else:
            press(shift + deed)
            cursor = len(letters) * (deed == "end")
            anchor = anchor if shift else cursor
        if new is not None:
            letters[low:high] = new
            anchor = cursor = low + len(new)
        assert entry.text == "".join(letters)
        assert (entry.anchor, entry.cursor) == tuple(len("".join(letters[:end])) for end in (anchor, cursor))
        assert told[count:] == [entry.text] * (entry.text != before)
    press(*["control-z"] * 120)
    assert entry.text == start
    press(*["control-y"] * 120)
    assert entry.text == "".join(letters)


def test_words_are_stepped_over_deleted_and_undone_whole():
    entry = TextEntry()
    press = keyboard(entry)
    for character in "Старый e\u0301lan, don't":
        entry.type(character)
    press("control-z")
    assert entry.text == "Старый e\u0301lan, "
    press("control-shift-z", "control-shift-arrow_left")
    assert entry.selected == "don't"
    press("home", "control-arrow_right", "control-delete")
    assert entry.text == "Старый, don't"
    press("control-backspace")
    assert entry.text == ", don't"


def test_control_characters_are_dropped_and_replace_nothing():
    entry = TextEntry("\x01red\x01{a}\r\n%s\t\u202e\ud83dمی\u200cرود", changed=pytest.fail)
    for character in "\r\t\x08\x1b\x7f\u202e":
        entry.type(character)
    assert entry.selected == "red{a} %s می\u200cرود"
    assert TextEntry("a\r\nb", lines=2).text == "a\nb" and TextEntry("ae\u0301", limit=2).text == "a"


def test_setting_the_same_text_keeps_the_cursor_and_another_ends_the_history():
    entry = TextEntry("ab")
    entry.move(1)
    entry.type("x")
    entry.set("axb")
    assert entry.selection == (2, 2)
    entry.set("other")
    entry.undo()
    assert entry.text == "other"


def test_the_cursor_follows_joined_letters_from_right_to_left(mod):
    setter = Typesetter()
    font = tiny_font({"ت": 900, "ن": 900, "\ufe97": 200, "\ufee6": 400})
    setter.use(lambda: [mod.write("a.ttf", font)])
    (first, joint), (again, last) = setter.edges("تن", Style(40, False))
    assert (first, joint, again, last) == pytest.approx((0.6, 0.4, 0.4, 0), abs=0.03)
    entry = TextEntry("تن")
    keyboard(entry)("home", "arrow_left")
    assert entry.cursor == 1


class Form(Screen):
    def __init__(self):
        self.title, self.tags, self.briefing = TextEntry("Old mill"), TextEntry(), TextEntry(BRIEFING, 700, 3)
        self.heard = []

    def body(self):
        return [
            text_field(self.title, name="title"),
            text_field(self.tags, name="tags", placeholder="none"),
            text_field(self.briefing, name="briefing"),
            button("Brush", lambda: self.heard.append("brush"), name="brush", key="b"),
            main_button("Done", lambda: self.heard.append("done"), name="done"),
        ]

    def panes(self, bounds):
        return [Pane("form", Column(self.body()), Rect(20, 20, 300, 400), focusable=True)]

    def key(self, key):
        self.heard.append(key)


@pytest.fixture
def form(desk):
    desk.app.show(form := Form())
    desk.app.settle()
    return form


def write(desk, text):
    for character in text:
        key = "space" if character == " " else character.lower()
        desk.controls.down(key)
        desk.controls.typed(character)
        desk.controls.up(key)


def pixel_after(desk, name, prefix):
    canvas = desk.services.canvas
    rect = next(spot.rect for spot in canvas.spots() if spot.button.name == name)
    pixels = round(15 * canvas.scale)
    x = (rect.x + 10) * canvas.scale + row_width(prefix, Style(pixels, False)) * pixels
    return x, (rect.y + 15) * canvas.scale


def test_on_a_screen_a_field_has_the_keyboard_only_between_a_click_on_it_and_one_elsewhere(desk, form):
    write(desk, "bw")
    desk.click("tags")
    write(desk, "b w-")
    desk.controls.down("w")
    assert not desk.controls.steering()
    desk.controls.up("w")
    desk.keys("control+s", "control+z", "control+y", "delete")
    desk.point((900, 400))
    desk.click()
    write(desk, "b")
    assert form.heard == ["brush", "w", "control-s", "brush"] and form.tags.text == "b w-"
    desk.click("title")
    desk.keys("escape", "b")
    assert form.heard[4:] == ["escape", "brush"] and form.title.text == "Old mill"


def test_a_dialog_opens_in_its_first_field_and_the_keys_walk_through_it(desk, form):
    form.key = lambda key: desk.services.dialogs.open(Dialog("Level", form.body, name="level"))
    write(desk, "n")
    assert form.title.text == "Old mill"
    write(desk, "Ford")
    desk.keys("arrow_down")
    write(desk, "b")
    desk.keys("enter", "tab", "enter", "control+enter", "tab", "enter", "shift+tab", "shift+tab", "arrow_up")
    assert (form.title.selected, form.tags.text, form.briefing.text) == ("Ford", "b", "\n" + BRIEFING)
    assert form.heard == ["done", "done", "brush"]
    desk.keys("control+c", "tab", "control+v", "escape")
    assert form.tags.text == "Ford" and not desk.services.dialogs.top


@pytest.mark.parametrize("size", [(1024, 600), (2560, 1440)])
def test_the_mouse_places_the_cursor_and_selects(desk, form, size):
    desk.app.resize(*size)
    desk.app.settle()
    start, end = (pixel_after(desk, "title", prefix) for prefix in ("O", "Old mi"))
    desk.drag(start, end[0] - start[0], 0)
    assert form.title.selected == "ld mi"
    desk.point(pixel_after(desk, "title", "Old"))
    desk.controls.down("shift")
    desk.click()
    desk.controls.up("shift")
    assert form.title.selected == "ld"
    desk.point(end)
    desk.click()
    assert form.title.selection == (6, 6)
    desk.click()
    assert form.title.selected == "mill"


def test_a_long_line_scrolls_with_the_cursor_and_with_a_drag_past_its_edge(desk, form):
    form.title.set(text := "0123456789" * 8)
    desk.click("title")
    desk.keys("end")
    ((start, end),) = form.title.rows.spans
    assert 40 < start < 60 and end == 80
    desk.keys("arrow_left")
    assert form.title.rows.spans == [(start, end)]
    desk.keys("home")
    desk.point(pixel_after(desk, "title", ""))
    desk.controls.down("mouse1")
    for x in range(60):
        desk.point((400 + x, 30))
    assert form.title.selected == text


def test_lines_wrap_and_up_and_down_keep_their_column(desk, form):
    entry = form.briefing
    desk.point(pixel_after(desk, "briefing", "Hold the"))
    desk.click()
    rows = [entry.text[start:end] for start, end in entry.rows.spans]
    assert rows[:2] == ["Hold the ford until dusk.", "Go."] and rows[2] + rows[3] == BRIEFING.split("\n")[2]
    desk.keys("arrow_down")
    assert entry.text[: entry.cursor].endswith("Go.")
    desk.keys("arrow_down", "arrow_down")
    assert entry.rows.top == 1
    desk.keys("arrow_up", "arrow_up", "arrow_up")
    assert entry.cursor == len("Hold the") and entry.rows.top == 0
    desk.keys("arrow_down", "arrow_down", "end", "shift+home")
    assert entry.selected == rows[2]
    desk.keys("wheel_down", "wheel_down")
    assert entry.rows.top == 1


def test_whatever_is_typed_the_rows_hold_it_all_and_the_cursor_is_in_its_field(desk, form):
    dice, canvas = random.Random(1), desk.services.canvas
    keys = ["arrow_left", "arrow_right", "shift+arrow_up", "shift+arrow_down", "end", "home", "backspace"]
    for name, entry in (("title", form.title), ("briefing", form.briefing)):
        desk.click(name)
        for _ in range(80):
            entry.insert("".join(dice.choices([*LETTERS, "\n", "\u0301", "W" * 25], k=dice.randrange(6))))
            desk.services.refresh()
            desk.app.settle()
            desk.keys(dice.choice(keys))
            cursor = canvas.drawn["~cursor"].pane.widget.cursor
            assert canvas.focused().rect.contains(*cursor.center)
            rows = [entry.text[start:end] for start, end in entry.rows.spans]
            assert all(row_width(row.rstrip(), Style(15, False)) * 15 < 290 for row in rows)
            assert entry.lines == 1 or "".join(rows) == entry.text.replace("\n", "")
