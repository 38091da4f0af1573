"""Compiles the engine with mypyc and finds the packages. Everything else is in setup.cfg."""

import os
import runpy
import sys

from setuptools import find_packages, setup


def engine():
    from mypyc.build import mypycify

    native = runpy.run_path("game/engine/native.py")
    for stale in native["stale_binaries"]():
        stale.unlink()
    sources = [f"game/engine/{name}" for name in native["sources"]()]
    extensions = mypycify(
        ["--config-file=", "--follow-imports=skip", *sources],
        group_name=f"game.engine.{native['library_name']()}",
        debug_level="0",
    )
    for extension in extensions:
        # With no C compiler the install still succeeds, and the same source runs interpreted.
        extension.optional = True
    return extensions


def wants_engine():
    """An install runs this file twice for the metadata before it builds, and mypyc is slow."""
    is_building = any(
        word.startswith(("bdist", "build", "develop", "editable", "install")) for word in sys.argv
    )
    # tools/wheels compiles the engine itself, for other systems.
    return is_building and not os.environ.get("TILEFRONT_NO_ENGINE")


if __name__ == "__main__":
    # setup.cfg can find packages, or name the data folders that it maps into `game`, but not both.
    data = ["game.assets", "game.levels", "game.rules", "game.unittypes"]
    setup(
        packages=[*find_packages(include=["game", "game.*"]), *data],
        ext_modules=engine() if wants_engine() else [],
        options={"build_ext": {"parallel": True}},
    )
