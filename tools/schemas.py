"""Writes schemas/ from the forms that the game reads files with. Run: python -m tools.schemas"""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.content.catalog import Catalog
from game.content.definitions.campaigns import CampaignForm
from game.content.definitions.operands import listed
from game.content.definitions.vocabulary import one_of_pool, sized, tagged
from game.content.forms.file_forms import (
    AbilityForm,
    LevelForm,
    ModForm,
    RaceForm,
    StatusForm,
    TerrainForm,
    UnitForm,
    WarriorForm,
    only_file,
)
from game.content.forms.parameters import with_default
from game.content.forms.scenario_forms import one_tile
from game.content.mods.mod import Mod

FOLDER = Path(__file__).resolve().parents[1] / "schemas"
_FORMS: dict[str, type[BaseModel]] = {
    "unit": UnitForm,
    "warrior": WarriorForm,
    "race": RaceForm,
    "level": LevelForm,
    "campaign": CampaignForm,
    "mod": ModForm,
    "ability": AbilityForm,
    "status": StatusForm,
    "terrain": TerrainForm,
}
_REFERENCE = {"type": "string", "pattern": r"^\$[^%]+%?$"}
_SHORT_WAYS: dict[object, JsonSchemaValue] = {
    tagged: {"type": ["string", "array"], "items": {"type": "string"}},
    only_file: {"type": "string"},
    one_of_pool: {"type": "string"},
    sized: {"type": "integer", "minimum": 0},
    with_default: {"type": ["boolean", "integer", "string"]},
}


class ForToml(GenerateJsonSchema):
    """TOML has no null, and its editors know no later draft than 7."""

    schema_dialect = "http://json-schema.org/draft-07/schema#"

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        pair = super().tuple_schema(schema)
        if "prefixItems" not in pair:
            return pair
        first, second = pair.pop("prefixItems")
        assert first == second
        return pair | {"items": first}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A value may be written in its short way too."""
        full = super().function_before_schema(schema)
        shorthand = schema["function"]["function"]
        if shorthand in (listed, one_tile):
            return {"anyOf": [full, full["items"]]}
        return {"anyOf": [full, _SHORT_WAYS[shorthand]]} if shorthand in _SHORT_WAYS else full

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _own_abilities() -> JsonSchemaValue:
    """The game's own, with their parameters. A mod's take any keys."""
    tables = {}
    for name, slot in Catalog([Mod.own()]).rules.seen_from(None).abilities.slots.items():
        table = slot.file.form.model_json_schema(schema_generator=ForToml)
        tables[name] = table | {"title": name, "description": slot.file.heading.description}
    return {"properties": tables, "additionalProperties": {"type": "object"}}


def _allow_references(table: JsonSchemaValue) -> None:
    """In an ability's rules, "$name" may stand for any value."""
    for key, inner in table.get("properties", {}).items():
        table["properties"][key] = _or_reference(inner)
    for key in ("items", "additionalProperties"):
        if isinstance(table.get(key), dict):
            table[key] = _or_reference(table[key])
    for inner in table.get("anyOf", ()):
        _allow_references(inner)


def _or_reference(value: JsonSchemaValue) -> JsonSchemaValue:
    _allow_references(value)
    notes: JsonSchemaValue = {key: value.pop(key) for key in ("description", "default") if key in value}
    return {"anyOf": [*value.pop("anyOf", [value]), _REFERENCE], **notes}


def schema_files() -> dict[str, str]:
    """The text of each file, by name."""
    files = {}
    for name, form in _FORMS.items():
        schema = form.model_json_schema(schema_generator=ForToml)
        if "abilities" in schema["properties"]:
            schema["properties"]["abilities"] |= _own_abilities()
        if form is AbilityForm:
            for table in (schema, *(table for key, table in schema["$defs"].items() if key != "Parameter")):
                _allow_references(table)
        schema = {"$schema": ForToml.schema_dialect, **schema, "title": f"Tilefront {name}"}
        files[f"{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, text in schema_files().items():
        (FOLDER / file_name).write_bytes(text.encode())
