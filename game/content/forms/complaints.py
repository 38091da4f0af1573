"""Words what pydantic finds wrong with a value."""

import re

from pydantic_core import ErrorDetails

from game.content.forms.hints import how_to_write
from game.content.forms.shapes import KeyPath, dotted
from game.content.spelling import suggest
from game.content.user_text import quoted

_EXPECTED = {
    "int_type": "a whole number",
    "float_type": "a number, like 1.5",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "string_unicode": "valid text",
    "list_type": 'a list, like ["one", "two"]',
    "dict_type": "a table, like { key = value }",
    "model_type": "a table, like { key = value }",
    "tuple_type": "a list of two, one for each side",
    "too_long": "a list of two, one for each side",
}


def explain(details: ErrorDetails, path: KeyPath) -> str:
    key = dotted(path)
    given, context = details["input"], details.get("ctx", {})
    match details["type"]:
        case "missing" if isinstance(details["loc"][-1], int):
            expected = how_to_write(path) or _EXPECTED["tuple_type"]
        case "missing":
            return f'the key "{key}" is missing'
        case "value_error":
            return f"{key} {context['error']}".lstrip()
        case "greater_than_equal" if path[-2:-1] == ("percent",):
            expected = "at least 0, like 50 for half"
        case "greater_than_equal":
            expected = f"at least {context['ge']:,.15g}"
        case "less_than_equal":
            expected = f"at most {context['le']:,.15g}"
        case "too_long" if context["field_type"] == "List":
            expected = f"a list of at most {context['max_length']:,}"
        case "literal_error":
            expected = context["expected"].replace("'", '"')
            hint = suggest(given, re.findall('"(.+?)"', expected)) if isinstance(given, str) else ""
            return f"{key} must be {expected}, not {quoted(given)}{hint}"
        case problem if problem in _EXPECTED:
            expected = how_to_write(path) or _EXPECTED[problem]
        case _:
            return f"{key} cannot be {quoted(given)}: {details['msg']}"
    return f"{key} must be {expected}, not {quoted(given)}"
