"""What the marks on a Conquest map mean."""

from game.messages import say
from game.view.battle.overlays import Brackets, legend_grid, swatch
from game.view.paint import theme
from game.view.ui import Icon, Widget


def legend(side: int) -> Widget:
    colors = theme.PALETTE[side]
    return legend_grid(
        [
            (Icon("flag", colors.text, 16), say("Owner: a field or a castle lies on its owner's colour")),
            (swatch(theme.PALETTE.land.reach), say("Steps: where the selected army can march")),
            (Icon("hourglass", theme.GOLD, 16), say("Countdown: the turns left until the cell is captured")),
            (Brackets(), say("Target: an army that it can attack")),
            (
                Icon("helmet", theme.TEXT, 16),
                say("Warriors: how many the army has, above their total health"),
            ),
        ],
        columns=2,
    )
