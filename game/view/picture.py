"""A picture of a game's board, drawn with no display."""

from collections.abc import Callable
from pathlib import Path

from panda3d.core import PNMImage, StringStream

from game.battle import Battle, Game
from game.conquest import Conquest
from game.content import Library
from game.view.battle.board import BattleBoard
from game.view.conquest.board import MapBoard
from game.view.display import open_offscreen
from game.view.paint.mod_icons import MOD_ICONS
from game.view.paint.typesetting import TYPESETTER
from game.view.scene.models import Models
from game.view.ui import Rect

_LARGEST_BUFFER = 4096
_MAX_ROWS = 200  # tiles to the picture's height, beyond which the board is a chart


def render_picture(
    game: Game, library: Library, path: Path, size: tuple[int, int], warn: Callable[[str], object]
) -> None:
    """Writes a PNG or JPEG file. Raises OSError if it cannot."""
    # The software renderer smooths no edges, so the picture is drawn larger and scaled down.
    factor = 2 if 2 * max(size) <= _LARGEST_BUFFER else 1
    width, height = size[0] * factor, size[1] * factor
    base = open_offscreen((width, height))
    try:
        assert base.win
        TYPESETTER.use(library.fonts)
        MOD_ICONS.use(library, lambda flaw: warn(str(flaw)))
        models, area = Models(library, lambda flaw: warn(str(flaw))), Rect(0, 0, width, height)
        if isinstance(game, Conquest):
            stage = MapBoard(base, game, models).stage
            stage.camera.set_area((width, height), area.inset(height / 25, height / 25))
            stage.follow_camera(_MAX_ROWS)
        elif isinstance(game, Battle):
            board = BattleBoard(base, game, models)
            board.stage.camera.set_area((width, height), area.inset(height / 50, height / 50))
            board.stage.follow_camera(_MAX_ROWS)
            board.troops.follow_zoom()
        base.graphicsEngine.render_frame()
        drawn, picture, encoded = PNMImage(), PNMImage(*size), StringStream()
        base.win.get_screenshot(drawn)
        picture.quick_filter_from(drawn)
        picture.write(encoded, f"board{path.suffix.lower()}")
    finally:
        base.destroy()
    path.write_bytes(encoded.data)
