"""Compiles the engine for a target: mypyc writes the C, as it does for setup.py, and Zig compiles that."""

import json
import runpy
import shutil
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import NamedTuple

from tools.wheels import toolchain
from tools.wheels.programs import announce, cached, run
from tools.wheels.targets import Target

# Python's own flags for an extension. Zig would also tune for this machine's processor.
_FLAGS = ("-shared", "-O3", "-fwrapv", "-DNDEBUG", "-fvisibility=hidden", "-mcpu=baseline", "-s", "-w")
_WRITE_C = """
import json, runpy
modules = [(each.name, each.sources, each.include_dirs) for each in runpy.run_path("setup.py")["engine"]()]
json.dump(modules, open("modules.json", "w"))
"""


class Module(NamedTuple):
    name: str
    sources: list[str]
    include_folders: list[str]


def compiled_engine(target: Target, sources: Path) -> Path:
    """A folder with the compiled modules, laid out as in a wheel."""
    engine = runpy.run_path(str(sources / "game/engine/native.py"))["library_name"]()
    c_recipe = engine, (sources / "setup.py").read_bytes(), toolchain.build_requirements(), target.python

    def make(folder: Path) -> None:
        c_folder = cached("c", c_recipe, lambda folder: _write_c(target.python, sources, folder))
        _compile(target, c_folder, folder)

    return cached(f"engine-{target.tag}", (c_recipe, toolchain.ZIG, _FLAGS, target), make)


def _write_c(python: str, sources: Path, folder: Path) -> None:
    builder = toolchain.builder(python)
    announce(f"Translating the engine to C for Python {python}")
    shutil.copytree(sources / "game", folder / "game")
    shutil.copy(sources / "setup.py", folder)
    run(builder, "-c", _WRITE_C, cwd=folder)


def _compile(target: Target, c_folder: Path, folder: Path) -> None:
    compiler = [toolchain.zig(), "cc", "-target", target.platform.zig, *_FLAGS, *target.platform.flags]
    python = toolchain.python_options(target)
    announce(f"Compiling the engine for {target}")

    def compile_one(module: Module) -> None:
        binary = folder / (module.name.replace(".", "/") + target.suffix)
        binary.parent.mkdir(parents=True, exist_ok=True)
        includes = [f"-I{name}" for name in module.include_folders]
        run(*compiler, *includes, *module.sources, *python, "-o", binary, cwd=c_folder)

    modules = [Module(*each) for each in json.loads((c_folder / "modules.json").read_bytes())]
    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(compile_one, modules))
