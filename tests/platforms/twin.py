"""The download has no probe, so it gets the input of a checkout's window and must look the same."""

import os
import subprocess
from contextlib import contextmanager

from PIL import ImageGrab

from tests.support.pictures import are_alike, wait_until
from tests.support.window import Window


class WineWindow:
    def __init__(self, wine, process):
        self.wine, self.process = wine, process
        self.id = wait_until(self._find, "the window opens")
        self.xdotool("windowfocus", self.id, "mousemove", 1, 1)

    @property
    def area(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).splitlines()
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        return x, y, x + width, y + height

    @property
    def size(self):
        return self.picture().size

    def _find(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--name", "^Tilefront$")

    def xdotool(self, *arguments):
        """The mouse's places are within the window, which stays where Wine puts it."""
        command = ["xdotool"]
        for word in map(str, arguments):
            command += [word, "--window", self.id] if word == "mousemove" else [word]
        return subprocess.run(command, env=self.wine.variables, capture_output=True, text=True).stdout.strip()

    def picture(self):
        return ImageGrab.grab(self.area, xdisplay=self.wine.display)

    def shot(self, name):
        if folder := os.environ.get("TILEFRONT_SCREENSHOTS"):
            self.picture().save(f"{folder}/wine-{name}.png")


@contextmanager
def wine_window(wine, *command, **settings):
    with wine.start(*command, **settings) as process:
        try:
            yield WineWindow(wine, process)
        finally:
            if process.poll() is None:
                wine.restart()


class Twins(Window):
    """A checkout's window, whose input goes to the other as well."""

    def __init__(self, display, other):
        self.other = None
        super().__init__(display)
        self.other = other

    def xdotool(self, *arguments):
        super().xdotool(*arguments)
        if self.other:
            self.other.xdotool(*arguments)

    def agree(self, name, area=None):
        def look_alike():
            theirs = self.other.picture()
            own = ImageGrab.grab((0, 0, *theirs.size), xdisplay=self.environment["DISPLAY"])
            return are_alike(own.crop(area), theirs.crop(area))

        self.wait()
        try:
            wait_until(look_alike, f"both windows look alike: {name}")
        finally:
            self.shot(f"linux-{name}")
            self.other.shot(name)
