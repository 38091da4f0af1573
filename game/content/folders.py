"""Where content lives: the game's own folder, the user's, and mods."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.definitions import MAX_ID_LENGTH, ModelFile
from game.content.faults import ContentError, Fault
from game.content.spelling import suggest
from game.content.user_text import printable

MODEL_ENDINGS = (".glb", ".gltf")
_MOD_PARTS = ("unittypes", "levels", "assets")
_OTHER_PART_NAMES = {"maps": "levels", "races": "unittypes"}
_MAX_FOLDER_DEPTH = 16


def own_folder() -> Path:
    """The folder with the game's own levels: the package in a wheel, the one above it in a checkout."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).parents[1]  # the standalone game's program is lib/tilefront
    package = Path(__file__).resolve().parents[1]
    return package if (package / "levels").is_dir() else package.parent


def assets_folder() -> Path:
    return own_folder() / "assets"


def user_folder() -> Path:
    """The folder for the user's mods, saves and settings. It may not exist yet."""
    if home := os.environ.get("TILEFRONT_HOME"):
        return expanded(home)
    import platformdirs

    return platformdirs.user_data_path("tilefront", appauthor=False)


def expanded(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path.expanduser raises for an unknown ~user)


def real_path(path: Path) -> Path:
    """Like `Path.resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))


# Those of Path raise for a name that is too long or a folder that may not be entered.
is_file = os.path.isfile
is_folder = os.path.isdir


def id_from(name: str) -> str:
    # macOS stores accented letters in two parts; people type them in one.
    return printable(unicodedata.normalize("NFC", name), MAX_ID_LENGTH) or "unnamed"


def name_from(identifier: str) -> str:
    words = identifier.replace("-", " ").replace("_", " ").strip() or identifier
    return words[0].upper() + words[1:]


def entries(folder: Path, faults: list[Fault]) -> list[Path]:
    """What a folder holds, sorted, without the hidden files that editors and archivers leave."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$", "__")))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        faults.append(Fault(folder, None, f"cannot be read: {error.strerror}"))
        return []


@dataclass(frozen=True)
class Mod:
    name: str  # "" for the game's own
    folder: Path

    @classmethod
    def at(cls, folder: Path) -> "Mod":
        return cls(id_from(real_path(folder).name), folder)

    def part(self, name: str) -> Path:
        """One of the mod's folders, in whatever letter case it was made."""
        if is_folder(self.folder / name):
            return self.folder / name
        return next(
            (path for path in entries(self.folder, []) if path.name.lower() == name), self.folder / name
        )

    def files_by_folder(self, part: str, faults: list[Fault]) -> Iterator[tuple[Path, list[Path]]]:
        seen: set[Path] = set()
        waiting = [(self.part(part), 0)]
        while waiting:
            folder, depth = waiting.pop()
            if depth > _MAX_FOLDER_DEPTH:
                faults.append(Fault(folder, None, f"folders are nested more than {_MAX_FOLDER_DEPTH} deep"))
            elif real_path(folder) not in seen:
                seen.add(real_path(folder))
                paths = entries(folder, faults)
                yield folder, [path for path in paths if not is_folder(path)]
                waiting += [(path, depth + 1) for path in reversed(paths) if is_folder(path)]

    def misplaced(self) -> Iterator[Fault]:
        """Warnings for what was probably meant to be read, and is not."""
        if not self.name:
            return
        for path in entries(self.folder, []):
            name = path.name.lower()
            if is_folder(path) and name not in _MOD_PARTS:
                meant = _OTHER_PART_NAMES.get(name, name)
                if hint := suggest(meant, ("unittypes", "levels")):
                    yield Fault(path, None, f"this folder is not read{hint}", is_warning=True)
            elif name.endswith(".toml"):
                message = "this file is not read: units belong in unittypes/ and levels in levels/"
                yield Fault(path, None, message, is_warning=True)

    def holds(self, path: Path) -> bool:
        return "\0" not in str(path) and real_path(path).is_relative_to(real_path(self.folder))

    def model_file(self, path: Path) -> ModelFile | None:
        """The portable name of a glTF file, if it exists and lies inside this mod."""
        if path.suffix.lower() not in MODEL_ENDINGS or not is_file(path) or not self.holds(path):
            return None
        return ModelFile(mod=self.name, path=real_path(path).relative_to(real_path(self.folder)).as_posix())


def find_mods(given: Iterable[str | os.PathLike[str]], faults: list[Fault]) -> list[Mod]:
    """The game's own folder, the user's mods and the given ones, each replacing what came before."""
    folders = [path for path in entries(user_folder() / "mods", faults) if is_folder(path)]
    for folder in map(expanded, given):
        if not is_folder(folder):
            problem = "a mod must be a folder" if is_file(folder) else "there is no such mod folder"
            raise ContentError(Fault(folder, None, problem))
        folders.append(folder)
    mods: dict[Path, Mod] = {}
    for folder in folders:
        for mod in mods_in(folder, faults):
            mods.pop(real_path(mod.folder), None)
            mods[real_path(mod.folder)] = mod
    mods.pop(own_folder(), None)
    return [Mod("", own_folder()), *mods.values()]


def mods_in(folder: Path, faults: list[Fault]) -> list[Mod]:
    if is_mod(folder):
        return [Mod.at(folder)]
    paths = entries(folder, faults)
    mods = [Mod.at(path) for path in paths if is_mod(path)]
    if paths and not mods:
        message = "nothing is read from here: a mod keeps its files in unittypes/ and levels/"
        faults.append(Fault(folder, None, message, is_warning=True))
    return mods


def is_mod(folder: Path) -> bool:
    return any(path.name.lower() in _MOD_PARTS and is_folder(path) for path in entries(folder, []))
