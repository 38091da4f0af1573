"""A battle's board as one player sees it: its tokens, the selection and the overlays that follow from it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from direct.showbase.ShowBase import ShowBase

from game.battle import Battle, IllegalOrder, Unit
from game.battle.advice.adviser import Adviser
from game.battle.advice.progress import Progress
from game.content import Pos, Side, opponent
from game.messages import Message
from game.view.battle.areas import tiles_within
from game.view.battle.forecasts import health_previews
from game.view.battle.goals import mark_tiles, unit_marks
from game.view.battle.overlays import Overlays
from game.view.battle.selection import Preview, Selection
from game.view.battle.traits import Traits
from game.view.battle.troops import Troops
from game.view.scene.models import Models
from game.view.scene.stage import Stage


class BattleBoard:
    def __init__(self, base: ShowBase, battle: Battle, models: Models) -> None:
        self.battle = battle
        self.adviser = Adviser(battle)
        self.stage = Stage(base, battle.level, models)
        self.traits = Traits(battle, self.adviser)
        self.troops = Troops(self.stage, battle, self.traits)
        self.overlays = Overlays(self.stage, battle)
        self.selection: Selection | None = None
        self.tells_risks = True  # not where the enemy will never move
        self.group: frozenset[int] = frozenset()  # the ids of several that are selected; no `selection` then
        self.preview: Preview | Message | None = None  # a message is the reason for a refusal
        self.ready: set[int] = set()  # the ids of those that can still step or act
        self.queue: list[tuple[int, Unit]] = []  # who acts next, each with its round
        self.progress: list[Progress] = []  # toward each goal, as far as the board has shown it
        self.mark_goal_tiles()
        self.redraw()

    def draw_terrain(self) -> None:
        self.stage.diorama.dress(self.battle.level)

    def mark_goal_tiles(self) -> None:
        mark_tiles(self.overlays.goals, self.battle.level.goals)

    def redraw(self) -> None:
        self.progress = self.adviser.goals()
        self.troops.redraw()
        self.troops.mark_goals(unit_marks(self.progress))

    @property
    def selected(self) -> Unit | None:
        return self.selection.unit if self.selection else None

    @property
    def chosen(self) -> frozenset[int]:
        """The ids of the group, or of the one selected unit."""
        return self.group or frozenset([self.selection.unit.id] if self.selection else ())

    @property
    def acting(self) -> Unit | None:
        """The first in the queue."""
        return self.queue[0][1] if self.queue else None

    def described(self, cursor: Pos | None) -> Unit | None:
        """The unit whose card is shown."""
        return (self.battle.unit_at(cursor) if cursor else None) or self.selected or self.acting

    def select(self, unit_id: int | None, humans: Collection[Side]) -> None:
        """An undo may have gone back to before the unit came."""
        unit = None
        with suppress(IllegalOrder):
            unit = None if unit_id is None else self.battle.unit(unit_id)
        self.selection = None
        if unit and unit.health and not self.battle.over:
            commanded = (
                unit.side in humans and self.adviser.is_on_turn(unit) and self.battle.phase == "battle"
            )
            self.selection = Selection(self.battle, self.adviser, unit, commanded)
            self.selection.tells_risks &= self.tells_risks
        self.show_reach()

    def show_reach(self) -> None:
        # In a duel nobody moves and all are in range, so there is no reach to show.
        has_tiles = self.selection and self.selection.aiming and self.selection.aiming.tiles
        is_hidden = (self.battle.duel and not has_tiles) or self._is_placing_own
        self.overlays.show_start_zone(
            set(self.battle.level.start) if self.battle.phase == "placing" else set()
        )
        self.overlays.show_selection(None if is_hidden else self.selection)

    @property
    def _is_placing_own(self) -> bool:
        return self.battle.phase == "placing" and self.selected is not None and self.selected.side == 1

    def show_danger(self, viewer: Side | None) -> None:
        tiles, exposed = set[Pos](), set[Pos]()
        if viewer and self.tells_risks and not self.battle.over:
            own = self.selected if self.selected and self.selected.side == viewer else None
            tiles = self._open_to(viewer, self.battle.threatened(opponent(viewer), own.pos if own else None))
            exposed = self._open_to(viewer, self.adviser.exposed(viewer, own) - tiles)
        self.overlays.show_danger(tiles, exposed)

    def _open_to(self, side: Side, tiles: set[Pos]) -> set[Pos]:
        """Without the terrain that none of the side's units can enter or stands on."""
        level = self.battle.level
        if not level.terrains:
            return tiles
        own = [unit for unit in self.battle.units if unit.side == side]
        tags, taken = {unit.tags for unit in own}, {unit.pos for unit in own}
        barred = {key for key, terrain in level.terrains.items() if not any(map(terrain.cost_for, tags))}
        return {(x, y) for x, y in tiles if level.terrain[y][x] not in barred or (x, y) in taken}

    def show_spent(self, is_pending: Callable[[int], bool]) -> None:
        """A unit is dimmed only once its own events have been shown."""
        self.ready = {unit.id for unit in self.adviser.ready_units()}
        settled = {unit_id for unit_id in self.troops.tokens if not is_pending(unit_id)}
        self.troops.dim(self.adviser.finished(self.ready), settled, self.adviser.walking_on() & self.ready)

    def point_at(self, tile: Pos | None) -> None:
        """With no selection, the acting unit is the one marked."""
        selection = None if self._is_placing_own else self.selection
        aim = selection.unit.pos if selection and selection.is_aimed else tile
        self.preview = selection.preview(aim) if selection and aim else None
        preview = self.preview if isinstance(self.preview, Preview) else None
        self.overlays.show_cursor(tile)
        self.overlays.show_preview(selection, preview)
        self._show_auras(self.described(tile), preview)
        attackers = preview.risk.attackers if preview and preview.plan.walk and self.tells_risks else ()
        threats = {unit.id for unit in attackers}
        targets = {unit.id for unit in selection.targets} if selection else set()
        if preview and preview.area:
            targets |= {each.target.id for each in preview.forecasts if each.target.pos in preview.area}
        marked = self.selected or self.acting
        self.troops.mark(self.group or ({marked.id} if marked else set()), targets, threats)
        self.troops.foretell(health_previews(preview) if preview else {})

    def _show_auras(self, unit: Unit | None, preview: Preview | None) -> None:
        """Those of the selected unit go with it to where it would stop."""
        if unit and preview and unit == self.selected:
            unit = replace(unit, pos=preview.stop)
        radii = self.traits.aura_radii(unit) if unit and not self.battle.duel else set()
        level = self.battle.level
        self.overlays.show_auras([tiles_within(level, unit.pos, radius) for radius in radii] if unit else [])
