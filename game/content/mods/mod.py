"""One mod: its folder or zip, and what its mod.toml says."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.content.definitions.ids import id_from, name_from
from game.content.definitions.types import ICON_ENDING, ModFile
from game.content.faults import ContentError, Fault, Report
from game.content.files.folders import own_folder, real_path
from game.content.files.text_files import read_text
from game.content.files.tree import entries, is_file, is_folder, is_zip, outermost
from game.content.forms.file_forms import ModForm
from game.content.forms.form_filling import FormValues
from game.content.forms.toml_files import parse_toml
from game.content.spelling import recognize, suggest

GAME = "tilefront"  # what `changes` and full ids call the game's own content
MANIFEST = "mod.toml"
MODEL_ENDINGS = (".glb", ".gltf")
FONT_ENDINGS = (".ttf", ".otf", ".ttc")
PARTS = ("unittypes", "levels", "assets")
RULES = "rules"
ABILITY_PART, STATUS_PART, TERRAIN_PART = RULE_PARTS = ("rules/abilities", "rules/statuses", "rules/terrain")
_OTHER_PART_NAMES = {"maps": "levels", "races": "unittypes"}
_MAX_FOLDER_DEPTH = 16


@dataclass(frozen=True)
class Manifest:
    """As much of a mod.toml as is sound."""

    report: Report
    form: ModForm
    changes_line: int | None = None

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        report = Report(path)
        try:
            document = parse_toml(read_text(path, report), report)
        except ContentError:
            return cls(report, ModForm())
        answers = FormValues(ModForm, document.values, report, document.lines)
        # A first filling that fails has dropped the faulty values.
        form = answers.fill(ModForm) or ModForm(**answers.values)
        for key in ("name", "author", "version", "description"):
            report.shows(answers.line(key), getattr(form, key) or "")
        return cls(report, form, answers.line("changes"))


@dataclass(frozen=True)
class Mod:
    name: str  # its id; "" for the game's own
    folder: Path  # which may be a zip, or lie in one
    manifest: Manifest | None = field(default=None, compare=False)

    @classmethod
    def own(cls) -> "Mod":
        return cls("", own_folder())

    @classmethod
    def at(cls, folder: Path) -> "Mod":
        name = folder.stem if is_zip(folder) else real_path(folder).name
        path = next(filter(_is_manifest, entries(folder, [])), None)
        return cls(id_from(name), folder, Manifest.read(path) if path else None)

    @property
    def about(self) -> ModForm:
        return self.manifest.form if self.manifest else ModForm()

    @property
    def title(self) -> str:
        return self.about.name or name_from(self.name or GAME)

    @property
    def is_plain(self) -> bool:
        """With no mod.toml, it shares its ids with every other such mod."""
        return bool(self.name) and self.manifest is None

    def full_id(self, file_id: str) -> str:
        return id_from(f"{self.name or GAME}/{file_id}")

    def is_called(self, word: str) -> bool:
        names = [self.name, self.title]
        if is_zip(file := outermost(self.folder)):
            names += [file.name, file.stem]
        return any(recognize(id_from(word), [id_from(name)]) for name in names if name)

    def changes(self, other: "Mod") -> bool:
        return self.manifest is not None and other != self and any(map(other.is_called, self.about.changes))

    def part(self, name: str) -> Path:
        """One of the mod's folders, in whatever letter case it was made."""
        outer, _, name = name.rpartition("/")
        folder = self.part(outer) if outer else self.folder
        spellings = [] if is_folder(folder / name) else entries(folder, [])
        return next((path for path in spellings if path.name.lower() == name), folder / name)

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

    def fonts(self) -> list[Path]:
        paths = (path for _, paths in self.files_by_folder("assets", []) for path in paths)
        return [path for path in paths if path.suffix.lower() in FONT_ENDINGS and self.holds(path)]

    def misplaced(self) -> Iterator[Fault]:
        """Warnings for what was probably meant to be read, and is not."""
        if not self.name:
            return
        for path in entries(self.folder, []):
            name = path.name.lower()
            if is_folder(path) and name == RULES:
                yield from _misplaced_rules(path)
            elif is_folder(path) and name not in PARTS:
                meant = _OTHER_PART_NAMES.get(name, name)
                if hint := suggest(meant, ("unittypes", "levels", RULES)) or _rule_part_hint(name):
                    yield Fault(path, None, f"this folder is not read{hint}", is_warning=True)
            elif name in (f"{MANIFEST}.txt", "mods.toml"):
                yield Fault(path, None, f"this file is not read: rename it to {MANIFEST}", is_warning=True)
            elif name.endswith(".toml") and name != MANIFEST:
                message = (
                    "this file is not read: units belong in unittypes/, levels in levels/, rules in rules/"
                )
                yield Fault(path, None, message, is_warning=True)

    def holds(self, path: Path) -> bool:
        return "\0" not in str(path) and real_path(path).is_relative_to(real_path(self.folder))

    def asset(self, path: Path) -> ModFile | None:
        """The portable name of a model or an icon, if it exists and lies inside this mod."""
        if (
            path.suffix.lower() not in (*MODEL_ENDINGS, ICON_ENDING)
            or not is_file(path)
            or not self.holds(path)
        ):
            return None
        return ModFile(mod=self.name, path=real_path(path).relative_to(real_path(self.folder)).as_posix())


def is_mod(folder: Path) -> bool:
    paths = entries(folder, [])
    return any(
        _is_manifest(path) or (path.name.lower() in PARTS and is_folder(path)) or is_rules(path)
        for path in paths
    )


def is_rules(folder: Path) -> bool:
    """Its name is not enough: an older mod may itself be called "rules"."""
    paths = entries(folder, []) if folder.name.lower() == RULES else []
    return any(f"{RULES}/{path.name.lower()}" in RULE_PARTS and is_folder(path) for path in paths)


def _rule_part_hint(name: str) -> str:
    return suggest(name, (part.removeprefix(f"{RULES}/") for part in RULE_PARTS)).replace(' "', f' "{RULES}/')


def _misplaced_rules(folder: Path) -> Iterator[Fault]:
    places = " or ".join(f"{part}/" for part in RULE_PARTS)
    for path in entries(folder, []):
        name = path.name.lower()
        if is_folder(path) and f"{RULES}/{name}" not in RULE_PARTS:
            hint = _rule_part_hint(name) or f": rules belong in {places}"
            yield Fault(path, None, f"this folder is not read{hint}", is_warning=True)
        elif name.endswith(".toml"):
            yield Fault(path, None, f"this file is not read: move it to {places}", is_warning=True)


def _is_manifest(path: Path) -> bool:
    return path.name.lower() == MANIFEST and is_file(path)


def home_of(level_file: Path) -> Path | None:
    """The folder that holds the nearest levels/ around it."""
    return next((folder.parent for folder in level_file.parents if folder.name.lower() == "levels"), None)
