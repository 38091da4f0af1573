"""What the floor shows in a battle, and the legend that explains it."""

from collections.abc import Sequence
from itertools import product

from game.battle import Battle
from game.battle.advice.hints import Hint
from game.content import Pos
from game.messages import Words, say, say_as
from game.view.battle.selection import Preview, Selection
from game.view.paint import theme
from game.view.paint.patterns import pattern
from game.view.paint.theme import PALETTE, Color
from game.view.scene.effects import arrow
from game.view.scene.layers import Marks
from game.view.scene.stage import Stage
from game.view.ui import Box, Column, Frame, Icon, Picture, Rect, Row, Text, Widget, grid
from game.view.ui.painter import Painter

_DANGER, _WASH = theme.faded(theme.DANGER, 0.7), theme.faded(theme.DANGER, 0.55)
_EXPOSED, _ZONE = theme.rgb(0xA85F00), theme.faded(theme.REACH_EDGE, 0.85)
_EXPOSED_WASH = theme.rgb(0xF5B81E, 0.95)
_RANGE, _AREA = theme.faded(theme.VIOLET, 0.42), theme.faded(theme.GOLD, 0.7)
_RANGE_EDGE = theme.mixed(theme.VIOLET, theme.BLACK, 0.45)


class Overlays:
    """Danger is an outline and a faint wash, and strong only where the selected unit can go."""

    def __init__(self, stage: Stage, battle: Battle) -> None:
        self._battle = battle
        self._is_floor = battle.level.is_floor  # no outline runs along a wall or the edge of the board
        self.start_zone = stage.add_layer()
        self.danger, self.exposed, self.reach, self.zone = (stage.add_layer() for _ in range(4))
        self.goals, self.aura, self.cursor, self.path, self.hint = (stage.add_layer() for _ in range(5))
        self.cursor.show(Marks().frame([(0, 0)], theme.INK, 0.09).outline({(0, 0)}, theme.WHITE, 0.05, 0.02))
        self.show_cursor(None)
        self._aim, self._hinted_aim = (stage.effects.attach_new_node("aim") for _ in range(2))
        self._selection: Selection | None = None

    def show_danger(self, tiles: set[Pos], exposed: set[Pos]) -> None:
        """The `exposed` are out of danger only for as long as no unit falls, moves or arrives."""
        if (tiles, exposed) != (self.danger.tiles, self.exposed.tiles):
            self.danger.show(Marks().tint(tiles, _WASH), "notch")
            self.danger.add(Marks().outline(tiles, theme.DANGER, 0.075, is_open=self._is_floor))
            self.exposed.show(Marks().tint(exposed, _EXPOSED_WASH), "notch")
            edge = Marks().outline(
                exposed, _EXPOSED_WASH, 0.05, 0, lambda at: at not in tiles and self._is_floor(at)
            )
            self.exposed.add(edge)
            self.show_selection(self._selection)

    def show_start_zone(self, tiles: set[Pos]) -> None:
        if tiles != self.start_zone.tiles:
            self.start_zone.show(
                Marks().tint(tiles, PALETTE.land.reach, inset=0.04).outline(tiles, theme.REACH_EDGE, 0.08)
            )

    def show_auras(self, extents: Sequence[set[Pos]]) -> None:
        marks = Marks()
        for tiles in extents:
            marks.outline(tiles, theme.BLACK, 0.11).outline(tiles, theme.STATUS, 0.06, 0.025)
        self.aura.show(marks)

    def show_selection(self, selection: Selection | None) -> None:
        self._selection = selection
        self.zone.show(Marks())
        self.reach.show(Marks())
        if selection and selection.aiming and selection.aiming.tiles:
            tiles = set(selection.aiming.tiles)
            self.reach.show(Marks().tint(tiles, _RANGE).outline(tiles, _RANGE_EDGE, 0.07))
        elif selection:
            self._show_reach(set(selection.reach), set(selection.zone))

    def _show_reach(self, reach: set[Pos], zone: set[Pos]) -> None:
        risky, exposed = reach & self.danger.tiles, reach & self.exposed.tiles
        fills = Marks().tint(reach - risky - exposed, PALETTE.land.reach, inset=0.025)
        self.reach.show(
            fills.tint(risky, theme.REACH_IN_DANGER, 0.025).tint(exposed, theme.REACH_EXPOSED, 0.025)
        )
        self.reach.add(Marks().tint(risky, _DANGER), "hatch")
        self.reach.add(Marks().tint(exposed, _EXPOSED), "dots")
        edge = Marks().outline(reach, theme.REACH_EDGE, 0.06, 0, self._is_vacant)
        self.reach.add(edge.outline(reach, theme.WHITE, 0.04, 0.06, self._is_vacant))
        self.zone.show(Marks().dashes(reach | zone, _ZONE, 0.055, reach, self._is_floor))

    def _is_vacant(self, tile: Pos) -> bool:
        """A line round each unit within reach would only be clutter."""
        return not (self._is_floor(tile) and self._battle.unit_at(tile))

    def show_preview(self, selection: Selection | None, preview: Preview | None) -> None:
        """A walk is a line and fills no tile, so that the danger under it shows."""
        marks = Marks()
        self._aim.node().remove_all_children()
        if selection and preview:
            plan = preview.plan
            marks.tint(preview.area, _AREA, inset=0.03)
            marks.spots(plan.rest, theme.INK, 0.12).spots(plan.rest, theme.WHITE, 0.08)
            if plan.walk:
                stop = preview.stop
                color = (
                    theme.DANGER
                    if stop in self.danger.tiles
                    else _EXPOSED
                    if stop in self.exposed.tiles
                    else theme.REACH_EDGE
                )
                marks.outline({stop}, theme.WHITE, 0.16, -0.04).outline({stop}, color, 0.09, -0.005)
                for ink, width in ((theme.INK, 0.17), (theme.WHITE, 0.09)):
                    marks.line((selection.unit.pos, *plan.walk), ink, width)
                    marks.spots(plan.walk, ink, width / 2).spots([stop], ink, width / 2 + 0.1)
            for start, end in preview.landings:
                marks.frame([end], theme.BLACK, 0.14).outline({end}, theme.VIOLET, 0.08, 0.03)
                if start:
                    arrow(self._aim, (start, end), theme.VIOLET)
            if plan.line and (preview.stop, plan.line[-1]) not in preview.landings:
                arrow(self._aim, (preview.stop, *plan.line), theme.TARGET)
        self.path.show(marks)

    def show_hint(self, hint: Hint | None) -> None:
        marks = Marks()
        self._hinted_aim.node().remove_all_children()
        if hint and hint.plan.walk:
            marks.line((hint.unit.pos, *hint.plan.walk), theme.ACCENT, 0.16).tint(
                [hint.tile], theme.ACCENT, 0.14
            )
        if hint and hint.plan.line:
            arrow(self._hinted_aim, (hint.tile, *hint.plan.line), theme.BLUE)
        self.hint.show(marks)

    def show_cursor(self, tile: Pos | None) -> None:
        (self.cursor.root.show if tile else self.cursor.root.hide)()
        if tile:
            self.cursor.root.set_pos(tile[0], -tile[1], 0)


