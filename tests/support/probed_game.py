"""Runs the real command line, and between frames answers questions about its window on standard input."""

import json
import select
import sys
import traceback

from game.cli import main
from game.view.app import App
from tests.support.probe import Probe

_run = App.run


def run_with_probe(app):
    names = {"app": app, "probe": Probe(app)}
    waiting = []

    def answer(task):
        # Input that was sent before a question has been handled two frames later.
        if waiting and task.frame >= waiting[0][0]:
            try:
                reply = {"value": eval(waiting.pop()[1], names | {"screen": app.screen})}
            except Exception:
                reply = {"error": traceback.format_exc()}
            print("probe:", json.dumps(reply, default=list), flush=True)
        elif not waiting and select.select([sys.stdin], [], [], 0)[0]:
            if question := sys.stdin.readline():
                waiting.append((task.frame + 2, question))
            else:
                app.quit()
        return task.cont

    app.base.task_mgr.add(answer, "probe", sort=60)
    _run(app)


if __name__ == "__main__":
    App.run = run_with_probe
    sys.exit(main())
