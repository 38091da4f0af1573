"""Writes schemas/ from the forms that the game reads files with. Run: python -m tools.schemas"""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.content.forms import LevelForm, ModForm, RaceForm, UnitForm, WarriorForm

FOLDER = Path(__file__).resolve().parents[1] / "schemas"
_FORMS: dict[str, type[BaseModel]] = {
    "unit": UnitForm,
    "warrior": WarriorForm,
    "race": RaceForm,
    "level": LevelForm,
    "mod": ModForm,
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
        first, second = pair.pop("prefixItems")
        assert first == second
        return pair | {"items": first}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_files() -> dict[str, str]:
    """The text of each file, by name."""
    files = {}
    for name, form in _FORMS.items():
        schema = form.model_json_schema(schema_generator=ForToml)
        schema = {"$schema": ForToml.schema_dialect, **schema, "title": f"Tilefront {name}"}
        files[f"{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, text in schema_files().items():
        (FOLDER / file_name).write_bytes(text.encode())
