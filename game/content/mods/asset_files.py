"""Finds the models and icons that unit and race files name. Only the view can tell whether they load."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from game.content.definitions.types import ICON_ENDING, ModelFile, ModelLook, ModFile
from game.content.files.tree import entries
from game.content.forms.file_forms import icon_name
from game.content.forms.form_filling import FormValues
from game.content.forms.shapes import KeyPath
from game.content.mods.mod import MODEL_ENDINGS, Mod
from game.content.spelling import suggest
from game.content.user_text import quoted


@dataclass(frozen=True)
class ModelUse:
    model: ModelFile
    mod_folder: Path  # which may be a zip, or lie in one
    named_in: Path
    line: int | None
    lines: Mapping[KeyPath, int | None]  # of the keys of its table, and of each hidden node


@dataclass(frozen=True)
class IconUse:
    file: ModFile
    mod_folder: Path
    named_in: Path
    line: int | None


def find_model(key: str, answers: FormValues, path: Path, mod: Mod) -> ModelUse | None:
    """Call it once the form is filled, and faulty values are gone."""
    given = answers.values.get(key, "")
    look = dict(given) if isinstance(given, dict) else {"file": given}
    written, line = look.pop("file"), answers.line(key, "file")
    if not written or not (found := _find(key, written, answers, path, mod)):
        return None
    file, owner = found
    model = ModelFile.model_validate(look | dict(file))
    keys: list[KeyPath] = [(name,) for name in ModelLook.model_fields]
    keys += [("hide", number) for number in range(len(model.hide))]
    return ModelUse(model, owner.folder, path, line, {each: answers.line(key, *each) for each in keys})


def find_icon(answers: FormValues, path: Path, mod: Mod) -> tuple[str | None, IconUse | None]:
    """The icon as a unit type has it, and its file if it is one."""
    written, line = answers.values.get("icon"), answers.line("icon")
    if written is None or not written.lower().endswith(ICON_ENDING):
        return written and icon_name(written), None
    if not (found := _find("icon", written, answers, path, mod)):
        return None, None
    file, owner = found
    return f"{file.mod}/{file.path}", IconUse(file, owner.folder, path, line)


def _find(key: str, written: str, answers: FormValues, path: Path, mod: Mod) -> tuple[ModFile, Mod] | None:
    part, endings = ("icons", (ICON_ENDING,)) if key == "icon" else ("models", MODEL_ENDINGS)
    line = answers.line(key, "file")
    name, report = written.replace("\\", "/"), answers.report
    if len(name) > 1_000 or not name.isprintable():
        report.error(line, f"{key} must be the name of a file, not {quoted(written)}")
        return None
    if PureWindowsPath(name).anchor or not mod.holds(path.parent / name):
        report.error(line, f"{key} {quoted(written)} is outside the mod's folder; copy it into assets/")
        return None
    if not name.lower().endswith(endings):
        report.warn(line, f"{key} {quoted(written)} is not shown: it must be a {' or '.join(endings)} file")
        return None
    own, assets = Mod.own(), mod.part("assets")
    places = [(mod, path.parent), (mod, assets), (mod, assets / part), (mod, mod.folder)]
    places.append((own, own.part("assets") / part))
    for owner, folder in places:
        if found := owner.asset(folder / name):
            return found, owner
    nearby = [entry.name for _, folder in places for entry in entries(folder, [])]
    hint = suggest(name, (other for other in nearby if other != name and other.endswith(endings)))
    report.warn(line, f"{key} {quoted(written)} is not beside this file or in the mod's assets/{hint}")
    return None
