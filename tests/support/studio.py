"""Draws one model at a time, lit as on the board. Run with a folder of them, it uses a window."""

import sys
from pathlib import Path
from types import SimpleNamespace

from panda3d.core import TransparencyAttrib
from PIL import Image

from game.content import ModelFile
from game.view.display import open_window
from game.view.scene.models import Models

SIZE = (64, 64)
BACKDROP = (0, 0, 0)
TOP, FRONT, SIDE = (32, 16), (24, 37), (44, 36)  # where a cube's faces are


def photograph(base, path, backdrop=BACKDROP, heading=0, moments=()):
    """Gives the picture, or None; and the warnings. Each clip is drawn first, at these shares of its time."""
    warnings = []
    real = path.resolve()
    library = SimpleNamespace(asset_path=lambda _: real, asset_place=lambda _: real)
    models, file = (
        Models(library, lambda flaw: warnings.append(str(flaw))),
        ModelFile(mod="studio", path=path.name),
    )
    if not (statue := models.get(file)):
        return None, warnings
    base.set_background_color(*backdrop)
    base.camLens.set_fov(30, 30)
    base.camera.set_pos(1.8, -2.4, 2.6)
    base.camera.look_at(0, 0, 0.5)
    statue.set_transparency(TransparencyAttrib.M_alpha)  # as a token does
    statue.set_h(heading)
    statue.reparent_to(base.render)
    puppet = models.puppet(file)
    for role, clip in puppet.clips.items() if puppet else ():
        for pose in filter(None, (puppet.pose(role, clip.seconds * share) for share in moments)):
            posed = statue.attach_new_node(pose)
            base.graphicsEngine.render_frame()
            posed.remove_node()
    base.graphicsEngine.render_frame()
    statue.remove_node()
    pixels = bytes(base.win.get_screenshot().get_ram_image_as("RGB"))
    picture = Image.frombytes("RGB", tuple(base.win.size), pixels, "raw", "RGB", 0, -1)
    return picture.resize(SIZE, Image.Resampling.NEAREST), warnings  # a window has a least size


if __name__ == "__main__":
    window = open_window(SIZE)
    for model in Path(sys.argv[1]).glob("*.gl*"):
        photograph(window, model)[0].save(model.with_suffix(".window.png"))
