"""Reads one ability file or one status file, and has what all rule files share."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.content.definitions.fields import Definition
from game.content.definitions.ids import id_from
from game.content.definitions.operands import Word
from game.content.definitions.vocabulary import Ability, Scripted, Status
from game.content.faults import ContentError, Fault, Report
from game.content.files.text_files import read_text
from game.content.forms.file_forms import AbilityForm, AbilityHeading, BodyForm
from game.content.forms.form_filling import FormValues, Mention
from game.content.forms.parameters import Substitution, Values, form_for
from game.content.forms.toml_files import Document, parse_toml
from game.content.mods.mod import Mod
from game.content.mods.scopes import Scope
from game.content.rules.bodies import BodyReading
from game.content.spelling import recognize

Scopes = tuple[Scope["AbilityFile"], Scope["StatusFile"], Scope[Any], Scope[Any]]  # a Rulebook


@dataclass
class Source:
    """Where the statuses that one file names are defined."""

    inline: dict[str, Status] = field(default_factory=dict)
    files: dict[str, "StatusFile"] = field(default_factory=dict)


class RuleFile:
    model = None  # as of a unit file

    def __init__(self, path: Path, mod: Mod) -> None:
        self.id = id_from(path.stem)
        self.path = path
        self.mod = mod
        self.report = Report(path)
        self.mentions: list[Mention] = []
        self.declared: list[Mention] = []
        self.text = ""

    def read(self, scopes: Scopes) -> None:
        with suppress(ContentError):
            self.text = read_text(self.path, self.report)
            self._read(parse_toml(self.text, self.report), scopes)

    def _read(self, document: Document, scopes: Scopes) -> None:
        raise NotImplementedError


class StatusFile(RuleFile):
    status: Status | None = None
    source: Source

    def _read(self, document: Document, scopes: Scopes) -> None:
        try:
            TypeAdapter(Word).validate_python(self.id)
        except ValidationError:
            self.report.error(
                None, "a status's id must be one short word of letters, digits, _ or -; rename it"
            )
        answers = FormValues(Status, document.values, self.report, document.lines)
        reading = BodyReading(answers, *scopes)
        self.mentions, self.declared = answers.mentions, list(reading.declared)
        self.status, self.source = answers.fill(Status), Source(files=reading.status_files)
        if self.status:
            reading.question(self.status, {})


@dataclass
class Variant:
    """An ability with one set of values for its parameters."""

    report: Report  # of lines in the ability's file
    used: dict[int | None, list[str]]  # the parameters that each of those lines uses
    of_keys: list[Fault] = field(default_factory=list)  # those faults that no value can cause
    ability: Ability | None = None
    source: Source = field(default_factory=Source)
    mentions: list[Mention] = field(default_factory=list)
    declared: list[Mention] = field(default_factory=list)


class AbilityFile(RuleFile):
    heading: AbilityHeading
    form: type[Definition]  # of its parameters

    def variant(self, values: Values) -> Variant:
        key = repr(values)  # in which true is not 1
        if key not in self._variants:
            self._variants[key] = self._resolve(values)
        return self._variants[key]

    def _read(self, document: Document, scopes: Scopes) -> None:
        self._scopes, self._lines = scopes, document.lines
        self._variants: dict[str, Variant] = {}
        head = {
            key: value
            for key, value in document.values.items()
            if recognize(key, AbilityHeading.model_fields)
        }
        self._body = {key: value for key, value in document.values.items() if key not in head}
        answers = FormValues(AbilityForm, head, self.report, document.lines)
        if (heading := answers.fill(AbilityHeading)) and not self.report.errors:
            self.heading, self.form = heading, form_for(heading.parameters)
            self.report.shows(answers.line("description"), heading.description)
            self._try_out(answers)

    def _try_out(self, answers: FormValues) -> None:
        """What goes wrong only with a value that stands in for a unit's is no fault of the file."""
        parameters = self.heading.parameters
        trial = self.variant({name: each.example for name, each in parameters.items()})
        unsure = {
            line
            for line, names in trial.used.items()
            if any(parameters[name].default is None for name in names)
        }
        faults = trial.report.faults
        self.report.include(each for each in faults if each.line not in unsure or each in trial.of_keys)
        self.report.shown += trial.report.shown
        self.mentions, self.declared = (
            [each for each in trial.mentions if each.line not in unsure],
            trial.declared,
        )
        used = {name for names in trial.used.values() for name in names}
        for name in (name for name in parameters if name not in used and not self.report.errors):
            self.report.warn(
                answers.line("parameters", name), f'no rule uses this parameter; write "${name}" in one'
            )

    def _resolve(self, values: Values) -> Variant:
        report = Report(self.path)
        substitution = Substitution(values, self._lines, report)
        body: dict[str, Any] = substitution.applied_to(self._body)
        variant = Variant(report, substitution.used)
        is_complete = not report.errors
        answers = FormValues(AbilityForm, body, report, self._lines)
        variant.of_keys = report.faults
        if not is_complete:
            return variant
        reading = BodyReading(answers, *self._scopes)
        variant.mentions, variant.declared = answers.mentions, list(reading.declared)
        if form := answers.fill(BodyForm):
            reading.question(form, form.statuses)
            rules = {key: getattr(form, key) for key in Scripted.model_fields}
            variant.ability = Ability.model_construct(parameters=dict(values), **rules)
            variant.source = Source(form.statuses, reading.status_files)
        return variant
