"""The known wins of a level, which are kept in a file beside it."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from game.content.definitions.fields import Definition, Positive, Stat
from game.content.definitions.types import Level
from game.content.faults import ContentError, Fault, Report
from game.content.files.json_files import first_complaint, parse_json
from game.content.files.text_files import read_text
from game.content.files.tree import is_file

SOLUTION_ENDING = ".solution.json"
FORMAT = 1
SPARE_ROUNDS = 1  # in a par, beyond those of the solution

Opponent = Literal["easy", "normal", "hard"]
OPPONENTS: tuple[Opponent, ...] = ("easy", "normal", "hard")
_Orders = Annotated[tuple[Annotated[str, Field(max_length=300)], ...], Field(max_length=100_000)]
_LOOKS = {"name", "icon", "model"}
_SPEECH = {"say", "speaker"}


class Par(NamedTuple):
    rounds: int
    losses: int


class Solution(Definition):
    """A win for side 1."""

    opponent: Opponent
    seed: int
    rounds: Positive
    losses: Stat
    fingerprint: str = Field(max_length=64)  # of the level that it was last played on
    orders: _Orders  # side 1's
    replies: _Orders  # the opponent's, so that it can be watched with no wait

    @property
    def par(self) -> Par:
        return Par(self.rounds + SPARE_ROUNDS, self.losses)


class _SolutionFile(Definition):
    format: Literal[1]
    solutions: tuple[Solution, ...] = Field(max_length=len(OPPONENTS))


def solution_path(level_file: Path) -> Path:
    return level_file.with_name(level_file.stem + SOLUTION_ENDING)


def read_solutions(path: Path) -> dict[str, Solution]:
    """By opponent; none if there is no such file. Raises ContentError."""
    if not is_file(path):
        return {}
    data = read_text(path, Report(path)).encode()
    table = parse_json(data, path)
    if isinstance(table, dict) and isinstance(table.get("format"), int) and table["format"] > FORMAT:
        raise ContentError(Fault(path, None, "this is from a newer Tilefront; update the game to use it"))
    try:
        return {each.opponent: each for each in _SolutionFile.model_validate_json(data).solutions}
    except ValidationError as error:
        message = f"the file is damaged: {first_complaint(error)}; delete it, and solve the level again"
        raise ContentError(Fault(path, None, message)) from None


def closest(solutions: dict[str, Solution], opponent: str) -> Solution | None:
    """The one against this opponent, or else against the strongest."""
    return next((solutions[name] for name in (opponent, *reversed(OPPONENTS)) if name in solutions), None)


def par_against(solutions: dict[str, Solution], opponent: str) -> Par | None:
    solution = closest(solutions, opponent)
    return solution.par if solution else None


def solutions_text(solutions: dict[str, Solution]) -> str:
    """A line for each."""
    rows = (solutions[name].model_dump(mode="json") for name in OPPONENTS if name in solutions)
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    return f'{{"format": {FORMAT}, "solutions": [\n{lines}\n]}}\n'


def fingerprint(level: Level) -> str:
    """The same for two levels that are played alike, whatever their texts and seats."""
    unplayed: dict[str, Any] = {
        **dict.fromkeys(("id", "name", "description", "briefing", "closing", "side_names"), True),
        "options": {"players", "lessons"},
        "unit_types": {"__all__": _LOOKS},
        "placements": {"__all__": {"name"}},
        "events": {"__all__": _SPEECH},
    }
    table = level.model_dump(mode="json", exclude=unplayed, exclude_defaults=True)
    return hashlib.sha256(json.dumps({"options": {}} | table, sort_keys=True).encode()).hexdigest()[:16]
