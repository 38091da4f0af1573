from PIL import ImageGrab


def shades(window):
    """How many colours there are across the board's slanting left edge."""
    x, y = map(int, window.ask("probe.tile((-0.5, 4))"))
    picture = ImageGrab.grab((x - 40, y - 30, x - 2, y + 30), xdisplay=window.environment["DISPLAY"])
    return len(picture.getcolors(10_000))


def test_edges_are_smoothed_at_rest_and_after_a_resize_unless_that_is_switched_off(launch):
    window = launch("play", "sample")
    window.wait("app.smoothing.is_shown")
    window.resize(1100, 650)
    window.wait("app.size == (1100, 650) and app.smoothing.is_shown and not app.window.is_active()")
    smooth = shades(window)
    window.ask("app.services.change_look(smooth_edges='never')")
    window.wait("not app.smoothing.is_shown and not app.window.is_active()")
    assert smooth > shades(window) > 3
