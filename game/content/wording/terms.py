"""The names, amounts and distances that rules are told in, and how clauses become a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.content.definitions.fields import DIAGONAL, STRAIGHT
from game.content.definitions.ids import name_from
from game.content.definitions.operands import split_amount
from game.content.definitions.vocabulary import Pool, Status
from game.messages import ENGLISH, Language, Message, listing, named, named_count, say, say_count

IT = say("it")


@dataclass(frozen=True)
class Glossary:
    """What the names in a rule stand for. A share of a figure that is known is told as a number."""

    pools: Mapping[str, Pool] = field(default_factory=dict)
    statuses: Mapping[str, Status] = field(default_factory=dict)
    attack_damage: int | None = None
    titles: Mapping[str, str] = field(default_factory=dict)  # of unit types and terrains, by id

    def title(self, key: str) -> Message:
        return named(self.titles.get(key) or name_from(key.rpartition("/")[2]))

    def status(self, key: str) -> Message:
        rule = self.statuses.get(key)
        return named((rule and rule.name) or name_from(key))

    def pool(self, key: str, count: int = 2) -> Message:
        rule = self.pools.get(key)
        many = (rule and rule.name) or key.replace("_", " ")
        return named_count(rule.one, many, count) if rule and rule.one else named(many)

    def quantity(self, key: str, amount: int | str, is_own: bool = True) -> Message:
        """How large another unit's pool is, is not known."""
        rule = self.pools.get(key)
        number = exactly(amount, rule.max if rule and is_own else None)
        if number is None:
            percent = abs(split_amount(amount)[0])
            return say("{percent}% of its full {pool}", percent=percent, pool=self.pool(key))
        if abs(number) == 1 and not (rule and rule.one):  # "1 bombs" would be wrong
            return say("1 of its {pool}", pool=self.pool(key))
        return say("{number} {pool}", number=abs(number), pool=self.pool(key, abs(number)))


def exactly(amount: int | str, whole: int | None) -> int | None:
    """None for a share of what is unknown, or one that needs rounding."""
    number, is_share = split_amount(amount)
    if not is_share:
        return number
    return None if whole is None or whole * number % 100 else whole * number // 100


def distance(mp: int) -> Message:
    if STRAIGHT <= mp < DIAGONAL:
        return say("1 straight step")
    if mp % STRAIGHT == 0 or mp == DIAGONAL:
        return tiles(mp // STRAIGHT)
    return say("{tiles} ({mp} MP)", tiles=tiles(mp // STRAIGHT), mp=mp)


def tiles(count: int) -> Message:
    return say_count("{count} tile", "{count} tiles", count)


def all_of(parts: Sequence[Message]) -> Message:
    *first, last = parts
    return say("{first} and {last}", first=listing(first), last=last) if first else last


def one_of(parts: Iterable[Message]) -> Message:
    *first, last = parts
    return say("{first} or {last}", first=listing(first), last=last) if first else last


class _Capitalized(Message):
    def render(self, language: Language = ENGLISH) -> str:
        text = super().render(language)
        return text[:1].upper() + text[1:]


def capitalized(words: Message) -> Message:
    return _Capitalized(words.template, words.arguments, words.plural, words.context)


def sentence(clause: Message) -> Message:
    return capitalized(say("{clause}.", clause=clause))
