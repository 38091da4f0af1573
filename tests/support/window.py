"""The real game in a real window under Xvfb, driven with xdotool."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise

import pytest

from tests.support.shared import CHECKOUT

_MOUSE = {"left": "1", "middle": "2", "right": "3"}


@contextmanager
def virtual_display(size=(2560, 1440)):
    """Gives the name of a new display."""
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"the real window needs {' and '.join(missing)}")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "{}x{}x24".format(*size),
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Window:
    """With TILEFRONT_SCREENSHOTS set to a folder, `shot` leaves pictures there to look at."""

    def __init__(self, display, *arguments, python=sys.executable, cwd=CHECKOUT):
        """`cwd` holds the package `tests.support`."""
        self.environment = os.environ | {"DISPLAY": display}
        self.process = subprocess.Popen(
            [python, "-m", "tests.support.probed_game", *map(str, arguments)],
            cwd=cwd, env=self.environment, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )  # fmt: skip
        self.output = []
        self.id = str(self.ask("app.window.get_window_handle().get_int_handle()"))
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id, "mousemove", 1, 1)

    def ask(self, expression):
        """Evaluates the expression in the game, where `app`, `screen` and `probe` are defined."""
        print(expression, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("probe: "):
                reply = json.loads(line.removeprefix("probe: "))
                assert "error" not in reply, reply["error"]
                return reply["value"]
            self.output.append(line)
        raise AssertionError(f"the game ended:\n{''.join(self.output)}")

    def wait(self, expression="probe.is_settled()", seconds=60):
        deadline = time.monotonic() + seconds
        while not (value := self.ask(expression)):
            assert time.monotonic() < deadline, f"never true: {expression}\n{self.text()}"
        return value

    def text(self, pane=None):
        return self.ask(f"probe.text({pane!r})")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def pixel(self, place):
        """Of a tile, or of a button by its name."""
        question = f"probe.button({place!r})" if isinstance(place, str) else f"probe.tile({tuple(place)})"
        return [round(length) for length in self.ask(question)]

    def hover(self, place):
        self.xdotool("mousemove", *self.pixel(place))

    def click(self, place, button="left"):
        self.xdotool("mousemove", *self.pixel(place), "click", "--delay", 0, _MOUSE[button])

    def choose(self, level_id):
        """Goes from the main menu to the level's details."""
        self.click(self.ask(f"probe.shelf({level_id!r})"))
        if self.ask("screen.chosen.id") != level_id:
            self.click(f"Level {level_id}")

    def order(self, pos, goal):
        self.click(pos)
        self.click(goal, "right")

    def drag(self, place, dx, dy, button="left"):
        self.xdotool("mousemove", *self.pixel(place), "mousedown", _MOUSE[button])
        self.ask("None")
        self.xdotool("mousemove_relative", "--", dx, dy)
        self.ask("None")
        self.xdotool("mouseup", _MOUSE[button])

    def keys(self, *keys):
        """Waits before a key's second press, which a busy X server would stamp like an auto-repeat."""
        repeats = [index for index in range(1, len(keys)) if keys[index] == keys[index - 1]]
        for start, end in pairwise([0, *repeats, len(keys)]):
            if start:
                self.ask("None")
            self.xdotool("key", *keys[start:end])

    def resize(self, width, height):
        self.xdotool("windowsize", self.id, width, height)
        self.wait(f"app.size == {(width, height)}")

    def press_close(self):
        """Does what a window manager does for the cross in the title bar."""
        x11, pointer, long = ctypes.CDLL("libX11.so.6"), ctypes.c_void_p, ctypes.c_long
        x11.XOpenDisplay.restype = pointer
        display, window = pointer(x11.XOpenDisplay(self.environment["DISPLAY"].encode())), int(self.id)
        kind, request = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = (long * 24)(33, 0, 0, 0, window, kind, 32, request)
        x11.XSendEvent(display, long(window), 0, long(0), client_message)
        x11.XCloseDisplay(display)

    def shot(self, name):
        if folder := os.environ.get("TILEFRONT_SCREENSHOTS"):
            from PIL import ImageGrab

            size = self.ask("app.size")
            ImageGrab.grab((0, 0, *size), xdisplay=self.environment["DISPLAY"]).save(f"{folder}/{name}.png")

    def close(self):
        """Gives all that the game printed."""
        rest, _ = self.process.communicate(timeout=30)
        return "".join(self.output) + rest
