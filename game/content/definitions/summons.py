"""The unit types that rules summon."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from pydantic import BaseModel

from game.content.definitions.vocabulary import Effect, Owner

Value = TypeVar("Value")


def summoned_by(owner: Owner) -> Iterator[str]:
    return (effect.summon for body in owner.bodies for effect in body.effects() if effect.summon)


def with_summons_named(rules: Value, name_of: Callable[[str], str]) -> Value:
    """A copy in which each `summon` is what `name_of` calls it."""
    changed: object = rules
    if isinstance(rules, Effect):
        changed = rules.model_copy(update={"summon": name_of(rules.summon)}) if rules.summon else rules
    elif isinstance(rules, BaseModel):
        given = {key: with_summons_named(getattr(rules, key), name_of) for key in rules.model_fields_set}
        changed = rules.model_copy(update=given)
    elif isinstance(rules, dict):
        changed = {key: with_summons_named(value, name_of) for key, value in rules.items()}
    elif isinstance(rules, tuple):
        changed = tuple(with_summons_named(value, name_of) for value in rules)
    return changed  # type: ignore[return-value]
