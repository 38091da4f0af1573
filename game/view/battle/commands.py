"""What the action bar and a click on the board order, in a battle of either game."""

from collections.abc import Callable
from functools import partial

from game.battle import Unit
from game.battle.advice.adviser import Offer
from game.battle.events import Event
from game.content import Pos
from game.messages import Message, named, say
from game.view.battle.selection import Selection
from game.view.play.orders import Attempt
from game.view.ui import Action, Dialog, DialogStack, button

_FALLEN_OFFERED = 10

Act = Callable[[Pos, str, int | Pos | None], list[Event]]


def aiming_text(selection: Selection) -> Message | None:
    offer = selection.aiming
    if offer is None:
        return None
    if selection.is_aimed:
        return say("Click the unit, or press {action} again. Esc cancels.", action=offer.title)
    if offer.rule.target == "tile":
        return say("{action}: click a tile in range. Esc cancels.", action=offer.title)
    if offer.rule.target == "fallen":
        return say("{action}: click one of the marked graves. Esc cancels.", action=offer.title)
    return say("{action}: click one of the marked units. Esc cancels.", action=offer.title)


class Commands:
    def __init__(self, act: Act, attempt: Attempt, dialogs: DialogStack, aim_changed: Action) -> None:
        self._act = act
        self._attempt = attempt
        self._dialogs = dialogs
        self._aim_changed = aim_changed

    def choose(self, selection: Selection, offer: Offer) -> None:
        """An area around the unit is shown first, and a second press uses it."""
        rule, is_chosen = offer.rule, selection.aiming == offer
        if not rule.needs_target and (rule.passes or rule.area in (0, "all") or is_chosen):
            self._use(selection, offer, None)
        else:
            self.aim(selection, None if is_chosen else offer)

    def aim(self, selection: Selection, offer: Offer | None) -> None:
        selection.aiming = offer
        self._aim_changed()

    def use_on(self, selection: Selection, offer: Offer, tile: Pos) -> None:
        if len(fallen := selection.fallen_on(offer, tile)) > 1:
            self._choose_fallen(selection, offer, fallen)
            return
        self._attempt(lambda: self._act(selection.unit.pos, offer.action, selection.aimed_at(offer, tile)))

    def _use(self, selection: Selection, offer: Offer, target: int | None) -> None:
        self._attempt(partial(self._act, selection.unit.pos, offer.action, target))

    def _choose_fallen(self, selection: Selection, offer: Offer, fallen: list[Unit]) -> None:
        """Of those who share a grave."""

        def use(unit: Unit) -> None:
            self._dialogs.close()
            self._use(selection, offer, unit.id)

        options = [
            button(named(unit.name), partial(use, unit), name=f"Fallen {unit.id}")
            for unit in fallen[:_FALLEN_OFFERED]
        ]
        back = button(say("Go back"), self._dialogs.close, key="escape", name="back")
        title = say("{action}: on whom?", action=offer.title)
        self._dialogs.open(Dialog(title, lambda: [*options, back], name="fallen"))
