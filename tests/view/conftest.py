import pytest

from game.view.display import open_offscreen
from tests.support.desk import Desk
from tests.support.window import Window, virtual_display


@pytest.fixture
def base():
    base = open_offscreen((1280, 720))
    yield base
    base.destroy()


@pytest.fixture
def desk(base):
    desk = Desk(base, ask_before_ending_turn=False, show_lessons=False)
    yield desk
    desk.services.keeper.put_away()


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def launch(display):
    """Starts the game in a real window, with these arguments."""
    windows = []

    def launch(*arguments):
        windows.append(Window(display, *arguments))
        return windows[-1]

    yield launch
    for window in windows:
        assert "Traceback" not in window.close()
        assert window.process.returncode == 0
