"""The texts of a mod that the window shows, and the template that lists them for a translator."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import polib

from game.content import ContentError, Level, UnitType
from game.content.catalog import Catalog
from game.content.definitions.campaigns import Reward
from game.content.definitions.fields import Definition
from game.content.definitions.ids import name_from
from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import Pool
from game.content.levels.level_files import LevelReader
from game.content.mods.mod import Mod

_SHOWN = ("name", "says", "refusal", "no_target", "gained", "lost", "say", "speaker", "side_names")
_STORIES = ("description", "briefing", "closing")
_NAMED_BY_KEY = ("actions", "statuses", "abilities")


class Source(NamedTuple):
    text: str
    plural: str = ""  # for a pool whose `one` is the text


def texts_of(mod: Mod, catalog: Catalog) -> dict[Source, Path]:
    """Each with the first file that has it. A broken file is passed over."""
    found: dict[Source, Path] = {}
    for path, texts in _by_file(mod, catalog):
        found |= {each: path for each in texts if any(map(str.isalpha, each.text)) and each not in found}
    return found


def template(texts: dict[Source, Path], mod: Mod, context: str | None = None) -> polib.POFile:
    file = polib.POFile(wrapwidth=0)
    file.metadata = {
        "Project-Id-Version": mod.title,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }
    plurals = {each.text for each in texts if each.plural}
    for each, path in texts.items():
        place = [(path.relative_to(mod.folder).as_posix(), "")]
        if each.plural:
            file.append(
                polib.POEntry(
                    msgid=each.text, msgid_plural=each.plural, msgstr_plural={0: "", 1: ""}, occurrences=place
                )
            )
        elif context or each.text not in plurals:
            file.append(polib.POEntry(msgctxt=context, msgid=each.text, occurrences=place))
    return file


def _by_file(mod: Mod, catalog: Catalog) -> Iterator[tuple[Path, Iterable[Source]]]:
    if mod.manifest and (path := mod.manifest.report.path):
        yield path, map(Source, (mod.title, mod.about.description))
    for unit in catalog.units.slots[mod].values():
        yield unit.original.path, _within(unit.original.unit_type)
    for race in catalog.races.slots[mod].values():
        yield race.original.path, [Source(race.original.name)]
    for terrain in catalog.rules.terrains.slots[mod].values():
        yield terrain.original.path, _within(terrain.original.terrain)
    for level in catalog.levels.slots[mod].values():
        with suppress(ContentError):
            yield (
                level.original.path,
                _within(LevelReader(level.original.path, catalog.seen_from(mod)).read({})),
            )
    for campaign in catalog.campaigns:
        if campaign.mod == mod and (path := campaign.report.path):
            rewards = _within(tuple(campaign.rewards.values()))
            yield path, [Source(campaign.name), Source(campaign.description), *rewards]


def _within(value: object) -> Iterator[Source]:
    if isinstance(value, Definition):
        yield from _own_texts(value)
        # A level's unit types, terrains and races have files of their own.
        skipped = ("unit_types", "terrains", "races") if isinstance(value, Level) else ()
        yield from _within(tuple(inner for key, inner in value if key not in skipped))
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _within(each)


def _own_texts(value: Definition) -> Iterator[Source]:
    keys = dict(value)
    shown = [keys.get(key) for key in _SHOWN if not isinstance(value, Pool)]
    texts = [text for each in shown for text in ([each] if isinstance(each, str) else each or ())]
    if isinstance(value, Level | Reward):
        texts += (paragraph for key in _STORIES for paragraph in keys.get(key, "").split("\n\n"))
    if isinstance(value, Terrain | UnitType):
        spelled = name_from(value.id.rpartition("/")[2])
        texts += [spelled] * (spelled.casefold() != (value.name or "").casefold())
    texts += (
        name_from(key)
        for table in _NAMED_BY_KEY
        for key, rule in keys.get(table, {}).items()
        if not getattr(rule, "name", None)
    )
    texts += (tag.replace("_", " ") for tag in (*keys.get("tags", ()), *keys.get("move_cost_for", ())))
    yield from map(Source, texts)
    for key, pool in keys.get("pools", {}).items():
        many = pool.name or key.replace("_", " ")
        yield from [Source(many), *[Source(pool.one, many)] * bool(pool.one)]
