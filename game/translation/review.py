"""The faults of the catalogues that `check` is asked about. None spoils more than its own entry."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.content import Fault
from game.content.catalog import Catalog
from game.content.mods.mod import Mod
from game.content.review import Review
from game.content.user_text import quoted
from game.messages import CONTENT
from game.translation.languages import catalogue_files, code_of

_MAX_MISSING = 20  # that are named


def translation_faults(review: Review) -> list[Fault]:
    """It also adds the translations to the review's texts, whose letters some font must have."""
    faults: list[Fault] = []
    for catalog, is_wanted in review.readings:
        for mod in (mod for mod in catalog.levels.slots if mod.name):
            for path in filter(is_wanted, catalogue_files(mod)):
                faults += (replace(fault, is_warning=True) for fault in _faults(path, mod, catalog, review))
    return faults


def _faults(path: Path, mod: Mod, catalog: Catalog, review: Review) -> Iterator[Fault]:
    from game.translation.catalogue import Catalogue, file_at  # which most mods need not wait for
    from game.translation.texts import texts_of

    if (code := code_of(path.stem)) is None:
        yield Fault(
            path, None, "this file is not read: name it by its language's code, as in ru.po or pt_BR.po"
        )
        return
    file, catalogue = file_at(path), Catalogue(code, [Mod.own(), mod])
    review.files.add(path)
    review.texts += file.report.shown
    yield from file.report.faults
    told = {fault.line for fault in file.report.faults}
    missing = [
        (each.text, line)
        for each in ([] if file.report.errors else texts_of(mod, catalog))
        if not catalogue.find(None if each.plural else CONTENT, each.text)
        and ((line := file.lines.get((None, each.text))) is None or line not in told)
    ]
    for text, line in missing[:_MAX_MISSING]:
        yield Fault(path, line, f"{quoted(text)} has no translation, so it stays in English")
    if more := missing[_MAX_MISSING:]:
        yield Fault(
            path, None, f"{len(more):,} more texts have no translation; tilefront template lists them all"
        )
