import pytest

from game.cli import main
from tests.cli.test_modding_guide import GUIDE, STEP
from tests.content.mod_folder import ModFolder, zipped

pytestmark = pytest.mark.window

LAIR = {
    step["path"].removeprefix("lair/"): step["text"].replace("atack", "attack")
    for step in STEP.finditer(GUIDE)
    if (step["path"] or "").startswith("lair/")
}
# Another reader has kept every file name and letter of the guide.
ROOST = {
    name: text.replace("The Lair", "The Roost").replace('"Dragon"', '"Wyvern"').replace("= 60", "= 33")
    for name, text in LAIR.items()
}


def test_two_zipped_mods_from_the_guide_both_play_from_the_menu_under_their_own_names(launch, home, tmp_path):
    lair = ModFolder(tmp_path / "lair").fill(LAIR)
    assert main(["pack", str(lair.folder), "-o", str(home / "mods/lair.zip")]) == 0
    zipped(home / "mods/roost.zip", ROOST)
    window = launch()
    window.shot("menu-with-mods")
    for mod, name, health in (("lair", "Dragon", 60), ("roost", "Wyvern", 33)):
        window.choose(f"{mod}/cave")
        assert {"The Lair", "The Roost"} <= set(window.text("levels").splitlines())
        for place in ("Play", (5, 1)):
            window.click(place)
        assert name in window.text("card") and f"{health}/{health}" in window.text("card")
        window.order((5, 5), (5, 3))
        window.wait("screen.game.events and probe.is_settled()")
        window.ask("screen.game.set_players(['easy', 'easy'])")
        window.ask("setattr(app.services.settings, 'speed', 'Instant')")
        window.wait("screen.game.over and app.services.dialogs.top is not None")
        window.click("Menu")
    window.click("Mods")
    assert window.text("mods").count("No faults") == 2
    window.shot("mods")
