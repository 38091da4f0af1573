"""A draft on the 3D board. After an edit, only what has changed is built again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress, count, product
from operator import ne

from direct.showbase.ShowBase import ShowBase

from game.content import SIDES, Pos
from game.content.definitions.scenario import Goal
from game.editor.draft import Draft, Piece
from game.editor.tools import Box
from game.editor.verdicts import Findings
from game.messages import named
from game.view.battle.goals import mark_tiles
from game.view.conquest.scenery import place_statues
from game.view.editor.kit import Kit, arriving
from game.view.paint import theme
from game.view.scene.faces import Look
from game.view.scene.ground import CHUNK
from game.view.scene.layers import Marks
from game.view.scene.models import Models
from game.view.scene.stage import Stage
from game.view.scene.tokens import Token

_HEAT = theme.rgb(0xFF5A1F)
_WARNING = theme.rgb(0xF5B81E)


class DraftBoard:
    """It is for one size of board."""

    def __init__(self, base: ShowBase, draft: Draft, kit: Kit, models: Models) -> None:
        self.kit = kit
        self._rows = tuple(map(self._lettered, draft.rows))
        self.stage = Stage(base, kit.stand_in(self._rows), models)
        self.heat, self.zones, self.goals, self.flaws, self.marks = (self.stage.add_layer() for _ in range(5))
        self.tokens: dict[tuple[Pos, Piece, bool], Token] = {}  # the flag tells one that an event brings
        self.draft = replace(draft, units={}, keys={})
        self._place_statues(None)
        self.show(draft)

    def show(self, draft: Draft) -> None:
        before, self.draft = self.draft, draft
        if draft.rows is not before.rows:
            self._show_ground(before)
        if draft.get("races") != before.get("races"):
            self._place_statues(None)
        if draft.units is not before.units or draft.keys is not before.keys:
            self._show_units()
        if draft.keys is not before.keys or draft.mode == "conquest":
            self._show_zones()

    def dress(self) -> None:
        """In the palette that is in use now."""
        self.stage.diorama.dress(self.kit.stand_in(self._rows))
        self._show_zones()
        for token in self.tokens.values():
            token.draw()

    def follow_camera(self) -> None:
        for token in self.tokens.values():
            token.change(pitch=self.stage.token_pitch(), small=self.stage.is_far())

    def show_findings(self, findings: Findings | None, shows_heat: bool = False) -> None:
        flaws, heat = Marks(), Marks()
        for flaw in sorted(findings.flaws if findings else (), key=lambda flaw: not flaw.is_warning):
            color = _WARNING if flaw.is_warning else theme.DANGER
            flaws.tint(flaw.tiles, theme.faded(color, 0.45)).frame(flaw.tiles, color, 0.1)
        if findings and shows_heat:
            for tile, share in _shares(findings.blows):
                heat.tint([tile], theme.faded(_HEAT, 0.15 + 0.65 * share))
            for tile, share in _shares(findings.deaths):
                heat.spots([tile], theme.INK, 0.08 + 0.24 * share)
        self.flaws.show(flaws)
        self.heat.show(heat)

    def show_marks(self, cursors: Iterable[Pos], selection: Box | None, marked: Iterable[Pos]) -> None:
        marks = Marks().tint(marked, theme.faded(theme.GOLD, 0.55), 0.04)
        if selection:
            marks.box(selection, theme.INK, 0.14).box(selection, theme.WHITE, 0.07, 0.03)
        for number, tile in enumerate(cursors):
            marks.frame([tile], theme.INK, 0.09).outline(
                {tile}, theme.MUTED if number else theme.WHITE, 0.05, 0.02
            )
        self.marks.show(marks)

    def _lettered(self, row: tuple[str, ...]) -> str:
        return "".join(map(self.kit.letters.get, row, row))

    def _show_ground(self, before: Draft) -> None:
        rows, changed = list(self._rows), list[Pos]()
        for y, (old, new) in enumerate(zip(before.rows, self.draft.rows, strict=True)):
            if old is not new and old != new:
                rows[y] = self._lettered(new)
                xs = list(compress(count(), map(ne, old, new)))
                # A tile of each chunk stands for a long run.
                changed += (
                    (x, y) for x in (xs if len(xs) < CHUNK else (*range(xs[0], xs[-1], CHUNK), xs[-1]))
                )
        self._rows = tuple(rows)
        self.stage.diorama.edit(self._rows, changed)
        self._place_statues({(x // CHUNK, y // CHUNK) for x, y in changed})
        self.stage.follow_camera()

    def _place_statues(self, chunks: set[Pos] | None) -> None:
        if self.kit.mode == "conquest":
            place_statues(self.stage, self._rows, self.kit.castles(self.draft), chunks)

    def _show_units(self) -> None:
        wanted = {(pos, piece, False) for pos, piece in self.draft.units.items()}
        for event, side in product(self.draft.get("events") or (), SIDES):
            spawn = (each for each in event.get("spawn", ()) if each.get("side") == side)
            wanted |= {(tuple(each["at"]), arriving(each, side), True) for each in spawn}
        for key in self.tokens.keys() - wanted:
            self.tokens.pop(key).node.remove_node()
        for key in wanted - self.tokens.keys():
            self.tokens[key] = self._token(*key)

    def _token(self, pos: Pos, piece: Piece, is_later: bool) -> Token:
        stage, kind = self.stage, self.kit.kinds.get(piece.type)
        most = kind.max_health if kind else 1
        sign = "hourglass" if is_later else {"guard": "shield", "charge": "boot"}.get(piece.stance or "")
        icon, symbol = (kind.icon, kind.symbol) if kind else (None, "?")
        look = Look(piece.side, icon, symbol, min(piece.health or most, most), most, goal=sign, dim=is_later)
        look = replace(look, pitch=stage.token_pitch(), small=stage.is_far())
        token = Token(stage.pieces, 0, pos, look, stage.models.get(kind.model if kind else None))
        if piece.name:
            token.entitle(named(piece.name))
        return token

    def _show_zones(self) -> None:
        draft, zones, goals = self.draft, Marks(), []
        for path in draft.tile_paths():
            tiles = set(filter(draft.holds, draft.tiles(*path)))
            if path[0] == "start":
                zones.tint(tiles, theme.faded(theme.BLUE, 0.6), 0.04).outline(tiles, theme.REACH_EDGE, 0.08)
            elif path[0] == "events":
                zones.outline(tiles, theme.INK, 0.12).outline(tiles, theme.VIOLET, 0.07, 0.025)
            elif tiles and (side := draft.get(*path[:2], "side")) in SIDES:
                goals.append(Goal.model_construct(None, side=side, **{str(path[2]): tuple(tiles)}))
        for side, (y, row) in product(SIDES, enumerate(self._rows if draft.mode == "conquest" else ())):
            if str(side) in row:  # both sides may be of one race
                zones.tint([(row.index(str(side)), y)], theme.faded(self.kit.color(str(side)), 0.85))
        self.zones.show(zones)
        mark_tiles(self.goals, tuple(goals))


def _shares(counts: Mapping[Pos, int]) -> list[tuple[Pos, float]]:
    """Of the greatest, by their roots, so that the few still show."""
    most = max(counts.values(), default=1)
    return [(tile, (count / most) ** 0.5) for tile, count in counts.items()]
