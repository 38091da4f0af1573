"""Makes drafts: first the two blows that show an idea, and then one more unit at a time."""

from dataclasses import replace
from operator import add, gt

from game.engine.grid.board import DIAGONAL, NOWHERE, STRAIGHT
from game.generator.chance import Chance
from game.puzzles.drafts import Draft
from game.puzzles.grades import Grade
from game.puzzles.ideas import Idea, Ideas
from game.puzzles.simulator import DONE, Hit, Position, Simulator
from game.puzzles.sketches import Sketch

_CORE = 2  # units of each side
_BLOWS_WEIGHED = 14  # for each one that is played


class Drafter:
    """It arranges one board and cast in many ways, as an engine takes far longer to load than to lay out."""

    def __init__(self, chance: Chance, scene: Sketch, grade: Grade, idea: Idea) -> None:
        self._chance = chance
        self._grade = grade
        self._idea = idea
        self._sim = Simulator(scene.level())
        self._whole = self._sim.start

    def core(self) -> Draft | None:
        """None if the turn that was tried does not show the idea."""
        draft = self._plant(self._arrange())
        if not (draft and self._shows_idea(draft) and draft.wins()):
            return None
        for blow in draft.blows:
            homes = draft.with_home(blow.aim, self._chance, self._grade.choices)
            draft = next(filter(self._shows_idea, filter(Draft.wins, homes)), draft)
        return draft

    def grown(self, draft: Draft) -> Draft | None:
        """One more unit strikes, and its victims have that much more health. Its target may be new too."""
        sim, chance, start = draft.sim, self._chance, draft.start
        friends, enemies = (
            [each for each in side if not start.healths[each]] for side in (sim.friends, sim.must_die)
        )
        targets = sim.enemies
        if chance.percent(100 * len(enemies) // len(friends)):
            targets = enemies[:1]
            draft = replace(draft, start=self._entered(start, enemies[0], self._nooks(sim, start)[0]))
        index = chance.between(0, len(draft.blows) - 1)
        if not (played := self._extra_blow(draft, index, friends[0], targets)):
            return None
        blow, losses = played
        healths = tuple(map(add, self._entered(start, friends[0], NOWHERE).healths, losses))
        if any(map(gt, healths, self._whole.healths)):
            return None
        start = self._entered(draft.start, friends[0], NOWHERE)._replace(healths=healths)
        draft = Draft(sim, start, (*draft.blows[:index], blow, *draft.blows[index:]))
        homes = draft.with_home(blow.aim, chance, self._grade.choices)
        return next(filter(self._shows_idea, filter(Draft.wins, homes)), None)

    def _extra_blow(
        self, draft: Draft, index: int, unit: int, targets: list[int]
    ) -> tuple[Hit, list[int]] | None:
        """One that could come before the draft's blow of this index; and what it takes from each enemy."""
        if not (before := draft.after(index)):
            return None
        sim, before = draft.sim, self._entered(before, unit, NOWHERE)
        taken = {*before.tiles, *(blow.aim.stand for blow in draft.blows[index:])}
        aims = sim.aims(before, unit, [tile for tile in sim.floor if tile not in taken])
        if not (aims := [aim for aim in aims if aim.target in targets]):
            return None
        whole = tuple(most * bool(now) for most, now in zip(self._whole.healths, before.healths, strict=True))
        blow, after = sim.strike(before._replace(healths=whole), self._chance.pick(aims))
        return blow, [
            (whole[each] - left) * (each in blow.victims) for each, left in enumerate(after.healths)
        ]

    def _shows_idea(self, draft: Draft) -> bool:
        ideas = Ideas(draft.sim, draft.start)
        return draft.is_knotted(ideas) and ideas.common_to([draft.blows]) == self._idea

    def _entered(self, position: Position, unit: int, tile: int) -> Position:
        """The position with a unit that was left out put on the tile."""
        tiles, healths, points = map(list, position)
        tiles[unit], healths[unit], points[unit] = tile, self._whole.healths[unit], self._whole.points[unit]
        return Position(tuple(tiles), tuple(healths), tuple(points))

    def _nooks(self, sim: Simulator, position: Position) -> list[int]:
        """Free tiles toward the top. Those with few neighbours come first: few can strike there."""
        floor, around = set(sim.floor), sim.state.board.offsets
        free = [tile for tile in sim.homes[: len(floor) * 2 // 3] if tile not in position.tiles]
        return sorted(
            free, key=lambda tile: sum([tile + step in floor for step in around]) + self._chance.between(0, 3)
        )

    def _arrange(self) -> Position:
        sim, chance, count = self._sim, self._chance, len(self._sim.units)
        position = Position((NOWHERE,) * count, (0,) * count, (DONE,) * count)
        first, *others = self._nooks(sim, position)
        span = {"area": STRAIGHT, "path": 2 * DIAGONAL}.get(self._idea)
        others.sort(key=lambda tile: span is not None and sim.state.board.distance(tile, first) > span)
        lower = [tile for tile in sim.homes if tile not in (first, others[0])]
        homes = chance.shuffled(lower[len(lower) // 3 :])
        units = *sim.enemies[:_CORE], *sim.friends[:_CORE]
        for unit, tile in zip(units, (first, others[0], *homes), strict=False):
            position = self._entered(position, unit, tile)
        return position

    def _plant(self, start: Position) -> Draft | None:
        """Each enemy gets the health that it loses, but for a guard that is shoved aside."""
        sim, ideas = self._sim, Ideas(self._sim, start)
        position, healths = start, list(start.healths)
        blows: list[Hit] = []
        for _ in range(_CORE):
            if not (played := self._choose(position, ideas)):
                return None
            blow, position = played
            blows.append(blow)
            for enemy in blow.victims:
                if enemy in sim.must_die or not blow.shoves:
                    healths[enemy] = start.healths[enemy] - position.healths[enemy]
            if self._idea == "path":
                position = position.without(blow.aim.target)
        start = start._replace(healths=tuple(healths))
        for enemy in sim.enemies:
            if not any(enemy in blow.victims for blow in blows):
                start = start.without(enemy)
        is_whole = sim.must_die == sim.enemies or all(start.healths[each] for each in sim.enemies[:_CORE])
        return Draft(sim, start, tuple(blows)) if is_whole else None

    def _choose(self, position: Position, ideas: Ideas) -> tuple[Hit, Position] | None:
        """Of a few random attacks, one that shows the idea if any does."""
        sim = self._sim
        aims = sorted(aim for unit in sim.ready(position) for aim in sim.aims(position, unit))
        plays = (sim.strike(position, aim) for aim in self._chance.shuffled(aims)[:_BLOWS_WEIGHED])
        return max(plays, key=lambda play: self._shows(ideas, position, *play), default=None)

    def _shows(self, ideas: Ideas, before: Position, blow: Hit, after: Position) -> bool:
        aim, sim = blow.aim, self._sim
        is_boosted = (
            before.healths[aim.target] - after.healths[aim.target] > sim.units[aim.unit].kind.attack_damage
        )
        match self._idea:
            case "shove" | "path":
                is_new = (aim.stand, aim.target) not in ideas.open_to(aim.unit)
                return is_new or (blow.shoves and self._idea == "shove")
            case "area":
                return len(blow.victims) > 1
            case "sacrifice":
                return not after.healths[aim.unit]
            case "rage":
                return is_boosted or any(after.healths[each] < before.healths[each] for each in sim.friends)
        return is_boosted
