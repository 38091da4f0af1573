"""What the tips of a unit's card say, in a dialog that the keyboard can reach."""

from game.battle import Unit
from game.content.definitions.scenario import Terrain
from game.messages import Words, named, say, sentences
from game.view.battle.traits import Trait, Traits
from game.view.paint import theme
from game.view.ui import Dialog, DialogStack, Text, Widget, button, grid

_MAX_IN_FULL = 6
_WIDTH = 620


def open_sheet(
    dialogs: DialogStack,
    traits: Traits,
    unit: Unit | None,
    terrain: Terrain | None = None,
    forecast: Words = "",
) -> None:
    """Headed by the `forecast` of the order at the cursor, for which the hint line may have had no room."""
    rules = [traits.ground(terrain, unit)] if terrain else []
    if unit:
        rules += [traits.status(unit, key) for key in unit.statuses]
        rules += [each for each in traits.circumstances(unit) if not (terrain and each.id == "terrain")]
        rules += traits.of(unit)
    elif not terrain:
        return
    title = named(unit.name) if unit else rules[0].title
    head = Text(forecast, theme.SMALL, theme.GOLD, lines=8) if forecast else None
    back = button(say("Go back"), dialogs.close, key="escape", name="back")
    dialogs.open(Dialog(title, lambda: [head, *_told(rules), back], _WIDTH, name="sheet"))


def _told(rules: list[Trait]) -> list[Widget]:
    """With more than fit, each is told while it has the focus."""
    if len(rules) > _MAX_IN_FULL:
        names = [button(rule.title, lambda: None, name=rule.id, tip=rule.tip, grow=1) for rule in rules]
        return [grid(names, 3, 4)]
    texts = [say("{name}: {text}", name=rule.title, text=sentences(rule.text)) for rule in rules]
    return [Text(text, theme.SMALL, lines=5) for text in texts or [say("It has no special rules.")]]
