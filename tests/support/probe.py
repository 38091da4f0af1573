"""Where things are in a running game's window, and what it says."""

from game.view.scene.ground import tile_center
from game.view.ui import Text


class Probe:
    def __init__(self, app):
        self.app = app

    def tile(self, pos):
        return self.app.screen.stage.camera.project(tile_center(pos))

    def buttons(self):
        """All that the buttons in reach answer to."""
        return list(self._spots())

    def _spots(self):
        """A button answers to its id and, for a test's convenience, to its label or tip in English."""
        spots, found = self.app.services.canvas.spots(), {}
        for spot in spots:
            found.setdefault(spot.button.name, spot)
        for spot in spots:
            label = next((each.text for each in spot.button.walk() if isinstance(each, Text)), "")
            found.setdefault(str(label or spot.button.tip), spot)
        return found

    def button(self, name):
        assert name in self.buttons(), f"no button {name!r} among {self.buttons()}"
        spot = self._spots()[name]
        return [length * self.app.services.canvas.scale for length in spot.rect.center]

    def shelf(self, level_id):
        """The name of the main menu's button that leads to the level."""
        return f"Shelf {self.app.screen.shelves.holding(level_id)}"

    def text(self, pane=None):
        """All that one pane says, or all that the window says."""
        drawn = [each for name, each in self.app.services.canvas.drawn.items() if pane in (None, name)]
        widgets = (widget for each in drawn for widget in each.pane.widget.walk())
        return "\n".join(widget.shown for widget in widgets if isinstance(widget, Text))

    def is_settled(self):
        screen = self.app.screen
        if not hasattr(screen, "playback") or self.app.services.dialogs.top:
            return True
        return not screen.playback.is_moving and not screen.seats.ai_is_due
