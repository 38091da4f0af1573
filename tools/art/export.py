"""Where each generated file goes."""

from pathlib import Path

from tools.art import castles, glb, terrain
from tools.art.glyphs import GLYPHS
from tools.art.icons import ICONS
from tools.art.logo import SIZES, logo
from tools.art.sheet import labelled_sheet

MODELS = {
    "mountain": terrain.mountain,
    "field": terrain.field,
    "castle-humans": castles.humans,
    "castle-elves": castles.elves,
    "castle-orcs": castles.orcs,
}


def write_art(root: Path) -> None:
    """Write all of the art under `root`, laid out as in the checkout."""
    icons = {name: figure.image() for name, figure in ICONS.items()}
    for name, icon in icons.items():
        icon.save(_prepared(root / "assets/icons" / f"{name}.png"), optimize=True)
    for name, figure in GLYPHS.items():
        figure.image().save(_prepared(root / "assets/glyphs" / f"{name}.png"), optimize=True)
    for name, build in MODELS.items():
        _prepared(root / "assets/models" / f"{name}.glb").write_bytes(glb.encode(name, build()))
    picture = logo()
    picture.save(_prepared(root / "assets/logo/tilefront.png"), optimize=True)
    picture.save(root / "assets/logo/tilefront.ico", sizes=[(size, size) for size in SIZES])
    labelled_sheet(icons).save(_prepared(root / "docs/images/icons.png"), optimize=True)


def _prepared(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
