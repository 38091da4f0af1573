import doctest
import re

import pytest

import game
from tests.support.shared import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def text(name):
    return (CHECKOUT / name).read_text(encoding="utf-8")


def test_the_examples_of_the_api_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(CHECKOUT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert tried > 15 and not failed


def test_the_example_of_saving_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", text("docs/saves.md"), re.S)[1], names)
    assert names["battle"].events == []


def test_game_exports_what_the_docs_describe():
    sentence = re.search(r"`game` exports (.*?)\. ", text("docs/api.md"))[1]
    assert sorted(re.findall(r"`(\w+)`", sentence)) == dir(game)
    assert all(getattr(game, name).__name__ == name for name in game.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
    for name, _, anchor in (link.partition("#") for link in re.findall(r"\]\(([^):]+)\)", prose)):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_readme_lists_every_page():
    assert all(f"(docs/{page.name})" in text("README.md") for page in PAGES[1:])
