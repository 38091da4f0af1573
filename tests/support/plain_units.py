"""Unit types and terrains from plain values, as a unit file would have them, and back."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError

from game.content.catalog import Catalog
from game.content.definitions.scenario import Terrain
from game.content.definitions.types import Stats, UnitType
from game.content.definitions.vocabulary import Body
from game.content.faults import ContentError, Fault, Report
from game.content.forms.complaints import explain
from game.content.forms.file_forms import NumbersForm, TerrainForm
from game.content.forms.form_filling import FormValues
from game.content.library import Library
from game.content.mods.mod import Mod
from game.content.rules.bodies import plain
from game.content.rules.rulebook import Rulebook
from game.content.rules.terrain_files import TerrainReading
from game.content.rules.unit_rules import UnitRules

_LOOKS = tuple(key for key in UnitType.model_fields if key not in NumbersForm.model_fields)


def unit_type_from(
    values: Mapping[str, object], library: Library | None = None, *, like: UnitType | None = None
) -> UnitType:
    """Each key replaces that of `like`; without one, give `id`, `name` and `symbol` too. Raises ContentError.

    Abilities and statuses are those of `library`, or else the game's own.

    >>> archer = Library().unit_types["ranged"]
    >>> unit_type_from({"abilities": {"shoot": {"arrows": 3}}}, like=archer).all_pools["arrows"].max
    3
    """
    given = (
        {**plain_values(like), **{key: getattr(like, key) for key in _LOOKS}, **values}
        if like
        else dict(values)
    )
    looks = {key: given.pop(key) for key in _LOOKS if key in given}
    answers = FormValues(NumbersForm, given, Report(None))
    rules = UnitRules(answers, library.rulebook if library else own_rulebook())
    form = answers.fill(NumbersForm)
    assembled = rules.assemble(form) if form else None
    if assembled is None:
        raise ContentError(answers.report.errors)
    try:
        return UnitType.model_validate(
            looks | {key: getattr(form, key) for key in Stats.model_fields} | assembled
        )
    except ValidationError as error:
        raise ContentError(Fault(None, None, explain(each, each["loc"])) for each in error.errors()) from None


def terrain_from(terrain_id: str, values: Mapping[str, object], library: Library | None = None) -> Terrain:
    """From the keys of a terrain file. Raises ContentError."""
    answers = FormValues(TerrainForm, values, Report(None))
    reading = TerrainReading(terrain_id, answers, library.rulebook if library else own_rulebook())
    if reading.terrain is None:
        raise ContentError(answers.report.errors)
    return reading.terrain


def plain_values(kind: UnitType) -> dict[str, Any]:
    """Its stats and rules: abilities by their parameters, and inline the statuses that its own rules name."""
    values = {key: getattr(kind, key) for key in Stats.model_fields} | dict.fromkeys(
        ("tags", "passives", "script"), ()
    )
    values |= {"pools": {}, "actions": {}}
    values |= {key: value for key, value in plain(kind).items() if key in values}
    statuses: dict[str, Any] = {}
    bodies: list[Body] = [kind]
    for body in bodies:
        for name in (name for name in body.named_statuses() if name not in statuses):
            statuses[name] = plain(kind.statuses[name])
            bodies.append(kind.statuses[name])
    abilities = {name: dict(ability.parameters) for name, ability in kind.abilities.items()}
    return values | {"abilities": abilities, "statuses": statuses}


@cache
def own_rulebook() -> Rulebook:
    return Catalog([Mod.own()]).rules.seen_from(None)
