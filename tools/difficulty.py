"""Rates the game's levels for the menu. Run: python -m tools.difficulty [LEVEL...]

It takes some minutes. Run it after a change to a level, a unit or an AI.
"""

import json
import sys
from contextlib import closing

from game.balance import Rating
from game.balance.rating import Verdict
from game.content import Level, Library
from game.content.difficulty import difficulties_path, own_difficulties


def verdict_on(level: Level) -> Verdict:
    """That of `tilefront rate`, from no more games than it needs."""
    rating = Rating(level)
    with closing(rating.play()) as batches:
        while not rating.verdict().is_final:
            next(batches)
    return rating.verdict()


def main(chosen: list[str]) -> None:
    library = Library()
    if library.mods.loaded[1:]:
        sys.exit("Installed mods could change the levels. Set TILEFRONT_HOME to an empty folder.")
    rated: dict[str, str | None] = dict(own_difficulties())
    for level_id in chosen or library.single_levels:
        verdict = verdict_on(library.level(level_id))
        print(f"{level_id}: {verdict.sentence}", flush=True)
        rated[level_id] = verdict.difficulty
        kept = {key: rated[key] for key in library.single_levels if key in rated}
        difficulties_path().write_text(json.dumps(kept, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
