"""Finds the units that cannot stand where a level puts them, and the goals and events that cannot happen."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.content.definitions.fields import Pos, Side
from game.content.definitions.roster import Recruit
from game.content.definitions.scenario import Goal, LevelEvent, Placement, Scenario, Terrain
from game.content.definitions.types import WALL, UnitType, opponent
from game.content.definitions.vocabulary import Owner
from game.content.forms.form_filling import FormValues
from game.content.forms.shapes import KeyPath
from game.content.spelling import suggest
from game.content.user_text import quoted

Tags = frozenset[str]
_MAX_TILE_FAULTS = 5  # of one list


class Errand(NamedTuple):
    """Tiles that someone must come to, and those who may."""

    line: int | None
    tiles: tuple[Pos, ...]
    units: list[Recruit]


class ScenarioChecks:
    def __init__(
        self,
        rows: Sequence[str],
        scenario: Scenario,
        kinds: Mapping[str, UnitType],
        roster: Sequence[Recruit],
        answers: FormValues,
    ) -> None:
        self._rows, self._scenario, self._kinds, self._roster = rows, scenario, kinds, roster
        self._answers = answers
        self._type_tags = {key: kind.all_tags for key, kind in kinds.items()}
        self._lent = lent_tags(kinds.values(), scenario.terrains.values())
        self.errands: list[Errand] = []

    def check(self, in_grid: Sequence[Placement], listed: Sequence[Placement], max_rounds: int) -> None:
        self._check_units(listed, ("units",), {each.pos: "a unit of the grid" for each in in_grid})
        self._check_start(self._scenario.start)
        for number, goal in enumerate(self._scenario.goals):
            self._check_goal(goal, ("goals", number), max_rounds)
        for number, event in enumerate(self._scenario.events):
            self._check_event(event, ("events", number), max_rounds)

    def _tags(self, unit: Recruit) -> Tags:
        return self._type_tags[unit.type].union(unit.traits.tags)

    def _error(self, path: KeyPath, message: str) -> None:
        self._answers.report.error(self._answers.line(*path), message)

    def _terrain_at(self, pos: Pos) -> Terrain | None:
        return self._scenario.terrains.get(self._rows[pos[1]][pos[0]])

    def _check_units(self, units: Sequence[Placement], path: KeyPath, taken: dict[Pos, str] | None) -> None:
        for number, unit in enumerate(units):
            at, most = (*path, number, "at"), self._kinds[unit.type].max_health
            if unit.health and unit.health > most:
                message = f"health must be at most {most:,}, the max_health of {quoted(unit.type)}"
                self._error((*path, number, "health"), f"{message}, not {unit.health:,}")
            if not self._is_tile(unit.pos, at):
                continue
            terrain = self._terrain_at(unit.pos)
            if terrain and terrain.cost_for(self._type_tags[unit.type].union(unit.tags)) is None:
                cause = (
                    f"{_written(unit.pos)} is {quoted(terrain.id)}, which {quoted(unit.type)} cannot enter"
                )
                self._error(at, f"{cause}; move it{_or_tag(terrain)}")
            if taken is not None:
                if unit.pos in taken:
                    self._error(at, f"{taken[unit.pos]} stands on {_written(unit.pos)} too; move one of them")
                taken.setdefault(unit.pos, f"unit {number + 1} of [[units]]")

    def _is_tile(self, pos: Pos, path: KeyPath) -> bool:
        (x, y), width, height = pos, len(self._rows[0]), len(self._rows)
        if self._is_open(pos):
            return True
        if 0 <= x < width and 0 <= y < height:
            problem = "is a wall"
            near = [(x + dx, y + dy) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1))]
        else:
            problem = f"is off the board, which runs from [0, 0] to {_written((width - 1, height - 1))}"
            near = [(y, x), (x - 1, y - 1), (min(max(x, 0), width - 1), min(max(y, 0), height - 1))]
        meant = next(filter(self._is_open, near), None)
        hint = (
            f"did you mean {_written(meant)}?" if meant else "a tile is [x, y], from [0, 0] at the top left"
        )
        self._error(path, f"{_written(pos)} {problem}; {hint}")
        return False

    def _is_open(self, pos: Pos) -> bool:
        x, y = pos
        return 0 <= y < len(self._rows) and 0 <= x < len(self._rows[0]) and self._rows[y][x] != WALL

    def _check_start(self, zone: tuple[Pos, ...]) -> None:
        self._are_tiles(zone, ("start",))
        if zone and not any(each.is_placed and each.side == 1 and each.pos in zone for each in self._roster):
            message = (
                "no unit of side 1 stands in the start zone, so none can be placed; put some on its tiles"
            )
            self._answers.report.warn(self._answers.line("start"), message)
        goals = (goal for goal in self._scenario.goals if goal.side == 1)
        if tile := next((tile for goal in goals for tile in goal.reach if tile in zone), None):
            self._error(("start",), f"{_written(tile)} is a goal to reach too, which could be met at once")

    def _are_tiles(self, tiles: tuple[Pos, ...], path: KeyPath) -> bool:
        faulty = [(number, tile) for number, tile in enumerate(tiles) if not self._is_open(tile)]
        for number, tile in faulty[:_MAX_TILE_FAULTS]:
            self._is_tile(tile, (*path, number))
        return not faulty

    def _check_goal(self, goal: Goal, path: KeyPath, max_rounds: int) -> None:
        if goal.kill:
            self._eligible(opponent(goal.side), goal.kill, (*path, "kill"))
        self._check_round(
            goal.survive or goal.rounds, (*path, "survive" if goal.survive else "rounds"), max_rounds
        )
        first = min((each.survive for each in self._scenario.goals if each.survive), default=max_rounds)
        if first < (goal.survive or goal.rounds) <= max_rounds:
            message = f"this goal is never met: another ends the battle with round {first:,}"
            line = self._answers.line(*path, "survive" if goal.survive else "rounds")
            self._answers.report.warn(line, f'{message}; raise that "survive", or remove one of them')
        if not goal.tiles:
            return
        units = self._eligible(goal.side, goal.unit, (*path, "unit"))
        self._check_tiles(goal.tiles, (*path, goal.sort), units)
        for unit in units:
            is_meant = not goal.unit or goal.unit in self._tags(unit)
            if is_meant and unit.is_placed and unit.pos and unit.pos in goal.reach:
                cause = f"{quoted(unit.type)} starts on {_written(unit.pos)}, so this goal is met at once"
                self._error((*path, "reach"), f'{cause}; move the unit, or did you mean "hold"?')
                return

    def _check_event(self, event: LevelEvent, path: KeyPath, max_rounds: int) -> None:
        if not event.say and not event.spawn:
            self._error(path, 'this event does nothing; give it "say" or "spawn"')
        self._check_round(event.round or 1, (*path, "round"), max_rounds)
        self._check_units(event.spawn, (*path, "spawn"), None)
        if event.died:
            self._eligible(event.side, event.died, (*path, "died"))
        if event.reached:
            self._check_tiles(event.reached, (*path, "reached"), self._eligible(event.side, None, path))

    def _check_round(self, number: int, path: KeyPath, max_rounds: int) -> None:
        """Only a warning, since a short max_rounds is a way to try a level out."""
        if number > max_rounds:
            message = f"round {number:,} never comes: the battle ends with round {max_rounds:,}"
            self._answers.report.warn(self._answers.line(*path), f"{message}; raise max_rounds")

    def _eligible(self, side: Side | None, tag: str | None, path: KeyPath) -> list[Recruit]:
        """The units of this side that may ever have this tag. It is an error if there are none."""
        # An event cannot be set off by a unit that only it brings.
        own = path[1] if path[0] == "events" else -1
        units = [each for each in self._roster if side in (None, each.side) and each.event != own]
        found = [each for each in units if not tag or tag in self._lent or tag in self._tags(each)]
        if not found:
            whose = f"no unit of side {side}" if side else "no unit"
            cause = f"{whose} has the tag {quoted(tag)}" if tag else f"{whose} ever comes onto the board"
            self._error(path, f"{cause}, so this never happens{self._tag_hint(tag, side, units)}")
        return found

    def _tag_hint(self, tag: str | None, side: Side | None, units: Iterable[Recruit]) -> str:
        if not tag:
            return "; give that side a unit"
        if side and any(each.side != side and tag in self._tags(each) for each in self._roster):
            return f"; only side {opponent(side)} has it, so is the side the wrong one?"
        tags = sorted(self._lent.union(*map(self._tags, units)))
        return suggest(tag, tags) or f"; give one tags = [{quoted(tag)}] under [[units]]"

    def _check_tiles(self, tiles: tuple[Pos, ...], path: KeyPath, units: list[Recruit]) -> None:
        if not self._are_tiles(tiles, path) or not units:
            return
        terrains = {self._rows[y][x]: terrain for x, y in tiles if (terrain := self._terrain_at((x, y)))}
        walkers = {self._tags(unit) for unit in units}
        if all(map(self._terrain_at, tiles)) and not any(
            may_enter(terrain, tags, self._lent) for terrain in terrains.values() for tags in walkers
        ):
            names = " or ".join(sorted({quoted(terrain.id) for terrain in terrains.values()}))
            self._error(
                path, f"no unit that counts here can enter {names}, so this never happens; choose other tiles"
            )
        else:
            self.errands.append(Errand(self._answers.line(*path), tiles, units))


def lent_tags(kinds: Iterable[UnitType], terrains: Collection[Terrain]) -> Tags:
    """Those that any unit may come by, from a status or a terrain."""
    owners: list[Owner] = [*kinds, *terrains]
    statuses = (status for owner in owners for status in owner.statuses.values())
    return frozenset(tag for body in (*statuses, *terrains) for tag in body.tags)


def may_enter(terrain: Terrain, tags: Tags, lent: Tags) -> bool:
    """As it is, or with a tag that it may come by."""
    return any(terrain.cost_for(each) is not None for each in (tags, tags | lent))


def _or_tag(terrain: Terrain) -> str:
    tag = next((tag for tag, cost in terrain.move_cost_for.items() if isinstance(cost, int)), None)
    return f", or give it the tag {quoted(tag)}" if tag else ""


def _written(pos: Pos) -> str:
    return f"[{', '.join(map(quoted, pos))}]"
