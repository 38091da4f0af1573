"""Compiles the engine with mypyc and finds the packages. Everything else is in setup.cfg."""

import runpy
import sys

from setuptools import find_packages, setup


def engine_extensions():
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


# An install runs this file twice for the metadata before it builds, and mypyc is slow.
is_building = any(word.startswith(("bdist", "build", "develop", "editable", "install")) for word in sys.argv)

# setup.cfg can find packages, or name the data folders that it maps into `game`, but not both.
data = ["game.assets", "game.levels", "game.rules", "game.unittypes"]
packages = [*find_packages(include=["game", "game.*"]), *data]

setup(
    packages=packages,
    ext_modules=engine_extensions() if is_building else [],
    options={"build_ext": {"parallel": True}},
)
