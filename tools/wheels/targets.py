"""The systems and Pythons that are built for, and what each tool calls them."""

import sys
from dataclasses import dataclass

PYTHONS = ("3.10", "3.11", "3.12", "3.13")
THIS_PYTHON = "{}.{}".format(*sys.version_info)


@dataclass(frozen=True)
class Platform:
    name: str
    conda: str
    zig: str
    tag: str  # of a wheel
    suffix: str  # of a compiled module; {} is the Python's version, as in 311
    flags: tuple[str, ...]  # for the C compiler

    @property
    def is_windows(self) -> bool:
        return self.tag.startswith("win")


def _linux(name: str, conda: str, processor: str) -> Platform:
    zig, tag = f"{processor}-linux-gnu.2.17", f"manylinux2014_{processor}"
    return Platform(name, conda, zig, tag, f".cpython-{{}}-{processor}-linux-gnu.so", ("-fPIC",))


def _macos(name: str, conda: str, processor: str, apples_name: str) -> Platform:
    zig, tag = f"{processor}-macos.11.0", f"macosx_11_0_{apples_name}"
    return Platform(name, conda, zig, tag, ".cpython-{}-darwin.so", ("-undefined", "dynamic_lookup"))


# Zig's MinGW links the same C runtime as CPython does. Python's headers set MS_WIN64 only for MSVC.
WINDOWS = Platform(
    "windows", "win-64", "x86_64-windows-gnu", "win_amd64", ".cp{}-win_amd64.pyd", ("-DMS_WIN64",)
)
LINUX = _linux("linux", "linux-64", "x86_64")
LINUX_ARM = _linux("linux-arm64", "linux-aarch64", "aarch64")
PLATFORMS = {
    platform.name: platform
    for platform in (
        WINDOWS,
        LINUX,
        LINUX_ARM,
        _macos("macos", "osx-64", "x86_64", "x86_64"),
        _macos("macos-arm64", "osx-arm64", "aarch64", "arm64"),
    )
}


@dataclass(frozen=True)
class Target:
    platform: Platform
    python: str

    def __str__(self) -> str:
        return f"{self.platform.name}, Python {self.python}"

    @property
    def digits(self) -> str:
        return self.python.replace(".", "")

    @property
    def tag(self) -> str:
        return f"cp{self.digits}-cp{self.digits}-{self.platform.tag}"

    @property
    def suffix(self) -> str:
        return self.platform.suffix.format(self.digits)
