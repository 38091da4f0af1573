"""Finds the mods' levels, and as much of each as a list of them needs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from game.content.definitions.fields import MAX_NAME_LENGTH
from game.content.definitions.ids import id_from, name_from
from game.content.faults import ContentError, Fault, Report
from game.content.files.text_files import read_text
from game.content.forms.file_forms import LevelForm
from game.content.forms.form_filling import FormValues
from game.content.forms.toml_files import parse_toml
from game.content.levels.campaign_files import Campaign, is_campaign_file, read_campaign
from game.content.mods.kinds import LEVELS
from game.content.mods.mod import Mod
from game.content.mods.scopes import Shelf
from game.content.spelling import recognize
from game.content.user_text import printable, quoted

LEVEL_ENDINGS = (".txt", ".toml")
_NOTES = ("readme", "license", "licence", "credits")


class LevelFile(NamedTuple):
    """It is read only when it is wanted."""

    path: Path
    twins: list[Path]  # the other files of its mod that have its id

    @property
    def clashes(self) -> list[Fault]:
        message = f"{self.path} has the id {quoted(id_from(self.path.stem))} too; rename one of them"
        return [Fault(twin, None, message, other_path=self.path) for twin in self.twins]


class Heading(NamedTuple):
    name: str
    order: int | None


def level_shelf(mods: Sequence[Mod], faults: list[Fault]) -> Shelf[LevelFile]:
    return Shelf(LEVELS, {mod: _find_levels(mod, faults) for mod in mods})


def levels_of(mod: Mod) -> list[Path]:
    return [path for file in _find_levels(mod, []).values() for path in (file.path, *file.twins)]


def campaigns_in(levels: Shelf[LevelFile]) -> list[Campaign]:
    """The broken ones too."""
    campaigns: list[Campaign] = []
    for mod in levels.slots:
        for path in filter(is_campaign_file, _files(mod, [])):
            campaign = read_campaign(path, mod, levels.seen_from(mod))
            if twin := next((each.report.path for each in campaigns if each.id == campaign.id), None):
                message = f"{twin} is in a folder of this name too; rename one of them"
                campaign.report.error(None, message, twin)
                campaign.missions, campaign.rewards = (), {}
            campaigns.append(campaign)
    return campaigns


def read_heading(path: Path) -> Heading:
    """It needs no unit or rule file, and minds no fault."""
    report, values = Report(path), {}
    if path.suffix.lower() == ".toml":
        with suppress(ContentError):
            given = parse_toml(read_text(path, report), report).values
            wanted = {key: value for key, value in given.items() if recognize(key, Heading._fields)}
            values = FormValues(LevelForm, wanted, report).values
    name, order = values.get("name"), values.get("order")
    name = printable(name, MAX_NAME_LENGTH) if isinstance(name, str) else ""
    return Heading(name or name_from(id_from(path.stem)), order if isinstance(order, int) else None)


def _files(mod: Mod, faults: list[Fault]) -> Iterator[Path]:
    return (path for _, paths in mod.files_by_folder("levels", faults) for path in paths)


def _find_levels(mod: Mod, faults: list[Fault]) -> dict[str, LevelFile]:
    found: dict[str, list[Path]] = {}
    for path in filterfalse(is_campaign_file, _files(mod, faults)):
        if path.suffix.lower() in LEVEL_ENDINGS and path.name.lower().removesuffix(".txt") not in _NOTES:
            found.setdefault(id_from(path.stem), []).append(path)
    return {key: LevelFile(path, twins) for key, (path, *twins) in found.items()}
