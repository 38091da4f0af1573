"""Comparing what two programs have drawn."""

import time

from PIL import ImageChops


def are_alike(picture, other):
    """Panda3D's drawing order varies from run to run, which faintly changes pixels where faces meet."""
    difference = ImageChops.difference(picture.convert("RGB"), other.convert("RGB")).convert("L")
    pixels = difference.histogram()
    return sum(pixels[3:]) <= 500 and sum(pixels[65:]) <= 20


def wait_until(is_true, what):
    deadline = time.monotonic() + 60
    while not (value := is_true()):
        assert time.monotonic() < deadline, f"never true: {what}"
        time.sleep(0.1)
    return value
