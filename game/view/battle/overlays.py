"""What the floor shows in a battle, and the legend that explains it."""

from collections.abc import Sequence

from game.battle.hints import Hint
from game.content import Pos
from game.messages import Words, say, say_as
from game.view.battle.selection import Preview, Selection
from game.view.paint import theme
from game.view.paint.patterns import pattern
from game.view.paint.theme import PALETTE, Color
from game.view.scene.effects import arrow
from game.view.scene.layers import Marks
from game.view.scene.stage import Stage
from game.view.ui import Box, Frame, Icon, Picture, Rect, Row, Text, Widget, grid
from game.view.ui.painter import Painter

_DANGER = theme.faded(theme.DANGER, 0.8)
_EXPOSED = theme.faded(theme.DANGER, 0.3)
_RANGE, _AREA = theme.faded(theme.BLUE, 0.6), theme.faded(theme.GOLD, 0.75)
_RANGE_EDGE = theme.mixed(theme.BLUE, theme.BLACK, 0.6)


class Overlays:
    def __init__(self, stage: Stage) -> None:
        self.ground, self.zone, self.reach, self.danger, self.relief = (stage.add_layer() for _ in range(5))
        self.goals, self.path, self.aura, self.cursor, self.hint = (stage.add_layer() for _ in range(5))
        self.exposed = stage.add_layer()
        self.cursor.show(Marks().frame([(0, 0)], theme.ACCENT, 0.08))
        self.show_cursor(None)
        self._aim, self._hinted_aim = (stage.effects.attach_new_node("aim") for _ in range(2))

    def show_danger(self, tiles: set[Pos]) -> None:
        if tiles != self.danger.tiles:
            self.danger.show(Marks().tint(tiles, _DANGER), "hatch")

    def show_exposed(self, tiles: set[Pos]) -> None:
        """Those out of danger only for as long as no unit falls, moves or arrives."""
        if tiles != self.exposed.tiles:
            self.exposed.show(Marks().tint(tiles, _EXPOSED), "hatch")

    def show_auras(self, extents: Sequence[set[Pos]]) -> None:
        marks = Marks()
        for tiles in extents:
            marks.outline(tiles, theme.BLACK, 0.11).outline(tiles, theme.STATUS, 0.06, 0.025)
        self.aura.show(marks)

    def show_selection(self, selection: Selection | None) -> None:
        zone, reach = Marks(), Marks()
        if selection and selection.aiming and selection.aiming.tiles:
            tiles = set(selection.aiming.tiles)
            reach.tint(tiles, _RANGE).outline(tiles, _RANGE_EDGE, 0.07)  # which tells it from water
        elif selection:
            colors = PALETTE[selection.unit.side]
            zone.tint(selection.zone, colors.zone)
            reach.tint(selection.reach, colors.reach)
        self.zone.show(zone, _zone_pattern())
        self.reach.show(reach)

    def show_preview(self, selection: Selection | None, preview: Preview | None) -> None:
        marks = Marks()
        self._aim.node().remove_all_children()
        if selection and preview:
            plan, color = preview.plan, PALETTE[selection.unit.side].walk
            marks.tint(preview.area, _AREA, inset=0.03)
            marks.tint(plan.rest, theme.faded(theme.mixed(color, theme.BLACK, 0.3), 0.8), inset=0.32)
            if plan.walk:
                marks.tint(plan.walk, theme.faded(color, 0.9), inset=0.03)
                marks.line((selection.unit.pos, *plan.walk), theme.BLACK, 0.08)
                marks.frame([preview.stop], theme.BLACK, 0.08).tint([preview.stop], theme.BLACK, inset=0.39)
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


def legend(side: int, explained: bool = False) -> Widget:
    colors = PALETTE[side]
    entries = [
        (
            swatch(colors.walk),
            say_as("legend", "Walk"),
            say("the way it would go, and where it would stop; dots go on in later turns"),
        ),
        (swatch(colors.reach), say_as("legend", "Reach"), say("where the selected unit can go this turn")),
        (swatch(colors.zone, _zone_pattern()), say("Can hit"), say("what it could attack after moving")),
        (
            swatch(_DANGER, "hatch"),
            say_as("legend", "Danger"),
            say(
                "what the enemy could attack next turn; "
                "long shots and spells reach everywhere, and are left out"
            ),
        ),
        (
            swatch(_EXPOSED, "hatch"),
            say_as("legend", "May open"),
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
            (swatch(_AREA), say_as("legend", "Area"), say("the tiles that it would fall on")),
            (_framed(theme.VIOLET), say_as("legend", "Landing"), say("where it would push, jump or summon")),
            (_framed(theme.STATUS), say_as("legend", "Aura"), say("how far a unit's aura reaches")),
        ]
    captions = [
        (mark, say("{name}: {text}", name=label, text=more) if explained else label)
        for mark, label, more in entries
    ]
    return legend_grid(captions, 2 if explained else 4)


def legend_grid(entries: Sequence[tuple[Widget, Words]], columns: int) -> Widget:
    cells = [Row([mark, Text(text, theme.SMALL, theme.MUTED, lines=2, grow=1)], 6) for mark, text in entries]
    return grid(cells, columns, row_gap=4)


class Brackets(Widget):
    def measure(self, painter: Painter, room: float) -> tuple[float, float]:
        return 16, 16

    def draw(self, painter: Painter, rect: Rect) -> None:
        x, y = rect.center
        painter.frame(Rect(x - 8, y - 8, 16, 16), theme.TARGET, 2)
        for gap in (Rect(x - 3, y - 8, 6, 16), Rect(x - 8, y - 3, 16, 6)):
            painter.box(gap, theme.PANEL)


def _zone_pattern() -> str:
    return "dots" if PALETTE.colour_blind else "plain"


def _framed(color: Color) -> Widget:
    return Box(Frame(color, 3), theme.FLOOR, radius=0, width=16, height=16)


def swatch(color: Color, texture: str = "plain") -> Widget:
    return Box(Picture(pattern(texture), color=color), theme.FLOOR, radius=0, width=16, height=16)
