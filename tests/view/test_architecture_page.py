import re

from tests.support.shared import CHECKOUT

PAGE = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")


def test_every_file_and_folder_that_it_names_is_there():
    folders = ["game", "tests", "tools", "unittypes", "levels", "rules"]
    paths = [path for each in folders for path in (CHECKOUT / each, *(CHECKOUT / each).rglob("*"))]
    known = [path.as_posix() for path in paths]
    named = set(re.findall(r"`(\w[\w/]*(?:\.py|/))`", PAGE))
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name.rstrip('/')}") for path in known)] == []


def test_the_example_of_a_screen_shows_and_leads_back(desk):
    names, menu = {}, desk.open()
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.S)[-1], names)
    desk.app.show(names["CreditsScreen"](desk.app.show_menu))
    desk.app.settle()
    desk.click("Back")
    assert type(desk.screen) is type(menu)
