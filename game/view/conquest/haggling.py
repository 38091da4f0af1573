"""The ransom dialog."""

from functools import partial

from game.conquest import Conquest, Ransom
from game.conquest.adviser import Adviser
from game.conquest.events import RansomOffered
from game.content import opponent
from game.content.words import pos_text
from game.messages import Message, say, say_count
from game.view.conquest.rosters import gold, warrior_row
from game.view.paint import theme
from game.view.play.orders import Attempt
from game.view.sides import side_names
from game.view.ui import Box, Column, Pane, Rect, Row, Text, Widget, button, main_button, slider, spring

_WIDTH = 520


class Haggling:
    """One move of it: the sum that is being made ready."""

    def __init__(self, ransom: Ransom, conquest: Conquest, adviser: Adviser, attempt: Attempt) -> None:
        self.ransom = ransom
        self.sum = adviser.suggested_ransom() or ransom.least
        self._conquest = conquest
        self._sides = side_names(conquest.level)
        self._adviser = adviser
        self._attempt = attempt
        self._typed = ""
        self._terms = self._tell_terms()  # now, as the game may get ahead of the board

    def key(self, key: str) -> None:
        if key == "backspace" or key.isdecimal():
            self._typed = (self._typed + key if key.isdecimal() else str(self.sum)[:-1])[:12]
            self.sum = self._within_bounds(int(self._typed or 0))

    def pane(self, area: Rect, human_decides: bool) -> Pane:
        ransom = self.ransom
        parts = [
            Text(say("Ransom"), theme.HEADING + 4, bold=True),
            Text(self._terms, 14, lines=6),
            warrior_row(self._conquest.level, ransom.army, 38),
            self._sums() if ransom.sums else None,
            *self._move(human_decides),
        ]
        panel = Box(Column(parts, 9), theme.PANEL, (20, 14), 8)
        frame = Box(panel, theme.PALETTE[ransom.side].token, (4, 4), 12, width=_WIDTH)
        return Pane(f"ransom {len(ransom.sums)}", frame, area, (0.5, 0.5), focusable=True)

    def _sums(self) -> Widget:
        lines: list[Widget] = []
        for index, amount in enumerate(self.ransom.sums):
            side = self.ransom.side_of_move(index)
            text = RansomOffered(side, amount, by_loser=side == self.ransom.loser).message(self._sides)
            lines.append(Text(text, 14, theme.PALETTE[side].text, bold=index == len(self.ransom.sums) - 1))
        return Box(Column(lines, 1), theme.SUNKEN, (10, 6))

    def _tell_terms(self) -> Message:
        ransom, refuge = self.ransom, self._adviser.refuge()
        loser, winner = self._sides[ransom.loser], self._sides[opponent(ransom.loser)]
        if refuge is None:
            return say("{loser}'s army is beaten.", loser=loser)
        return say(
            "{loser}'s army is beaten. It cost {cost} gold to hire, and {loser} has {gold}. "
            "If {loser} pays {winner}, it flees to {cell} with half of the health that it "
            "began the battle with, shown here, and rests for a turn. If either refuses, it is lost.",
            loser=loser, winner=winner, cost=ransom.army.cost, gold=ransom.most, cell=pos_text(refuge),
        )  # fmt: skip

    def _move(self, human_decides: bool) -> list[Widget | None]:
        ransom, conquest = self.ransom, self._conquest
        name, color = self._sides[ransom.side], theme.PALETTE[ransom.side].text
        if not human_decides:
            return [Text(say("{side} is to answer.", side=name), color=color, bold=True)]
        offers, asks = say("Offer {gold}", gold=self.sum), say("Ask for {gold}", gold=self.sum)
        offer = main_button(
            offers if ransom.side == ransom.loser else asks,
            lambda: self._attempt(partial(conquest.offer_ransom, self.sum)),
            refusal=self._adviser.offer_refusal(self.sum), grow=1, name="Name the sum",
        )  # fmt: skip
        answer = partial(button, grow=1, height=42)
        accept = partial(self._attempt, conquest.accept_ransom)
        return [
            Text(_decides(name, ransom.sums_left), color=color, bold=True),
            self._dial() if ransom.sums_left else None,
            Row(
                [
                    offer if ransom.sums_left else None,
                    answer(say("Accept {gold}", gold=ransom.sums[-1]), accept, name="Accept")
                    if ransom.can_accept
                    else None,
                    answer(say("Refuse"), partial(self._attempt, conquest.refuse_ransom), name="refuse"),
                ]
            ),
        ]

    def _dial(self) -> Widget:
        least, span = self.ransom.least, max(1, self.ransom.most - self.ransom.least)

        def nudge(by: int) -> Widget:
            label = f"{by:+}".replace("-", "−")
            return button(
                label,
                lambda: self._set(self.sum + by),
                name=f"nudge {by}",
                tip=say("Or type the sum"),
                points=14,
            )

        bar = slider("Sum", (self.sum - least) / span, lambda share: self._set(least + round(share * span)))
        shown = Row([spring(), gold(self.sum, theme.HEADING)], 0, width=86)
        return Row([nudge(-10), nudge(-1), bar, nudge(1), nudge(10), shown], 5)

    def _set(self, amount: int) -> None:
        self.sum, self._typed = self._within_bounds(amount), ""

    def _within_bounds(self, amount: int) -> int:
        return min(max(amount, self.ransom.least), self.ransom.most)


def _decides(side: Message, sums_left: int) -> Message:
    if not sums_left:
        return say("{side} decides: accept or refuse.", side=side)
    return say_count(
        "{side} decides. {count} more sum may be named in all.",
        "{side} decides. {count} more sums may be named in all.",
        sums_left, side=side,
    )  # fmt: skip
