"""Compiles the engine with mypyc and finds the packages. Everything else is in setup.cfg."""

import runpy

from mypyc.build import mypycify
from setuptools import find_packages, setup

native = runpy.run_path("game/engine/native.py")

for stale in native["stale_binaries"]():
    stale.unlink()

extensions = mypycify(
    ["--config-file=", "--follow-imports=skip", *(f"game/engine/{name}" for name in native["sources"]())],
    group_name=f"game.engine.{native['library_name']()}",
    debug_level="0",
)
for extension in extensions:
    # With no C compiler the install still succeeds, and the same source runs interpreted.
    extension.optional = True

# setup.cfg can find packages, or name the data folders that it maps into `game`, but not both.
data = ["game.assets", "game.levels", "game.rules", "game.unittypes"]
packages = [*find_packages(include=["game", "game.*"]), *data]

setup(packages=packages, ext_modules=extensions, options={"build_ext": {"parallel": True}})
