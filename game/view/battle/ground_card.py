"""What the sidebar says of one tile's terrain."""

from game.battle import Unit
from game.battle.advice.adviser import Adviser
from game.content import Level, Pos
from game.engine.grid.board import STRAIGHT
from game.messages import say, sentences
from game.view.battle.traits import Trait, Traits
from game.view.paint import theme
from game.view.scene.swatches import tile_texture
from game.view.ui import Box, Column, Fitting, Picture, Row, Text, Widget

HEIGHT = 82
_SWATCH = 36
_FLOOR = Trait("floor", "boot", say("Open ground"), (say("It has no effect."),))
_WALL = Trait("wall", "tower", say("Wall"), (say("It stops walks and attacks."),))


def ground_card(
    level: Level, adviser: Adviser, traits: Traits, tile: Pos | None, walker: Unit | None
) -> Widget:
    """The cost is for the `walker`, if there is one."""
    if tile is None:
        hint = Text(say("Point at a tile to read its terrain."), theme.SMALL, theme.MUTED, lines=2)
        return Box(hint, theme.SUNKEN, (10, 6))
    terrain, is_open = adviser.terrain(tile), level.is_floor(tile)
    usual = terrain.cost_for(set()) if terrain else STRAIGHT if is_open else None
    trait = traits.ground(terrain, walker) if terrain else _FLOOR if is_open else _WALL
    swatch = Picture(tile_texture(level, level.terrain[tile[1]][tile[0]]))
    head = Row(
        [
            Text(trait.title, 14, bold=True, grow=1),
            _cost(adviser.step_cost(walker, tile) if walker else usual),
        ]
    )
    more = say("Press I for the rest.")
    shorter = [sentences([*trait.text[:count], more]) for count in range(len(trait.text) - 1, 0, -1)]
    shorter.append(say("Press I to read what it does."))
    about = Fitting(
        sentences(trait.text), theme.SMALL - 1, theme.MUTED, lines=3, shorter=tuple(shorter), grow=1
    )
    words = Column([head, about], 1, grow=1)
    return Box(Row([Box(swatch, width=_SWATCH, height=_SWATCH), words]), theme.SUNKEN, (10, 6))


def _cost(cost: int | None) -> Widget:
    if cost is None:
        return Text(say("Impassable"), theme.SMALL, theme.WARNING, True)
    color = theme.WARNING if cost > STRAIGHT else theme.HEAL if cost < STRAIGHT else theme.TEXT
    return Text(say("{mp} MP a step", mp=cost), theme.SMALL, color, True)
