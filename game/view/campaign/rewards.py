"""The choice of a reward, and what each is said to do."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from game.content import ContentError, Library, UnitType
from game.content.definitions.campaigns import Raised
from game.content.definitions.ids import name_from
from game.content.levels.campaign_files import Campaign
from game.content.wording import Glossary, action_text, action_title, body_text
from game.engine.grid.board import STRAIGHT
from game.messages import Message, listing, named, say, say_count, sentences
from game.view.paint import theme
from game.view.ui import Button, Column, Dialog, Icon, Portrait, Row, Text, Widget

_CARD_WIDTH = 270
_ICONS = {"attack_damage": "sword", "max_health": "heart", "movement_speed": "boot", "attack_range": "bow"}


@dataclass
class Prize:
    """A reward, as it is shown."""

    library: Library
    campaign: Campaign
    key: str

    def __post_init__(self) -> None:
        self._reward = self.campaign.rewards[self.key]
        self.name = named(self._reward.name)

    @cached_property
    def text(self) -> Message:
        lines, reward = [], self._reward
        if kind := self._recruit:
            words = {"unit": named(kind.name), "health": kind.max_health, "damage": kind.attack_damage}
            lines.append(say("A recruit: {unit}, with {health} health and {damage} damage.", **words))
        gains = listing(_gain(stat, amount) for stat, amount in reward.add.items())
        if reward.to and (kind := self.library.unit_types.get(reward.to)):
            lines.append(say("Each {unit} of yours: {gains}.", unit=named(kind.name), gains=gains))
        elif reward.to:
            lines.append(say("{unit}: {gains}.", unit=named(name_from(reward.to)), gains=gains))
        elif reward.add:
            lines.append(say("All your units: {gains}.", gains=gains))
        return sentences(lines)

    def icon(self, span: float) -> Widget:
        if kind := self._recruit:
            return Portrait(kind.icon, kind.symbol, 1, span)
        return Icon(
            _ICONS.get(next(iter(self._reward.add), ""), "shield"), theme.GOLD, span * 0.8, width=span
        )

    def card(self) -> Widget:
        rules, story = _rules_of(self._recruit) if self._recruit else [], self._reward.description
        return Column(
            [
                Row([self.icon(44), Text(self.name, theme.BODY + 2, bold=True, lines=2, grow=1)], 10),
                Text(self.text, 14, theme.GOLD, lines=4),
                Text(sentences(rules), theme.SMALL, lines=7) if rules else None,
                Text(named(story), theme.SMALL, theme.MUTED, lines=7) if story else None,
            ]
        )

    @cached_property
    def _recruit(self) -> UnitType | None:
        with suppress(ContentError):  # the mission that it would join tells of that
            return self.library.recruit(self.campaign, self.key) if self._reward.recruit else None
        return None


def reward_dialog(prizes: Mapping[str, Prize], chosen: str | None, choose: Callable[[str], object]) -> Dialog:
    default = chosen if chosen in prizes else next(iter(prizes))
    cards = [
        Button(
            prize.card(), theme.CHOSEN if key == chosen else theme.RAISED, (14, 14),
            name=f"Reward {key}", action=partial(choose, key), default=key == default, grow=1,
        )
        for key, prize in prizes.items()
    ]  # fmt: skip
    note = Text(say("It goes with you into every later mission."), color=theme.MUTED, lines=2)
    width = 44 + max(len(cards), 1.5) * (_CARD_WIDTH + theme.GAP)
    return Dialog(say("Choose one reward"), lambda: [note, Row(cards)], width, name="reward")


def _rules_of(kind: UnitType) -> list[Message]:
    glossary = Glossary(kind.all_pools, kind.statuses, kind.attack_damage)
    own = ((key, rule) for part in kind.parts for key, rule in part.actions.items())
    actions = [
        say("{name}: {text}", name=action_title(key, rule), text=action_text(rule, glossary)[0])
        for key, rule in own
    ]
    return [*actions, *(text for part in kind.parts for text in body_text(part, glossary))]


def _gain(stat: Raised, amount: int) -> Message:
    if stat == "attack_range" and amount % STRAIGHT == 0:  # as a unit's card gives it
        return say_count("+{count} tile of range", "+{count} tiles of range", amount // STRAIGHT)
    return {
        "max_health": say("+{amount} health", amount=amount),
        "attack_damage": say("+{amount} damage", amount=amount),
        "attack_range": say("+{amount} MP of range", amount=amount),
        "movement_speed": say_count("+{count} movement point", "+{count} movement points", amount),
        "armor": say("+{amount}% armour", amount=amount),
        "evasion": say("+{amount}% evasion", amount=amount),
        "critical_chance": say("+{amount}% critical chance", amount=amount),
    }[stat]
