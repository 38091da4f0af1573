"""Runs Panda3D's build_apps in the current folder: `python -m tools.standalone.freezer PLATFORM WHEEL...`."""

import os
import sys
import sysconfig
from pathlib import Path

import setuptools  # before Panda3D, which needs the distutils that it provides

# isort: split
from direct.dist.commands import build_apps

from tools.standalone.engine import hidden_imports, without_sources
from tools.wheels.archive import Wheel, find_wheel
from tools.wheels.programs import CHECKOUT

# Every module of these goes in, as they import some by computed names or from compiled code.
_WHOLE_PACKAGES = {"tilefront": "game/", "pydantic": "pydantic/", "rich": "rich/", "librt": "librt/"}
_LEFT_OUT = [
    # Reached only by imports that the game never runs.
    *("doctest", "pdb", "pydoc", "test", "tkinter", "unittest", "pydantic.mypy", "pydantic.v1"),
    # Optional, and each would bring a library under a licence of its own: Readline's is the GPL.
    *("_bz2", "_curses", "_hashlib", "_lzma", "_ssl", "_uuid", "readline", "panda3d.bullet"),
    # For Python 3.13 this needs a library that Panda3D does not ship; `decimal` works without it.
    "_decimal",
]
_LAUNCHER = str(Path(__file__).with_name("launcher.py"))


def freeze(platform: str, wheels: list[Wheel]) -> None:
    game = find_wheel(wheels, "tilefront")
    standard_library = Path(sysconfig.get_path("stdlib"))
    modules = hidden_imports(game)
    for project, package in _WHOLE_PACKAGES.items():
        modules.update(find_wheel(wheels, project).modules(package))
    shipped = [without_sources(wheel, Path.cwd()) if wheel is game else wheel for wheel in wheels]

    class BuildFromWheels(build_apps):
        def download_wheels(self, platform: str) -> list[str]:
            return [str(wheel.path) for wheel in shipped]

    command = BuildFromWheels(setuptools.Distribution({"name": "tilefront"}))
    if platform.startswith("win"):
        command.gui_apps, command.console_apps = {"Tilefront": _LAUNCHER}, {"tilefront-console": _LAUNCHER}
        command.icons = {"*": [str(CHECKOUT / "assets/logo/tilefront.png")]}
        # The C runtime's forwarders are a part of Windows 10, as is the source of random numbers.
        command.exclude_dependencies += ["api-ms-win-*", "bcryptprimitives.dll"]
        left_out = _LEFT_OUT
    else:
        command.console_apps = {"tilefront": _LAUNCHER}
        # Debian's Python has its own name for this module, which build_apps does not know.
        modules.update(path.stem for path in standard_library.glob("_sysconfigdata*.py"))
        left_out = [*_LEFT_OUT, "_ctypes"]  # only Windows needs it, for its console and its windows
    command.platforms = [platform]
    command.plugins = ["pandagl", "p3tinydisplay"]
    command.include_modules = {"*": sorted(modules)}
    command.exclude_modules = {"*": left_out}
    command.requirements_path = os.devnull
    command.use_optimized_wheels = False
    command.strip_docstrings = False
    command.ensure_finalized()
    # What is in neither a wheel nor the standard library must not be picked up from this machine.
    sys.path[:] = [str(standard_library)]
    command.run()


if __name__ == "__main__":
    freeze(sys.argv[1], [Wheel(Path(path)) for path in sys.argv[2:]])
