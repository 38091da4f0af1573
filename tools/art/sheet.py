"""The labelled sheet of icons in the modding guide."""

import math
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageFont

COLUMNS = 8
CELL_WIDTH, CELL_HEIGHT = 116, 124
MARGIN = 12
DISC_SIZE, ICON_SIZE = 84, 68
PAPER, DISC, INK = "#f4f2ec", "#2e8b47", "#20242a"
OVERSAMPLING = 2


def labelled_sheet(icons: Mapping[str, Image.Image]) -> Image.Image:
    rows = math.ceil(len(icons) / COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN), PAPER)
    for index, (name, icon) in enumerate(icons.items()):
        row, column = divmod(index, COLUMNS)
        corner = (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT)
        sheet.paste(_cell(f"{index + 1}  {name}", icon), corner)
    return sheet


def _cell(label: str, icon: Image.Image) -> Image.Image:
    cell = Image.new("RGB", (CELL_WIDTH * OVERSAMPLING, CELL_HEIGHT * OVERSAMPLING), PAPER)
    canvas = ImageDraw.Draw(cell)
    x, y = cell.width // 2, (DISC_SIZE // 2 + 6) * OVERSAMPLING
    canvas.circle((x, y), DISC_SIZE * OVERSAMPLING / 2, DISC, INK, 2 * OVERSAMPLING)
    side = ICON_SIZE * OVERSAMPLING
    icon = icon.resize((side, side))
    cell.paste(icon, (x - side // 2, y - side // 2), icon)
    font = ImageFont.load_default(15 * OVERSAMPLING)
    canvas.text((x, (DISC_SIZE + 25) * OVERSAMPLING), label, INK, font, anchor="ms")
    return cell.reduce(OVERSAMPLING)
