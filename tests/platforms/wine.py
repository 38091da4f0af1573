"""Wine, with a Windows Python in it, on a virtual display."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.window import virtual_display
from tools.wheels import conda, toolchain
from tools.wheels.programs import cached, run
from tools.wheels.targets import THIS_PYTHON, WINDOWS

# Wine 8 lacks bcryptprimitives.dll, where pydantic-core gets its random numbers.
RANDOM_NUMBERS = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport)
BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""
_OF_LINUX = ("PYTHON", "LANG", "LC_", "VIRTUAL_ENV", "TILEFRONT_", "PYTEST_", "TERM", "XDG_")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def windows_python(version=THIS_PYTHON):
    def make(folder):
        conda.install(folder, f"python={version}", platform=WINDOWS.conda)
        # pip is unpacked as for Linux, and Python 3.10 would take that folder for its own Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)

    return cached("wine-python", version, make) / "python.exe"


class Wine:
    def __init__(self, prefix, display):
        self.prefix, self.display = prefix, display
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith(_OF_LINUX)}
        self.variables |= {"WINEPREFIX": str(prefix), "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self.variables |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}

    def start(self, program, *arguments, variables=None, **settings):
        """Its streams are pipes, unless they are given: a file of Linux's is no valid handle there."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["wine", *map(str, (program, *arguments))]
        return subprocess.Popen(command, env=self.variables | (variables or {}), **pipes | settings)

    def run(self, program, *arguments, code=0, **settings):
        """What it printed, which must be UTF-8."""
        with self.start(program, *arguments, stderr=subprocess.STDOUT, **settings) as process:
            try:
                printed = process.communicate(timeout=600)[0].decode().replace("\r\n", "\n")
            finally:
                process.kill()
        assert process.returncode == code, printed
        return printed

    def set_number(self, key, name, value):
        self.run("reg", "add", key, "/v", name, "/t", "REG_DWORD", "/d", value, "/f")

    def restart(self):
        """Ends every program in this prefix. A server that stays would hold no test's pipes."""
        self.stop()
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wineserver", "--persistent"], env=self.variables, check=True, **quiet)
        subprocess.run(["wine", "wineboot"], env=self.variables, check=True, **quiet)

    def stop(self):
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.variables, check=False)


@contextmanager
def fresh_wine(folder):
    (folder / "prefix").mkdir()
    with virtual_display((2600, 1640)) as display:
        wine = Wine(folder / "prefix", display)
        try:
            wine.restart()
            wine.run("winecfg", "-v", "win10")
            wine.set_number(r"HKCU\Software\Wine\WineDbg", "ShowCrashDialog", 0)
            library = wine.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
            if not library.exists():
                (folder / "random.c").write_text(RANDOM_NUMBERS, encoding="utf-8")
                compiler = [toolchain.zig(), "cc", "-target", WINDOWS.zig, "-shared", "-O2", "-s"]
                run(*compiler, folder / "random.c", "-ladvapi32", "-o", library)
            yield wine
        finally:
            wine.stop()
