"""Grows drafts until one is proven to be a good puzzle."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from game.battle import Battle
from game.battle.orders import Order
from game.battle.slices import Slices
from game.content import Level
from game.generator.chance import Chance
from game.puzzles.drafter import Drafter
from game.puzzles.drafts import Draft
from game.puzzles.grades import GRADES
from game.puzzles.ideas import Idea, Ideas
from game.puzzles.plans import Plan, PlanFinder
from game.puzzles.scenes import draw_scene
from game.puzzles.simulator import Hit, Simulator
from game.puzzles.sketches import Sketch
from game.puzzles.solver import solve

_IDEAS: tuple[Idea, ...] = (*("order", "path", "shove", "banner") * 2, "area", "hill", "rage", "sacrifice")
_CORES_A_BOARD, _TRIES_A_UNIT, _MAX_MENDS, _MAX_MISSES = 30, 30, 6, 3
_BOARDS_AN_IDEA, _LUCKY_WINS = 10, 2


@dataclass(frozen=True)
class Puzzle:
    seed: int
    grade: str
    idea: Idea
    toml: str
    level: Level  # as its file reads with no mods
    solution: tuple[Order, ...]


def draw_puzzle(seed: int, grade: str) -> Slices[Puzzle]:
    """No choice depends on the clock, the machine or the mods."""
    return _Generator(seed, grade).draw()


class _TooWideError(Exception):
    """A draft has so many lines of play that hints would be slow; and so would any that is grown from it."""


class _Generator:
    def __init__(self, seed: int, grade: str) -> None:
        self._seed = seed
        self._grade_name = grade
        self._grade = GRADES[grade]
        self._chance = Chance(seed * len(GRADES) + list(GRADES).index(grade))
        self._idea = self._chance.pick(_IDEAS)

    def draw(self) -> Slices[Puzzle]:
        boards = 0
        while True:
            boards += 1
            if boards % _BOARDS_AN_IDEA == 0:  # some ideas are rare, and would keep the player waiting
                self._idea = self._chance.pick(_IDEAS)
            scene = draw_scene(self._chance, self._grade, self._idea)
            drafter = Drafter(self._chance, scene, self._grade, self._idea)
            for _ in range(_CORES_A_BOARD):
                yield
                with suppress(_TooWideError):
                    core = yield from self._mended(drafter.core())
                    if core and (puzzle := (yield from self._grow(core, drafter, scene))):
                        return puzzle

    def _grow(self, draft: Draft, drafter: Drafter, scene: Sketch) -> Slices[Puzzle | None]:
        misses = 0
        for _ in range(_TRIES_A_UNIT):
            yield
            if not (grown := (yield from self._mended(drafter.grown(draft)))):
                continue
            if len(grown.blows) < self._grade.friends:
                puzzle = yield from self._grow(grown, drafter, scene)
            else:
                puzzle = yield from self._finished(grown.sketch(scene))
            if puzzle or (misses := misses + 1) == _MAX_MISSES:
                return puzzle
        return None

    def _mended(self, draft: Draft | None) -> Slices[Draft | None]:
        """The draft, changed until every solution is much like the intended one; or None."""
        for _ in range(_MAX_MENDS):
            if draft is None:
                break
            ideas = Ideas(draft.sim, draft.start)
            plans, rival = yield from self._plans(draft, ideas)
            if rival is None:
                return draft if ideas.common_to(plans) == self._idea and draft.is_knotted(ideas) else None
            draft = draft.without(rival, self._chance)
        return None

    def _plans(self, draft: Draft, ideas: Ideas) -> Slices[tuple[list[Plan], Plan | None]]:
        """The winning plans up to the first rival, and that rival if there is one.

        A rival lacks the idea, pairs the units differently, or is one solution too many.
        """
        plans: list[Plan] = []
        pairs, slices = _pairs(draft.blows), 0
        for plan in PlanFinder(draft.sim, draft.start).plans():
            yield
            if plan is None:
                if (slices := slices + 1) > self._grade.effort:
                    raise _TooWideError
                continue
            has_idea = self._idea == "order" or self._idea in ideas.tricks(plan)
            if not has_idea or _pairs(plan) != pairs or len(plans) == _most_solutions(len(draft.blows)):
                return plans, plan
            plans.append(plan)
        return plans, None

    def _finished(self, sketch: Sketch) -> Slices[Puzzle | None]:
        """None if `normal` or luck wins it. From here on it is the level that the player gets."""
        seed, grade = self._seed, self._grade_name
        name = f"{grade.capitalize()} puzzle {seed}"
        level = sketch.level(name)
        yield
        battle = Battle(level, 0)
        yield from battle.think("normal")
        sim = Simulator(level)
        if battle.winner == 1 or (yield from self._is_won_by_luck(sim)):
            return None
        line = yield from solve(sim, sim.start)
        assert line, "a draft's own turn wins"
        return Puzzle(seed, grade, self._idea, sketch.toml(name), level, tuple(map(sim.order, line)))

    def _is_won_by_luck(self, sim: Simulator) -> Slices[bool]:
        """Whether a player who attacks at random wins too often for the grade."""
        wins = 0
        for _ in range(_LUCKY_WINS * self._grade.odds):
            yield
            position = sim.start
            while ready := list(filter(None, (sim.aims(position, unit) for unit in sim.ready(position)))):
                position = sim.strike(position, self._chance.pick(sorted(self._chance.pick(ready))))[1]
            if (wins := wins + sim.is_won(position)) > _LUCKY_WINS:
                return True
        return False


def _most_solutions(friends: int) -> int:
    """How many solutions a puzzle may have. They differ only in where the units stand."""
    return max(4, 2 * friends - 2)


def _pairs(blows: Iterable[Hit]) -> set[tuple[int, tuple[int, ...]]]:
    return {(blow.aim.unit, blow.victims) for blow in blows}
