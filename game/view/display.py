"""Opens Panda3D's window, or a buffer that needs no display."""

import os
import sys
from math import inf
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, GraphicsPipeSelection, GraphicsWindow, Material, load_prc_file_data

from game.content.files.folders import assets_folder
from game.saves.settings import SMALLEST_WINDOW, Settings
from game.stand_ins import stand_in
from game.view.paint.theme import BACKGROUND

FRAME_RATE = 60
_COMMON = """
window-title Tilefront
audio-library-name null
text-encoding utf8
model-cache-dir
want-dev false
loader-support-entry-points false
print-pipe-types false
notify-level error
default-directnotify-level error
notify-level-display fatal
notify-level-x11display fatal
notify-level-glxdisplay fatal
notify-level-device fatal
"""
# Without `sleep-precision 0`, a limited clock spins for the last 10 ms of every frame.
# A software driver compiles shaders before it makes its first mipmap, and that delays the menu.
_WINDOW = """
sleep-precision 0
auto-flip true
textures-power-2 none
driver-generate-mipmaps false
"""
_OFFSCREEN = """
load-display p3tinydisplay
textures-power-2 up
"""
_SM_CXICON, _SM_CXSMICON, _IMAGE_ICON, _LR_LOADFROMFILE, _WM_SETICON = 11, 49, 1, 0x10, 0x80  # of winuser.h
_FRAME = 16, 96  # left free for a window's border, its title and a desktop's panel


class DisplayError(Exception):
    """No window can be opened; the message is for the player."""


def open_window(size: tuple[int, int]) -> ShowBase:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise DisplayError(_no_window("there is no display (DISPLAY is not set)"))
    base = _start(_WINDOW, size)
    base.make_default_pipe(printPipeTypes=False)
    if pipe := base.pipe:
        width, height = fitted(size, (pipe.get_display_width(), pipe.get_display_height()), pipe.display_zoom)
        load_prc_file_data("tilefront", f"win-size {width} {height}\nwin-origin -2 -2")
    base.open_default_window(startDirect=False)
    # With libEGL and no display, Panda3D settles for a buffer that nobody sees.
    if not isinstance(base.win, GraphicsWindow):
        raise DisplayError(_no_window("the display cannot be reached, or it has no OpenGL driver"))
    base.clock.set_mode(ClockObject.M_limited)
    base.clock.set_frame_rate(FRAME_RATE)
    _quieten_ctrl_c(base)
    _show_icon(base.win)
    return _prepared(base)


def fitted(size: tuple[int, int], screen: tuple[int, int], zoom: float) -> tuple[int, int]:
    """The usual size grows with the desktop's zoom, and any size shrinks to fit. A screen of 0 is unknown."""
    growth = zoom if size == Settings().window_size else 1
    width, height = (
        max(least, round(min(length * growth, room - frame * zoom if room else inf)))
        for length, room, frame, least in zip(size, screen, _FRAME, SMALLEST_WINDOW, strict=True)
    )
    return width, height


def open_offscreen(size: tuple[int, int]) -> ShowBase:
    """Draws in software, with no OpenGL."""
    base = _start(_OFFSCREEN, size)
    base.windowType = "offscreen"
    # The default pipe would connect to any X server that it finds, and die with it.
    base.pipe = GraphicsPipeSelection.get_global_ptr().make_pipe("TinyOffscreenGraphicsPipe", "p3tinydisplay")
    base.open_default_window(startDirect=False)
    # With no material, this renderer multiplies a lit vertex by its colour twice, and OpenGL once.
    white = Material()
    white.set_ambient((1, 1, 1, 1))
    white.set_diffuse((1, 1, 1, 1))
    base.render.set_material(white)
    return _prepared(base)


def _start(settings: str, size: tuple[int, int]) -> ShowBase:
    load_prc_file_data("tilefront", f"{_COMMON}{settings}win-size {size[0]} {size[1]}")
    # Its fades would bring in all of DirectGui.
    stand_in("direct.showbase.Transitions", Transitions=lambda loader: None)
    return ShowBase(fStartDirect=False, windowType="none")


def _show_icon(window: GraphicsWindow) -> None:
    """Panda3D sets an icon only on Windows, and only from a path in ASCII."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        user32, handle = windll.user32, c_void_p(window.get_window_handle().get_int_handle())
        user32.LoadImageW.restype = c_void_p
        path = str(assets_folder() / "logo/tilefront.ico")
        for is_large, metric in enumerate((_SM_CXSMICON, _SM_CXICON)):
            side = user32.GetSystemMetrics(metric)
            icon = user32.LoadImageW(None, path, _IMAGE_ICON, side, side, _LR_LOADFROMFILE)
            user32.SendMessageW(handle, _WM_SETICON, c_void_p(is_large), c_void_p(icon))


def _quieten_ctrl_c(base: ShowBase) -> None:
    """Like Panda3D's own handler, which prints: the first lets the frame end, so no order is cut in half."""
    tasks: Any = base.task_mgr

    def interrupt(*_: object) -> None:
        if tasks.fKeyboardInterrupt:
            raise KeyboardInterrupt
        tasks.fKeyboardInterrupt = True

    tasks.keyboardInterruptHandler = interrupt


def _prepared(base: ShowBase) -> ShowBase:
    base.disable_mouse()
    base.set_background_color(*BACKGROUND)
    return base


def _no_window(cause: str) -> str:
    return f"cannot open a window: {cause}. The commands simulate, render and check need no display."
