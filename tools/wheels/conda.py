"""Packages from conda-forge, which has every system's Python."""

import json
import shutil
from pathlib import Path

from tools.wheels.programs import BuildError, announce, cached, run


def install(folder: Path, *packages: str, platform: str | None = None, alone: bool = False) -> None:
    """`alone` leaves out their dependencies, for packages that are only to be read."""
    if not shutil.which("micromamba"):
        raise BuildError("micromamba is not on the PATH; it fetches each system's Python, and the licences")
    announce(f"Fetching {', '.join(packages)}" + (f" for {platform}" if platform else ""))
    options = [*(["--platform", platform] if platform else []), *(["--no-deps"] if alone else [])]
    create = ["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix", folder]
    # Away from a Mac, micromamba knows no version of macOS, and Python 3.13 asks for one.
    run("micromamba", *create, *options, *packages, CONDA_OVERRIDE_OSX="11.0")


def licence_files(package: str, platform: str) -> list[Path]:
    def make(folder: Path) -> None:
        install(folder / "unpacked", package, platform=platform, alone=True)
        [record] = folder.glob("unpacked/conda-meta/*.json")
        texts = Path(json.loads(record.read_bytes())["extracted_package_dir"], "info/licenses")
        shutil.copytree(texts, folder / "texts")
        shutil.rmtree(folder / "unpacked")

    folder = cached("licence", (package, platform), make)
    return sorted(path for path in folder.glob("texts/**/*") if path.is_file())
