"""Reads one terrain file."""

from typing import Any

from game.content.definitions.fields import MAX_ID_LENGTH
from game.content.definitions.scenario import PLAIN_GROUND, Terrain
from game.content.forms.file_forms import TerrainForm
from game.content.forms.form_filling import FormValues
from game.content.forms.toml_files import Document
from game.content.mods.file_kinds import claimed_symbol
from game.content.rules.bodies import BodyReading
from game.content.rules.rule_files import RuleFile, Scopes, Source
from game.content.rules.status_closure import Needs, gather_statuses
from game.content.spelling import capital
from game.content.user_text import printable, quoted


class TerrainReading:
    """`terrain` is None if the answers have errors, which are then reported."""

    def __init__(self, terrain_id: str, answers: FormValues, scopes: Scopes) -> None:
        reading = BodyReading(answers, *scopes)
        self.written: dict[str, Any] = reading.written
        self.declared = list(reading.declared)
        self.needs = Needs()
        self.terrain: Terrain | None = None
        if form := answers.fill(TerrainForm):
            reading.question(form, form.statuses)
            source = Source(form.statuses, reading.status_files)
            statuses = gather_statuses([(form, source)], answers, self.needs, "terrain")
            if not answers.report.errors:
                self.terrain = Terrain.model_construct(
                    None, **dict(form) | {"id": terrain_id, "statuses": statuses}
                )


class TerrainFile(RuleFile):
    """Read it after the status files."""

    reading: TerrainReading | None = None  # None when it is not even TOML
    symbol: str | None = None  # the one it claims, as far as even a broken file shows
    symbol_line: int | None = None
    scopes: Scopes

    @property
    def terrain(self) -> Terrain | None:
        return self.reading.terrain if self.reading and not self.report.errors else None

    @property
    def needs(self) -> list[RuleFile]:
        return self.reading.needs if self.reading else []

    def read(self, scopes: Scopes) -> None:
        super().read(scopes)
        self.symbol = self.symbol or claimed_symbol(self.text)

    def _read(self, document: Document, scopes: Scopes) -> None:
        if self.id in PLAIN_GROUND:
            self.report.error(None, f"{quoted(self.id)} is what a tile with no terrain is called; rename it")
        elif self.id != printable(self.id, MAX_ID_LENGTH):
            self.report.error(None, "a terrain's id must be one short line of text; rename it")
        answers = FormValues(TerrainForm, document.values, self.report, document.lines)
        self.reading, self.scopes = TerrainReading(self.id, answers, scopes), scopes
        self.mentions, self.declared = answers.mentions, self.reading.declared
        if "symbol" in answers.values:
            self.symbol, self.symbol_line = capital(answers.values["symbol"]), answers.line("symbol")
