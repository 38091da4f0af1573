"""An event as the window's log tells it: whose each unit is, and which side gains by it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle.events import Blow, Died, EffectEvent, Event, Healed, Moved, Struck, UnitEvent, Who
from game.conquest.events import Marched
from game.content import Side, opponent
from game.content.wording import capitalized
from game.content.words import pos_text
from game.messages import Message, say, say_as, say_count
from game.view.sides import SideNames, whose


@dataclass(frozen=True, slots=True)
class _Owned(Who):
    label: Message

    @property
    def title(self) -> Message:
        return self.label


@dataclass(frozen=True)
class Narrator:
    sides: SideNames
    reader: Side | None  # the side of the one person who plays
    heroes: frozenset[str] = frozenset()

    def line(self, event: Event) -> Message:
        if isinstance(event, UnitEvent):
            event = replace(event, unit=self._owned(event.unit))
        if isinstance(event, EffectEvent) and not (isinstance(event, Struck) and event.stray):
            event = replace(event, target=self._owned(event.target))
        if isinstance(event, Struck | Healed):
            line = event.blow.after(replace(event, blow=Blow(0)).message(self.sides), for_player=True)
        elif isinstance(event, Marched):
            side, start, cell = self.sides[event.side], pos_text(event.start), pos_text(event.army.pos)
            line = say("{side}'s army marches from {start} to {cell}", side=side, start=start, cell=cell)
        else:
            line = event.message(self.sides)
        return capitalized(say_as("a line of the log", "{line}", line=line))

    def walks(self, walks: Sequence[Moved]) -> Message:
        """Of one side."""
        last, count = walks[-1], len({each.unit.id for each in walks})
        if count == 1:
            unit, tile = self._owned(last.unit).title, pos_text(last.path[-1])
            return capitalized(say("{unit} walks to {tile}", unit=unit, tile=tile))
        if self.reader == last.unit.side:
            return say_count("{count} of your units walks", "{count} of your units walk", count)
        if self.reader:
            return say_count("{count} enemy walks", "{count} enemies walk", count)
        side = self.sides[last.unit.side]
        return say_count("{side}: {count} unit walks", "{side}: {count} units walk", count, side=side)

    def _owned(self, who: Who) -> Who:
        if who.name in self.heroes:
            return who
        return _Owned(who.id, who.name, who.side, who.pos, whose(who.name, who.side, self.sides, self.reader))


def gainer(event: Event) -> Side | None:
    if isinstance(event, Died):
        return opponent(event.unit.side)
    if isinstance(event, Struck):
        return opponent(event.target.side)
    return event.unit.side if isinstance(event, UnitEvent) else getattr(event, "side", None)
