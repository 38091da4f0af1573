"""One measurement for `against_release.py`, of whichever checkout it is run in. Times are CPU milliseconds.

Each part imports what it needs, as start-up must be timed from nothing.
"""

import json
import os
import sys
import time


def milliseconds():
    return time.process_time() * 1e3  # of every thread, so a software renderer's are counted


def start_up(is_enough=lambda: True):
    """From the command to the menu's first frame."""
    from direct.task.Task import TaskManager

    step = TaskManager.step

    def first_frame(manager):
        step(manager)
        if is_enough():
            sys.modules["builtins"].base.win.get_screenshot()
            report(milliseconds())

    TaskManager.step = first_frame
    from game.cli import main

    main([])


def full_menu():
    """To the last of the frames that fill the menu in. A window is active only while it has news to draw."""
    start_up(lambda: not sys.modules["builtins"].base.win.is_active())


def opened(level, **options):
    import game
    from game.view.display import open_window
    from tests.support.desk import Desk

    base = open_window((1280, 720))
    desk = Desk(base, ask_before_ending_turn=False)
    desk.open(game.open_level(level, seed=1, **options))
    base.task_mgr.step()
    return base, desk


def frame():
    """The camera swings over `sample`, with a unit's reach and the danger showing."""
    base, desk = opened("sample", options={"players": ["human", "human"]})
    base.clock.set_mode(base.clock.M_normal)
    desk.keys("tab")
    assert desk.screen.board.selected
    for number in range(-20, 120):
        if not number:
            began = milliseconds()
        desk.screen.drag("left", 1 if number % 40 < 20 else -1, 0)
        base.task_mgr.step()
    return (milliseconds() - began) / 120


def idle():
    """For each second that `sample` is left alone."""
    base, _ = opened("sample")
    for seconds in (1.5, 10):
        began, end = milliseconds(), time.monotonic() + seconds
        while time.monotonic() < end:
            base.task_mgr.step()
    return (milliseconds() - began) / seconds


def huge():
    """The camera keeps turning over the whole board while the AI's turn is thought out and shown."""
    from pathlib import Path
    from random import Random
    from statistics import median

    dice = Random(1)
    rows = [dice.choices(".*%", (85, 8, 7), k=1024) for _ in range(1024)]
    for number in range(1000):
        rank, x = number // 250, 387 + number % 250
        rows[500 - rank][x] = rows[523 + rank][x] = "MRTC"[number % 4]
    (path := Path(os.environ["TILEFRONT_HOME"], "huge.txt")).write_text("\n".join(map("".join, rows)))
    start = milliseconds()
    base, desk = opened(path)
    desk.keys("home")
    base.task_mgr.step()
    shown, frames, battle = milliseconds(), [], desk.screen.game
    desk.keys("space")
    while battle.round == 1 or not desk.is_settled():
        began = milliseconds()
        desk.screen.drag("left", 0.1, 0)
        base.task_mgr.step()
        frames.append(milliseconds() - began)
        assert desk.screen.stage.is_chart
    costs = {"opening": shown - start, "turn": milliseconds() - shown, "frame": median(frames)}
    return {
        name: round(cost) for name, cost in (costs | {"slowest": max(frames), "frames": len(frames)}).items()
    }


def report(result):
    print(json.dumps(result), flush=True)
    os._exit(0)


if __name__ == "__main__":
    parts = {"frame": frame, "idle": idle, "start-up": start_up, "full-menu": full_menu, "huge": huge}
    report(parts[sys.argv[1]]())
