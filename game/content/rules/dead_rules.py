"""Finds the rules that are well formed but can never fire, or never be used."""

from collections.abc import Iterator

from pydantic import BaseModel

from game.content.definitions.scenario import TerrainRules
from game.content.definitions.vocabulary import Action, Body, Condition, Conditional, Effect, Passive, Rules
from game.content.forms.form_filling import FormValues
from game.content.forms.shapes import KeyPath
from game.content.rules.idle_rules import LONELY_MOMENTS, Finding, idle_parts, other_party
from game.content.user_text import quoted

_OF_THE_BOARD = ("push", "jump", "summon")


def report_dead_rules(body: Body, answers: FormValues, *path: str) -> None:
    """A number that only switches a rule off gets a warning, since trying that is a way to tune a unit."""
    for place, rule in _rules_in(body, path):
        for inner, message in _contradictions(rule):
            answers.report.error(answers.line(*place, *inner), message)
        written = (each for each in idle_parts(rule) if answers.is_given(*place, *each[0]))
        for inner, message in (*_zeros(rule), *written):
            answers.report.warn(answers.line(*place, *inner), message)


def _rules_in(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, BaseModel]]:
    if isinstance(value, BaseModel):
        yield path, value
        fields = type(value).model_fields
        for key in sorted(value.model_fields_set - {"statuses"}):
            yield from _rules_in(getattr(value, key), (*path, fields[key].alias or key))
    elif isinstance(value, dict | tuple):
        for place, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _rules_in(inner, (*path, place))


def _contradictions(rule: BaseModel) -> Iterator[Finding]:
    if isinstance(rule, Conditional | Condition):
        wanted = rule if isinstance(rule, Condition) else rule.when
        for key in _shared_keys(wanted, rule.unless) if wanted and rule.unless else ():
            yield (
                ("unless", key),
                f'{quoted(key)} is the same in "if" and "unless", so it never holds; remove one',
            )
    if isinstance(rule, Action | Passive):
        for index in (index for index, effect in enumerate(rule.do) if effect.push and _is_own(effect, rule)):
            cure = 'aim it with at = "other" or "to"' if isinstance(rule, Passive) else 'did you mean "jump"?'
            yield ("do", index, "push"), f"a unit cannot push itself away from itself; {cure}"
    if isinstance(rule, Passive) and rule.on in LONELY_MOMENTS and rule.to is None:
        cause = f"{quoted(rule.on)} has no other party"
        for path in (*other_party(rule.when, ("if",)), *other_party(rule.unless, ("unless",))):
            yield path, f'{cause}, so {quoted(path[-1])} never holds; did you mean "any_enemy" or "any_ally"?'
        for index in (index for index, effect in enumerate(rule.do) if effect.at == "other"):
            yield ("do", index, "at"), f'{cause}, so at = "other" reaches nobody; aim the passive with "to"'


def _is_own(effect: Effect, rule: Action | Passive) -> bool:
    """Whether it falls on the user alone."""
    is_unaimed = rule.to is None if isinstance(rule, Passive) else rule.target == "self" and rule.area == 0
    return effect.at == "self" or (effect.at is None and is_unaimed)


def _shared_keys(wanted: Condition, barred: Condition) -> Iterator[str]:
    for key in sorted(wanted.model_fields_set & barred.model_fields_set):
        ours, theirs = getattr(wanted, key), getattr(barred, key)
        if ours not in (None, (), {}) and (
            set(ours) <= set(theirs) if isinstance(ours, tuple) else ours == theirs
        ):
            yield key


def _zeros(rule: BaseModel) -> Iterator[Finding]:
    if isinstance(rule, Effect) and rule.chance == 0:
        yield ("chance",), "with chance = 0 this never happens; give a percentage from 1 to 100"
    if isinstance(rule, Effect) and rule.push == 0:
        yield ("push",), "push = 0 moves nobody; give a number of tiles, or a negative one to pull"
    if isinstance(rule, TerrainRules) and (rule.passives or rule.actions) and not _can_be_entered(rule):
        yield ("move_cost",), "no unit can stand here, so its rules never hold; add move_cost_for"
    if isinstance(rule, Condition) and rule.health_below == 0:
        yield ("health_below",), "health_below = 0 never holds; give a percentage from 1 to 100"


def _can_be_entered(terrain: TerrainRules) -> bool:
    return any(isinstance(cost, int) for cost in (terrain.move_cost, *terrain.move_cost_for.values()))


def report_unused_in_conquest(warrior: Rules, answers: FormValues) -> None:
    """Of a warrior that has no symbol, and so is meant for Conquest alone."""
    for key, part in (*warrior.abilities.items(), (None, warrior)):
        for path, rule in _own_rules(part):
            if isinstance(rule, Effect) and rule.verb in _OF_THE_BOARD:
                message = (
                    f"{quoted(rule.verb)} does nothing in Conquest, whose fights have no board; remove it"
                )
                answers.report.warn(answers.line("abilities", key) if key else answers.line(*path), message)


def _own_rules(body: Body) -> Iterator[tuple[KeyPath, BaseModel]]:
    yield from _rules_in(body.actions, ("actions",))
    yield from _rules_in(body.passives, ("passives",))
