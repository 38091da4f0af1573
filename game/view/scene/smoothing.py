"""Smooth edges: the scene is drawn into a multisampled buffer, and the window shows that picture."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsWindow,
    NodePath,
    SamplerState,
    Texture,
)

REST_SECONDS = 0.2  # with no change, after which the scene is at rest
_SAMPLES = 4
_IN_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic", "basic render")


class Smoothing:
    """A smooth frame is slow where OpenGL runs in software, so there "auto" waits for motion to stop."""

    def __init__(self, base: ShowBase) -> None:
        self.is_shown = False
        self._base = base
        self._is_possible = isinstance(base.win, GraphicsWindow)
        self._buffer: GraphicsOutput | None = None
        self._card = NodePath("smooth scene")
        self._changed = 0.0

    def wait(self, now: float) -> None:
        """The scene is in motion, though no frame may be due yet."""
        self._changed = now

    def update(self, choice: str, has_changed: bool, now: float) -> bool:
        """Before each frame, with the player's setting. Says whether the window must be drawn."""
        if has_changed:
            self._changed = now
        is_due = self._is_possible and choice != "never"
        is_due = is_due and (now - self._changed >= REST_SECONDS or self._is_constant(choice))
        must_draw = is_due and (has_changed or not self.is_shown)
        if must_draw:
            is_due = must_draw = self._fit_buffer()
        if self._buffer:
            self._buffer.set_active(must_draw)
        if is_due != self.is_shown:
            assert self._base.camNode
            self.is_shown = is_due
            self._base.camNode.get_display_region(0).active = not is_due
            (self._card.show if is_due else self._card.hide)()
        return must_draw

    def _is_constant(self, choice: str) -> bool:
        assert self._base.win
        if choice != "auto":
            return choice == "always"
        renderer = self._base.win.get_gsg().driver_renderer.lower()
        return not any(name in renderer for name in _IN_SOFTWARE)

    def _fit_buffer(self) -> bool:
        """False if the driver has none to give; it is not asked again."""
        base, window = self._base, self._base.win
        assert window and base.cam
        if self._buffer and self._buffer.size == window.size:
            return True
        if self._buffer:
            self._buffer.remove_all_display_regions()
            base.graphicsEngine.remove_window(self._buffer)
            self._card.remove_node()
        wanted, picture = FrameBufferProperties(), Texture("smooth scene")
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.depth_bits, wanted.multisamples = 24, _SAMPLES
        picture.minfilter = picture.magfilter = SamplerState.FT_nearest
        self._buffer = buffer = window.make_texture_buffer(
            "smooth scene", window.get_x_size(), window.get_y_size(), picture, False, wanted
        )
        self._is_possible = bool(buffer) and buffer.get_fb_properties().multisamples > 1
        maker = CardMaker("smooth scene")
        maker.set_frame_fullscreen_quad()
        self._card = base.render2d.attach_new_node(maker.generate())
        self._card.set_bin("background", 0)
        self._card.set_texture(picture)
        if not (self.is_shown and self._is_possible):
            self._card.hide()
        if self._is_possible:
            buffer.set_clear_color(window.get_clear_color())
            buffer.make_display_region().camera = base.cam
            base.render.set_antialias(AntialiasAttrib.M_multisample)
        return self._is_possible
