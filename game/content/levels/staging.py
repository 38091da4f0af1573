"""Puts a battle together: its grid, its [[units]], [[goals]] and [[events]], and all that these need."""

from collections.abc import Iterable
from typing import Any

from game.content.definitions.roster import draw_up
from game.content.definitions.scenario import MAX_MOVE_TAGS, Scenario, Terrain
from game.content.definitions.summons import summoned_by
from game.content.definitions.types import UnitType
from game.content.definitions.vocabulary import Owner, check_level_limits
from game.content.definitions.workload import check_workload
from game.content.faults import ContentError
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import ScenarioForm, in_reading_order
from game.content.levels.battle_maps import Battlefield
from game.content.levels.lineup import Lineup
from game.content.levels.overrides import Overrides
from game.content.levels.scenario_checks import Errand, ScenarioChecks
from game.content.rules.unit_files import UnitFile
from game.content.spelling import MAX_HINTS, suggest_or_list
from game.content.user_text import quoted


class Staging:
    """Its faults go to the report of `answers`. `files` grows by each unit file that is needed."""

    def __init__(self, field: Battlefield, form: ScenarioForm, answers: FormValues, lineup: Lineup) -> None:
        self._field, self._form, self._answers, self._lineup = field, form, answers, lineup
        self._report = answers.report
        self.files = {file.id: file for file in field.files}
        self._keys: dict[str, str | None] = {}  # of the unit types, as they are written
        self.errands: list[Errand] = []
        for each in answers.mentions:
            if each.noun == "unit":
                self._enlist(each.name, each.line)
            elif each.noun == "text":
                self._report.shows(each.line, each.name)
        for entry in form.units:  # a campaign's recruits are in no file
            if entry.type not in self._keys:
                self._enlist(entry.type, None)

    def level_keys(self, overrides: Overrides, max_rounds: int) -> dict[str, Any]:
        """The values for those keys of Level. Raises ContentError."""
        self._report.raise_errors()
        terrains = {
            letter: self._lineup.named(terrain)
            for letter, terrain in overrides.applied_to_terrain(self._field.terrains).items()
        }
        kinds = self._unit_types(terrains.values(), overrides)
        listed = [entry.placed(self._key_of) for entry in self._form.units]
        scenario = Scenario.model_construct(
            side_names=self._form.side_names,
            terrains=terrains,
            start=tuple(dict.fromkeys(self._form.start)),
            goals=tuple(entry.goal() for entry in self._form.goals),
            events=tuple(entry.event(self._key_of) for entry in self._form.events),
        )
        placements = in_reading_order([*self._field.placements, *listed])
        try:
            check_level_limits([*kinds.values(), *terrains.values()])
        except ValueError as error:
            raise self._refusal(f"{error}; use fewer unit types in it") from None
        if len(scenario.move_tags) > MAX_MOVE_TAGS:
            raise self._refusal(f"a level's terrains may name at most {MAX_MOVE_TAGS} tags in move_cost_for")
        try:
            roster = draw_up(placements, scenario.events, kinds, terrains.values())
        except ValueError as error:
            raise self._refusal(f"{error}; use fewer, or lower the limit of a summon") from None
        try:
            check_workload(kinds, terrains.values(), [each.type for each in roster])
        except ValueError as error:
            raise self._refusal(str(error)) from None
        checks = ScenarioChecks(self._field.rows, scenario, kinds, roster, self._answers)
        checks.check(self._field.placements, listed, max_rounds)
        self.errands = checks.errands
        self._report.raise_errors()
        return dict(scenario) | {"terrain": self._field.rows, "placements": placements, "unit_types": kinds}

    def _refusal(self, message: str) -> ContentError:
        return self._report.fatal(self._field.line if self._report.path else None, message)

    def _key_of(self, written: str) -> str:
        return self._keys[written] or written

    def _enlist(self, written: str, line: int | None) -> UnitFile | None:
        if written not in self._keys:
            self._keys[written] = self._lineup.units.find(written)
        if (key := self._keys[written]) is None:
            is_early = list(self._keys.values()).count(None) <= MAX_HINTS
            hint = suggest_or_list(written, sorted(self._lineup.unit_files)) if is_early else ""
            self._report.error(line, f"unknown unit type {quoted(written)}{hint}")
            if not is_early:
                raise ContentError(self._report.errors)
            return None
        if key not in self.files:
            self.files[key] = self._lineup.unit_files[key]
            self._report.include(self.files[key].report.errors)
        return self.files[key]

    def _unit_types(self, terrains: Iterable[Terrain], overrides: Overrides) -> dict[str, UnitType]:
        """An option may change a summoned type, and may summon another."""
        self._enlist_summoned([*terrains, *self._kinds().values()])
        changed = overrides.applied_to([self.files[key] for key in sorted(self.files)])
        overrides.raise_errors()
        changed = {key: self._lineup.named(kind) for key, kind in changed.items()}
        self._enlist_summoned(list(changed.values()))
        return self._kinds() | changed

    def _kinds(self) -> dict[str, UnitType]:
        return {key: kind for key in sorted(self.files) if (kind := self.files[key].unit_type)}

    def _enlist_summoned(self, owners: list[Owner]) -> None:
        for owner in owners:  # which grows on the way
            for name in [name for name in dict.fromkeys(summoned_by(owner)) if name not in self.files]:
                if (file := self._enlist(name, None)) and file.unit_type:
                    owners.append(file.unit_type)
        self._report.raise_errors()
