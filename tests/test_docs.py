import doctest
import re

import pytest

import game
from game.content import Library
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


def test_the_example_of_an_ability_is_one_file_that_plays(tmp_path):
    files = {
        "rules/abilities/venom.toml": re.search(r"```toml\n(.*?)```", text("docs/architecture.md"), re.S)[1],
        "unittypes/ranged.toml": text("unittypes/ranged.toml") + "\n[abilities.venom]\n",
        "levels/pit.txt": "t\n.\n.\nR\n",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    battle = game.open_level("pit", mods=[tmp_path])
    battle.play_ai("easy")
    tank = battle.unit_at((0, 0))
    assert (tank.health, list(tank.statuses)) == (30 - 2 - 2, ["poisoned"])


def test_the_rules_give_each_skirmish_units_numbers():
    rows = re.findall(
        r"^\| ([\w ]+) \| (\w) \| (\d+) \| (\d+) \| (\d+) \| (\d+) \|", text("docs/rules.md"), re.M
    )
    library = Library()
    levels = [library.level(name) for name in library.level_ids]
    kinds = {kind.id: kind for level in levels if level.goals for kind in level.unit_types.values()}.values()
    stats = "name", "symbol", "movement_speed", "max_health", "attack_damage", "attack_range"
    assert set(rows) == {tuple(str(getattr(kind, stat)) for stat in stats) for kind in kinds}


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
