"""The values in rules that can be written in more than one way."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, PlainSerializer, PlainValidator, WithJsonSchema

from game.content.definitions.fields import MAX_NAME_LENGTH, MAX_STAT, Description, Id, Name, Names
from game.content.definitions.icons import ICONS, SIGNS
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import quoted

MAX_SHARE = 1000  # percent
MAX_MOVE_COST = 100
_WORD = r"\w[\w-]*"
_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,12})(?:\.00?)?\s*(%?)\s*")
_PLACEHOLDERS = ("{unit}", "{target}", "{amount}")
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_WHOLE = {"type": "integer", "minimum": 0, "maximum": MAX_STAT}


def listed(value: object) -> object:
    """One of a thing is a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def split_amount(amount: int | str) -> tuple[int, bool]:
    """Its number, and whether that is a percentage."""
    return (amount, False) if isinstance(amount, int) else (int(amount.removesuffix("%")), True)


def _number(value: object, wanted: str, *, shares: bool = False, signed: bool = False) -> int | str:
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 10**12
    match = _NUMBER.fullmatch(str(value)) if is_number or isinstance(value, str) else None
    if not match or (match[2] and not shares):
        raise ValueError(f"must be {wanted}, not {quoted(value)}")
    number, most = int(match[1]), MAX_SHARE if match[2] else MAX_STAT
    if not -most * signed <= number <= most:
        raise ValueError(
            f"must be from {-most * signed:,}{match[2]} to {most:,}{match[2]}, not {quoted(value)}"
        )
    return f"{number}%" if match[2] else number


def _chosen(value: object, *choices: str) -> str | None:
    return recognize(value.strip(), choices) if isinstance(value, str) else None


def _amount(value: object) -> int | str:
    return _number(value, 'a whole number, or a share such as "50%"', shares=True)


def _gift(value: object) -> int | str:
    wanted = 'a whole number, a share such as "50%", or "spent"'
    return _chosen(value, "spent") or _number(value, wanted, shares=True, signed=True)


def _area(value: object) -> int | str:
    word = _chosen(value, "one", "all")
    return 0 if word == "one" else word or _number(value, 'a distance in movement points, or "all"')


def _range(value: object) -> object:
    wanted = 'a distance in movement points, [least, most] or "any"'
    if not isinstance(value, list | tuple) or len(value) != 2:
        return _chosen(value, "any") or _number(value, wanted)
    least, most = (int(_number(end, wanted)) for end in value)
    if least > most:
        raise ValueError(f"must give the least first, as in [{most}, {least}]")
    return least, most


def _move_cost(value: object) -> int | str:
    wanted = f'a whole number from 1 to {MAX_MOVE_COST}, or "impassable"'
    cost = _chosen(value, "impassable") or _number(value, wanted, signed=True)
    if isinstance(cost, int) and not 1 <= cost <= MAX_MOVE_COST:
        raise ValueError(f"must be {wanted}, not {quoted(value)}")
    return cost


def _color(text: str) -> str:
    if match := re.fullmatch("#?([0-9a-f]{6})", text.lower()):
        return f"#{match[1]}"
    raise ValueError(f'must be six hexadecimal digits, as in "#3a7d44", not {quoted(text)}')


def _word(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH or not re.fullmatch(_WORD, text):
        raise ValueError(
            f"must be one word of at most {MAX_NAME_LENGTH} letters, digits, _ or -, not {quoted(text)}"
        )
    return text


def _sign(name: str) -> str:
    if sign := recognize(name, ICONS + SIGNS):
        return sign
    raise ValueError(f"cannot be {quoted(name)}{suggest_or_list(name, ICONS + SIGNS)}")


def _placeholder(match: re.Match[str]) -> str:
    if known := recognize(match[0].replace(" ", ""), _PLACEHOLDERS):
        return known
    raise ValueError(f"cannot hold {quoted(match[0])}{suggest_or_list(match[0], _PLACEHOLDERS)}")


Word = Annotated[str, AfterValidator(_word)]
Tag = Annotated[Id, Names("tag")]
AbilityId = Annotated[Id, Names("ability")]
StatusId = Annotated[Word, Names("status")]
PoolName = Annotated[Word, Names("pool")]
ActionName = Annotated[Word, Names("action")]
TerrainId = Annotated[Id, Names("terrain")]
UnitId = Annotated[Id, Names("unit")]
Label = Annotated[Name, Names("text")]
Text = Annotated[Description, Names("text")]
Sentence = Annotated[Text, AfterValidator(lambda text: _BRACES.sub(_placeholder, text))]
Sign = Annotated[str, AfterValidator(_sign), WithJsonSchema({"enum": [*ICONS, *SIGNS]})]
Amount = Annotated[
    int | str,
    PlainValidator(_amount),
    WithJsonSchema({"anyOf": [_WHOLE, {"type": "string", "pattern": "^[0-9]+%$"}]}),
]
Gift = Annotated[
    int | str,
    PlainValidator(_gift),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string", "pattern": "^(-?[0-9]+%|spent)$"}]}),
]
Area = Annotated[
    int | Literal["all"], PlainValidator(_area), WithJsonSchema({"anyOf": [_WHOLE, {"enum": ["one", "all"]}]})
]
Range = Annotated[
    int | tuple[int, int] | Literal["any"],
    PlainValidator(_range),
    PlainSerializer(lambda value: value),
    WithJsonSchema(
        {
            "anyOf": [
                _WHOLE,
                {"type": "array", "items": _WHOLE, "minItems": 2, "maxItems": 2},
                {"enum": ["any"]},
            ]
        }
    ),
]
Color = Annotated[
    str, AfterValidator(_color), WithJsonSchema({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"})
]
MoveCost = Annotated[
    int | Literal["impassable"],
    PlainValidator(_move_cost),
    WithJsonSchema(
        {"anyOf": [{"type": "integer", "minimum": 1, "maximum": MAX_MOVE_COST}, {"enum": ["impassable"]}]}
    ),
]
