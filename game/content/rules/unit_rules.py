"""Puts one unit's rules together: its own, its abilities', and the statuses that they name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.definitions.operands import split_amount
from game.content.definitions.vocabulary import STRIKE, Ability, Body, Scripted
from game.content.forms.file_forms import RulesForm
from game.content.forms.form_filling import FormValues, Mention
from game.content.forms.shapes import KeyPath
from game.content.rules.bodies import BodyReading, table_in
from game.content.rules.rule_files import AbilityFile, Source, Variant
from game.content.rules.rulebook import Rulebook
from game.content.rules.status_closure import Needs, gather_statuses
from game.content.spelling import suggest, suggest_or_list
from game.content.user_text import quoted


class _Use(NamedTuple):
    """One [abilities.ID] of the unit."""

    file: AbilityFile
    key: str  # as it is written
    variant: Variant
    ability: Ability


class UnitRules:
    """Make it before the unit's form is filled, and `assemble` it after."""

    def __init__(self, answers: FormValues, rulebook: Rulebook) -> None:
        self._answers = answers
        self._report = answers.report
        self._rulebook = rulebook
        self.needs = Needs()
        given = table_in(answers.values, "abilities")
        uses = [use for key, values in given.items() if (use := self._use(key, values))]
        self._uses = sorted(uses, key=lambda use: (use.file.heading.order, use.file.id))
        self._is_whole = len(uses) == sum(values is not None for values in given.values())
        lent = [name for use in self._uses for name in use.variant.source.inline]
        self._reading = BodyReading(answers, *rulebook, [use.ability for use in self._uses], lent)
        self.written = self._reading.written  # the unit's values, with no action completed
        if not self._is_whole:  # an action may lack only what the broken ability would have given it
            answers.values.pop("actions", None)

    @property
    def declared(self) -> list[Mention]:
        return [*self._reading.declared, *(each for use in self._uses for each in use.variant.declared)]

    @property
    def mentions(self) -> Iterator[Mention]:
        """Its own, and those that its parameters put into an ability."""
        yield from self._answers.mentions
        for use in self._uses:
            for each in use.variant.mentions:
                if each.line in use.variant.used and each not in use.file.mentions:
                    yield each._replace(line=self._line_for(use.key, use.variant, each.line))

    def assemble(self, form: RulesForm) -> dict[str, Any] | None:
        """The values for the keys of Rules; or None, with the reasons reported."""
        self._reading.question(form, form.statuses)
        if not self._is_whole or self._report.errors:
            return None
        parts: list[tuple[Body, Source]] = [(use.ability, use.variant.source) for use in self._uses]
        parts.append((form, Source(form.statuses, self._reading.status_files)))
        statuses = gather_statuses(parts, self._answers, self.needs, "unit")
        self._check_scripts(form)
        self._check_costs(form)
        own = {key: getattr(form, key) for key in Scripted.model_fields}
        abilities = {use.file.id: use.ability for use in self._uses}
        return None if self._report.errors else own | {"abilities": abilities, "statuses": statuses}

    def _use(self, key: str, given: object) -> _Use | None:
        file = None if given is None else self._find(key)
        if file is None or not self.needs.add(file, self._report):
            return None
        values = self._answers.fill_table(file.form, given, "abilities", key)
        if values is None:
            return None
        variant = self._variant(file, dict(zip(file.heading.parameters, dict(values).values(), strict=True)))
        for fault in (fault for fault in variant.report.faults if fault not in file.report.faults):
            tell = self._report.warn if fault.is_warning else self._report.error
            message = (
                f"with these parameters of {quoted(file.id)}, {fault.message} ({file.path}:{fault.line})"
            )
            tell(self._line_for(key, variant, fault.line), message)
        return _Use(file, key, variant, variant.ability) if variant.ability else None

    def _variant(self, file: AbilityFile, values: dict[str, Any]) -> Variant:
        """A unit type that the unit gives as a parameter is the one that the unit's mod means by it."""
        variant = file.variant(values)
        naming = {
            name
            for each in variant.mentions
            if each.noun == "unit"
            for name in variant.used.get(each.line, ())
        }
        meant = {
            name: self._rulebook.units.lasting_name(value) or value
            for name in naming
            if isinstance(value := values[name], str) and value != file.heading.parameters[name].default
        }
        return file.variant(values | meant) if meant else variant

    def _find(self, key: str) -> AbilityFile | None:
        scope, line = self._rulebook.abilities, self._answers.line("abilities", key)
        if (name := scope.find(key)) is None:
            if hint := self._answers.if_misplaced(key, ("abilities",)):
                self._report.error(line, f"unknown key {quoted(key)}{hint}")
            else:
                own = "write your own under [actions.NAME] or in rules/abilities/"
                self._report.error(
                    line, f"unknown ability {quoted(key)}{suggest_or_list(key, scope.slots, own)}"
                )
            return None
        file = scope.slots[name].file
        if any(other.id == file.id for other in self.needs):
            self._report.error(line, f'{quoted(key)} sets "{file.id}" a second time; remove one of them')
            return None
        return file

    def _line_for(self, key: str, variant: Variant, line: int | None) -> int | None:
        """The unit's line that is behind a line of an ability."""
        lines = [self._answers.line("abilities", key, name) for name in variant.used.get(line, ())]
        return max(filter(None, lines), default=self._answers.line("abilities", key))

    def _parts(self, form: RulesForm) -> list[tuple[Scripted, _Use | None]]:
        return [*((use.ability, use) for use in self._uses), (form, None)]

    def _blame(self, use: _Use | None, path: KeyPath, message: str) -> tuple[int | None, str]:
        if use is None:
            return self._answers.line(*path), message
        line = next((each.line for each in use.variant.mentions if each.path == path), None)
        message = f"in the ability {quoted(use.file.id)} ({use.file.path}:{line}), {message}"
        return self._line_for(use.key, use.variant, line), message

    def _check_scripts(self, form: RulesForm) -> None:
        names = [STRIKE, *(name for part, _ in self._parts(form) for name in part.actions)]
        for part, use in self._parts(form):
            for number, script in enumerate(part.script):
                for index, attempt in enumerate(script.attempts):
                    if attempt.use not in names:
                        hint = suggest_or_list(attempt.use, dict.fromkeys(names))
                        message = (
                            f"a script uses the action {quoted(attempt.use)}, which this unit lacks{hint}"
                        )
                        self._report.error(
                            *self._blame(use, ("script", number, "try", index, "use"), message)
                        )

    def _check_costs(self, form: RulesForm) -> None:
        pools = {name: pool for part, _ in self._parts(form) for name, pool in part.pools.items()}
        actions = {
            name: (action, use) for part, use in self._parts(form) for name, action in part.actions.items()
        }
        for name, (action, use) in actions.items():
            for pool, cost in action.cost.items():
                path, (amount, is_share) = ("actions", name, "cost", pool), split_amount(cost)
                if pool not in pools:
                    hint = suggest(pool, pools) or f"; add pools = {{ {pool} = 3 }}"
                    message = (
                        f"{quoted(name)} is paid from the pool {quoted(pool)}, which this unit lacks{hint}"
                    )
                    self._report.error(*self._blame(use, path, message))
                # An empty pool is how a unit does without an ability's action.
                elif amount > (100 if is_share else pools[pool].max) and (
                    pools[pool].max or pool in form.pools
                ):
                    message = (
                        f"{quoted(name)} can never be used: it costs {cost}, and {quoted(pool)} holds "
                        f"at most {pools[pool].max}; lower the cost or raise the pool"
                    )
                    self._report.warn(*self._blame(use, path, message))
