"""Every sentence in the code is marked so that gettext's tools find it, and is given what it names."""

import ast
import re
import shutil
import subprocess

import pytest

from tests.support.shared import CHECKOUT

KEYWORDS = ["say", "say_as:1c,2", "say_count:1,2"]
LITERALS = {"say": 1, "say_as": 2, "say_count": 2}  # how many of its first arguments are text
SHOWING = {"Text", "button", "main_button", "choice", "switch", "Dialog", "show"}
SOURCES = {path: path.read_text("utf-8") for path in sorted((CHECKOUT / "game").rglob("*.py"))}
SOURCES = {path: text for path, text in SOURCES.items() if "game.messages" in text}


def calls(tree, names):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in names]


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def keys_in(tree):
    """The names that a `**words` in this module can hold."""
    keys = []
    for node in ast.walk(tree):
        keys += node.keys if isinstance(node, ast.Dict) else []
        keys += [node.slice] if isinstance(node, ast.Subscript) else []
    return {key.value for key in keys if is_text(key)}


def faults(source):
    tree = ast.parse(source)
    for call in calls(tree, LITERALS):
        texts = call.args[: LITERALS[call.func.id]]
        if not all(map(is_text, texts)):
            yield call.lineno, "not a literal"
            continue
        given = {keyword.arg for keyword in call.keywords}
        allowed = given | (keys_in(tree) if None in given else set())
        allowed |= {"count"} if call.func.id == "say_count" else set()
        for template in texts[call.func.id == "say_as" :]:
            wanted = set(re.findall(r"\{(.*?)\}", template.value))
            yield from ((call.lineno, f"no {name}") for name in wanted - allowed)
            yield from ((call.lineno, f"unused {name}") for name in given - wanted - {None})
    for call in calls(tree, {"named", "named_count", "Message"}):
        if is_text(call.args[0]) or isinstance(call.args[0], ast.JoinedStr):
            yield call.lineno, "text of the code that no catalogue will have"


def test_every_template_is_a_literal_whose_placeholders_are_its_arguments():
    assert [(str(path), *fault) for path, source in SOURCES.items() for fault in faults(source)] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('say(f"{unit} dies")', "not a literal"),
        ('say("a" if x else "b")', "not a literal"),
        ('say("{unit} dies")', "no unit"),
        ('say("{unit} dies", **{"side": 1})', "no unit"),
        ('say("{unit.name} dies")', "no unit.name"),
        ('say_as("log", "It dies", unit=1)', "unused unit"),
        ('say_count("{count} of {most}", "{count}", 2, most=3)', "unused most"),
        ('named("Play")', "text of the code that no catalogue will have"),
    ],
)
def test_a_badly_marked_sentence_is_found(source, fault):
    assert list(faults(source)) == [(1, fault)]


@pytest.mark.skipif(not shutil.which("xgettext"), reason="xgettext is not installed")
def test_xgettext_extracts_every_sentence_with_its_context_and_plural():
    options = ["--language=Python", "--from-code=UTF-8", "--no-wrap", "--output=-", "--keyword"]
    options += [f"--keyword={keyword}" for keyword in KEYWORDS]
    run = subprocess.run(["xgettext", *options, *SOURCES], capture_output=True, encoding="utf-8", check=True)
    extracted = {
        tuple(ast.literal_eval(f"({text})") for text in re.findall(r'^msg[ci]\w+ ((?:".*"\n)+)', entry, re.M))
        for entry in run.stdout.split("\n\n")[1:]
    }
    marked = {
        tuple(text.value for text in call.args[: LITERALS[call.func.id]])
        for source in SOURCES.values()
        for call in calls(ast.parse(source), LITERALS)
    }
    assert extracted == marked and len(marked) > 400


def unmarked(source):
    """Literal words that are handed to a widget or a notice, as in the dialogs that no tour comes by."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        shown = [keyword.value for keyword in call.keywords if keyword.arg in ("tip", "refusal")]
        if getattr(call.func, "id", getattr(call.func, "attr", None)) in SHOWING:
            shown += call.args[:1]
        parts = [part for each in shown for part in (each.values if type(each) is ast.JoinedStr else [each])]
        yield from (part.value for part in parts if is_text(part) and re.search("[A-Za-z]{2}", part.value))


def test_no_widget_or_notice_is_given_bare_english():
    assert list(unmarked('button("Go", go, tip=f"{a} more"), notices.show("Saved")')) == [
        " more",
        "Go",
        "Saved",
    ]
    texts = (path.read_text("utf-8") for path in (CHECKOUT / "game/view").rglob("*.py"))
    assert {text for source in texts for text in unmarked(source)} <= {"Tilefront"}