def legend(explained: bool = False) -> Widget:
    entries = [
        (
            Trail(),
            say_as("legend", "Walk"),
            say("the way it would go, and where it would stop; dots go on in later turns"),
        ),
        (
            swatch(PALETTE.land.reach),
            say_as("legend", "Reach"),
            say("where the selected unit can go this turn"),
        ),
        (Dashed(), say("Can hit"), say("what it could attack after moving")),
        (
            Row(
                [
                    swatch(theme.REACH_IN_DANGER, ("hatch", _DANGER)),
                    _framed(theme.DANGER, 2),
                ],
                1,
            ),
            say_as("legend", "Danger"),
            say("what the enemy could attack next turn, not counting long shots and spells"),
        ),
        (
            Row(
                [
                    swatch(theme.REACH_EXPOSED, ("dots", _EXPOSED)),
                    _framed(_EXPOSED_WASH, 2),
                ],
                1,
            ),
            say_as("legend", "Some risk"),
            say("what the enemy could attack if a unit fell, moved or arrived"),
        ),
        (Brackets(), say_as("legend", "Target"), say("an enemy that it could attack this turn")),
        (
            Icon("ring", theme.THREAT, 16),
            say_as("legend", "Threat"),
            say("an enemy that could attack it where it would stop"),
        ),
    ]
    if explained:
        entries += [
            (
                swatch(_RANGE),
                say_as("legend", "Range"),
                say("the tiles that the chosen action reaches from here"),
            ),
            (swatch(_AREA), say_as("legend", "Area"), say("the tiles that the action would hit")),
            (
                _framed(theme.VIOLET),
                say_as("legend", "Landing"),
                say("where a push, jump or summons would end"),
            ),
            (_framed(theme.STATUS), say_as("legend", "Aura"), say("how far a unit's aura reaches")),
        ]
        return legend_grid(
            [(mark, say("{name}: {text}", name=name, text=more)) for mark, name, more in entries], 2
        )
    cells = [Row([mark, Text(name, theme.SMALL, theme.MUTED)], 4) for mark, name, _ in entries]
    walk, reach, zone, danger, exposed, target, threat = cells
    return Column([Row([walk, reach, zone, target], 10), Row([danger, exposed, threat], 10)], 4)


def legend_grid(entries: Sequence[tuple[Widget, Words]], columns: int) -> Widget:
    cells = [Row([mark, Text(text, theme.SMALL, theme.MUTED, lines=2, grow=1)], 6) for mark, text in entries]
    return grid(cells, columns, row_gap=4)


class _Mark(Widget):
    """A drawing in the legend, as large as a swatch."""

    def measure(self, painter: Painter, room: float) -> tuple[float, float]:
        return 16, 16


class Brackets(_Mark):
    def draw(self, painter: Painter, rect: Rect) -> None:
        x, y = rect.center
        painter.frame(Rect(x - 8, y - 8, 16, 16), theme.TARGET, 2)
        for gap in (Rect(x - 3, y - 8, 6, 16), Rect(x - 8, y - 3, 16, 6)):
            painter.box(gap, theme.PANEL)


class Trail(_Mark):
    def draw(self, painter: Painter, rect: Rect) -> None:
        x, y = rect.center
        painter.box(Rect(x - 8, y - 1.5, 10, 3), theme.WHITE)
        painter.sprite("disc", x + 4, y, 9, theme.WHITE)


class Dashed(_Mark):
    def draw(self, painter: Painter, rect: Rect) -> None:
        x, y = rect.center
        painter.box(Rect(x - 8, y - 8, 16, 16), PALETTE.land.floor)
        for along, across in product((-6, 1), (-7, 5)):
            painter.box(Rect(x + along, y + across, 5, 2), _ZONE)
            painter.box(Rect(x + across, y + along, 2, 5), _ZONE)


def _framed(color: Color, width: float = 3) -> Widget:
    return Box(Frame(color, width), PALETTE.land.floor, radius=0, width=16, height=16)


def swatch(fill: Color, marking: tuple[str, Color] = ("plain", theme.CLEAR)) -> Widget:
    """A tile of the floor under a fill and a pattern."""
    ground = theme.mixed(PALETTE.land.floor, theme.faded(fill, 1), fill[3])
    return Box(Picture(pattern(marking[0]), color=marking[1]), ground, radius=0, width=16, height=16)
