"""The game's own icon: the two sides' tokens on a corner of the board."""

from PIL import Image, ImageDraw

from tools.art import weapons

SIZE = 256
SIZES = (16, 24, 32, 48, 64, 128, 256)
OVERSAMPLING = 4
EDGE, LIGHT, DARK, GREEN, RED, RIM = "#232b37", "#e9e4d0", "#cfc9ae", "#1b8f3e", "#d42a2a", "#ffffff"


def logo() -> Image.Image:
    side = SIZE * OVERSAMPLING
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, side - 1, side - 1), side * 0.16, EDGE)
    for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)):
        left, top = side * (0.07 + 0.44 * x), side * (0.07 + 0.44 * y)
        tile = left, top, left + side * 0.42, top + side * 0.42
        draw.rounded_rectangle(tile, side * 0.09, DARK if x == y else LIGHT)
    _token(image, (0.71, 0.29), 0.2, RED, weapons.bow().image())
    _token(image, (0.38, 0.62), 0.31, GREEN, weapons.sword().image())
    return image.reduce(OVERSAMPLING)


def _token(
    image: Image.Image, centre: tuple[float, float], radius: float, fill: str, icon: Image.Image
) -> None:
    """Lengths are shares of the picture's side."""
    x, y, radius = (length * image.width for length in (*centre, radius))
    ImageDraw.Draw(image).circle((x, y), radius, fill, RIM, round(radius / 10))
    half = round(radius * 0.76)
    image.alpha_composite(icon.resize((2 * half, 2 * half)), (round(x) - half, round(y) - half))
