"""Reads a wheel."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from tools.wheels.programs import BuildError

_MODULES = (".py", ".so", ".pyd")


@dataclass(frozen=True)
class Wheel:
    path: Path

    def __post_init__(self) -> None:
        if self.path.name.count("-") < 4 or not is_zipfile(self.path):
            raise BuildError(f"{self.path}: there is no such wheel")

    @property
    def project(self) -> str:
        return self.path.name.split("-")[0].lower()

    @property
    def version(self) -> str:
        return self.path.name.split("-")[1]

    def names(self) -> list[str]:
        with ZipFile(self.path) as archive:
            return [name for name in archive.namelist() if not name.endswith("/")]

    def read(self, name: str) -> bytes:
        with ZipFile(self.path) as archive:
            return archive.read(name)

    def extract(self, folder: str, target: Path) -> None:
        for name in self.names():
            if name.startswith(folder):
                path = target / name.removeprefix(folder)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(self.read(name))

    def modules(self, folder: str) -> list[str]:
        """The names of the modules in a folder and below it, compiled or not."""
        files = (name for name in self.names() if name.startswith(folder) and name.endswith(_MODULES))
        return sorted({name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in files})


def find_wheel(wheels: list[Wheel], project: str) -> Wheel:
    return next(wheel for wheel in wheels if wheel.project == project)
