"""Takes the README's pictures in the real window.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.support.readme_pictures
"""

import os
import tempfile
import time

import game
from game.view.display import open_window
from tests.support.desk import Desk
from tests.support.shared import CHECKOUT

PEOPLE = {"players": ["human", "human"]}


def about_to_strike(desk, level, turns):
    """Green's unit with the longest way to a target points at it."""
    battle = game.open_level(level, seed=1, options=PEOPLE)
    for _ in range(turns):
        battle.play_ai()
    while not (
        blows := [
            (u.pos, t) for u in battle.units if u.side == battle.side == 1 for t in battle.targets(u.pos)
        ]
    ):
        battle.play_ai()
    pos, target = max(blows, key=lambda blow: len(battle.plan(*blow).walk))
    desk.open(battle)
    desk.run(30)
    desk.click(pos)
    desk.hover(target)


def conquest(desk):
    campaign = game.open_level("two-castles", seed=2, options=PEOPLE)
    while campaign.round < 6 or campaign.phase != "map" or campaign.side != 1:
        campaign.play_ai()
    desk.open(campaign)
    desk.keys("tab")


def shoot(desk, name):
    base, end = desk.app.base, time.monotonic() + 1
    while time.monotonic() < end:  # for the edges to be smoothed
        base.task_mgr.step()
    base.win.set_active(True)
    base.graphicsEngine.render_frame()
    base.graphicsEngine.render_frame()
    base.win.save_screenshot(str(CHECKOUT / "docs/images" / f"{name}.png"))


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEFRONT_HOME"] = home
        desk = Desk(open_window((1280, 720)), show_lessons=False)
        desk.app._devices = None  # or the display's own pointer would move the cursor
        about_to_strike(desk, "river-crossing", 2)
        shoot(desk, "skirmish")
        about_to_strike(desk, "light-and-dark", 44)
        shoot(desk, "light-and-dark")
        conquest(desk)
        shoot(desk, "conquest")


if __name__ == "__main__":
    main()
