"""Replays the solutions that `check` is asked about."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.content import ContentError, Fault, Level
from game.content.campaign_checks import mission_reader
from game.content.catalog import Catalog
from game.content.files.tree import is_file
from game.content.levels.campaign_files import lasting_id
from game.content.levels.solutions import Solution, fingerprint, read_solutions, solution_path
from game.content.review import Review
from game.content.user_text import quoted


def stale_solutions(review: Review) -> list[Fault]:
    return [fault for catalog, is_wanted in review.readings for fault in _faults(catalog, is_wanted)]


def _faults(catalog: Catalog, is_wanted: Callable[[Path], bool]) -> Iterator[Fault]:
    missions = {mission: campaign for campaign in catalog.campaigns for mission in campaign.missions}
    replacing = {each.new_path for each in catalog.replacements}
    spoiled: dict[Path, list[str]] = {}  # the game's missions, by the file of a mod that has changed them
    for slot in catalog.levels.every_slot():
        path, mission = solution_path(slot.file.path), lasting_id(slot)
        is_asked = is_wanted(slot.file.path) or is_wanted(path)
        if mission in missions and is_asked and not is_file(path):
            message = "this mission has no solution, and so no par; find one with tilefront solve --save"
            yield Fault(slot.file.path, None, message, is_warning=True)
        if not is_file(path) or not (is_asked or (mission in missions and any(map(is_wanted, replacing)))):
            continue
        reader = mission_reader(catalog, mission)
        try:
            level = reader.read({})
        except ContentError:
            continue  # which the review tells of
        culprits = [file for file in reader.source_files if file in replacing]
        is_the_games = not slot.holder.name
        if is_the_games and culprits:
            culprit = next(filter(is_wanted, culprits), None)
            if culprit and mission in missions and next(_staleness(level, path, trusts=True), None):
                spoiled.setdefault(culprit, []).append(slot.id)
        elif is_asked or any(map(is_wanted, culprits)):
            yield from _staleness(level, path, trusts=is_the_games)
    for culprit, ids in spoiled.items():
        message = f"with this, the solutions of these missions no longer win: {', '.join(ids)}"
        yield Fault(culprit, None, f"{message}; they may still be winnable", is_warning=True)


def _staleness(level: Level, path: Path, trusts: bool) -> Iterator[Fault]:
    """The game's tests replay its own solutions, so it `trusts` them while their levels are unchanged."""
    try:
        solutions = read_solutions(path)
    except ContentError as error:
        yield from (Fault(each.path, each.line, each.message, is_warning=True) for each in error.faults)
        return
    for solution in solutions.values():
        if not (trusts and solution.fingerprint == fingerprint(level)) and (flaw := _flaw(level, solution)):
            cure = f"run tilefront solve on the level with --opponent {solution.opponent} --save"
            message = f"the solution against {quoted(solution.opponent)} is stale: {flaw}; {cure}"
            yield Fault(path, None, message, is_warning=True)


def _flaw(level: Level, solution: Solution) -> str | None:
    from game.solutions.replays import Stale, losses_of, proven  # and the engine, which few checks need

    try:
        game = proven(level, solution)
    except Stale as stale:
        return str(stale)
    if game.round > solution.par.rounds or losses_of(game) > solution.par.losses:
        return "it still wins, but no longer within its par"
    return None
