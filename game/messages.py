"""Text for a person, kept as a whole sentence and its arguments until it is shown.

`say`, `say_as` and `say_count` mark their sentences for gettext. `str(message)` is the English.

>>> str(say_count("{unit} has {count} arrow.", "{unit} has {count} arrows.", 2, unit=named("Sniper")))
'Sniper has 2 arrows.'
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

CONTENT = "content"  # the context of a text from a file, so that a unit called Guard is not the verb
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Language(Protocol):
    """What is needed of gettext's translations."""

    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class _English:
    def gettext(self, message: str, /) -> str:
        return message

    def pgettext(self, context: str, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many


ENGLISH: Language = _English()


@dataclass(frozen=True, slots=True)
class Message:
    """An argument is another message, or a number or text that is shown as it is."""

    template: str
    arguments: tuple[tuple[str, object], ...] = ()
    plural: tuple[str, int] | None = None  # the other template, and the count that chooses
    context: str | None = None

    def render(self, language: Language = ENGLISH) -> str:
        """Only a bare {name} of an argument is filled in, so a template from a mod can reach nothing else."""
        if self.plural:
            template = language.ngettext(self.template, *self.plural)
        elif self.context:
            template = self.template and language.pgettext(self.context, self.template)
        else:
            template = self.template and language.gettext(self.template)
        if not self.arguments:
            return template
        values = {name: rendered(value, language) for name, value in self.arguments}
        return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), template)

    def __str__(self) -> str:
        return self.render()


@dataclass(frozen=True, slots=True)
class _Joined(Message):
    parts: tuple[object, ...] = ()

    def render(self, language: Language = ENGLISH) -> str:
        return self.template.join(rendered(part, language) for part in self.parts)


Words = Message | str  # a plain str is a user's own text or a bare number, and is never translated


def rendered(value: object, language: Language = ENGLISH) -> str:
    return value.render(language) if isinstance(value, Message) else str(value)


def say(template: str, /, **arguments: object) -> Message:
    return Message(template, tuple(arguments.items()))


def say_as(context: str, template: str, /, **arguments: object) -> Message:
    """For words that mean different things in different places."""
    return Message(template, tuple(arguments.items()), context=context)


def say_count(one: str, many: str, count: int, /, **arguments: object) -> Message:
    return Message(one, (("count", count), *arguments.items()), (many, count))


def named(text: str, /, **arguments: object) -> Message:
    """A name or a sentence from a content file, whose own catalogue may translate it."""
    return Message(text, tuple(arguments.items()), context=CONTENT)


def named_count(one: str, many: str, count: int) -> Message:
    return Message(one, plural=(many, count))


def quoted_fault(fault: object) -> Message:
    """What is wrong with a file is told in English. A translation may put words of its own round it."""
    return say_as("the fault of a file, in English", "{fault}", fault=str(fault))


def sentences(parts: Iterable[object], separator: str = " ") -> Message:
    """Whole sentences, one after another. None is left out."""
    return _Joined(separator, parts=tuple(part for part in parts if part is not None))


def listing(parts: Iterable[object]) -> Message:
    """Things of one sort, with commas between them."""
    return sentences(parts, ", ")
