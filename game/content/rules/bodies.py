"""What reading the rules of a unit, an ability and a status have in common."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from game.content.definitions.fields import Definition
from game.content.definitions.vocabulary import PLAIN_STRIKE, STRIKE, Body, Status
from game.content.forms.form_filling import FormValues, Mention
from game.content.mods.scopes import Scope
from game.content.rules.dead_rules import report_dead_rules
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import quoted

File = TypeVar("File")
_TABLES = {"action": "actions", "pool": "pools", "status": "statuses"}  # in which each noun is declared
_SHOWN = ("text", *_TABLES)
_TO_DEFINE = {
    "status": "define it under [statuses.ID] or in rules/statuses/",
    "ability": "define it in rules/abilities/",
}


def plain(rule: Definition) -> dict[str, Any]:
    """As a file would have it."""
    return rule.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def table_in(values: Mapping[str, Any], key: str) -> dict[str, Any]:
    return values[key] if isinstance(values.get(key), dict) else {}


class BodyReading(Generic[File]):
    """Spells the names in one file's answers, and completes its actions, before a form is filled with them.

    It adds to the `inherited` bodies, and may name the `lent` statuses, which those have inline.
    """

    def __init__(
        self,
        answers: FormValues,
        abilities: Scope[Any],
        statuses: Scope[File],
        terrains: Scope[Any],
        units: Scope[Any],
        inherited: Sequence[Body] = (),
        lent: Collection[str] = (),
    ) -> None:
        self.answers = answers
        self._scopes: dict[str, Scope[Any]] = {"ability": abilities, "status": statuses, "terrain": terrains}
        self._units = units
        self._known = {
            "action": [STRIKE, *(name for body in inherited for name in body.actions)],
            "pool": [name for body in inherited for name in body.pools],
            "status": [],
        }
        for noun, key in _TABLES.items():
            self._learn(noun, table_in(answers.values, key))
        self._learn("status", lent)
        self.status_files: dict[str, File] = {}  # those that it names
        self._found: dict[str, set[str]] = {"ability": set(), "status": set(self._known["status"])}
        answers.respell(self._spell)
        self._check_mentions()
        self.written = dict(answers.values)
        self._complete_actions(inherited)

    @property
    def declared(self) -> Iterable[Mention]:
        """The tags, pools and actions that the file brings into the game."""
        return filter(_is_declaration, self.answers.mentions)

    def question(self, body: Body, inline: Mapping[str, Status]) -> None:
        """Reports the rules that can never be of use."""
        report_dead_rules(body, self.answers)
        for name, status in inline.items():
            report_dead_rules(status, self.answers, "statuses", name)
            self._question_emptiness(name, status, body)

    def _question_emptiness(self, name: str, status: Status, body: Body) -> None:
        """TOML gives a [[passives]] to the whole file, even right below a [statuses.ID]."""
        line = self.answers.line("statuses", name) or 0
        has_rules = status.skips_turn or any(getattr(status, key) for key in Body.model_fields)
        is_asked_for = any(name in condition.status for condition in body.conditions())
        is_followed = any((self.answers.line("passives", n) or 0) > line for n in range(len(body.passives)))
        if is_followed and not (has_rules or is_asked_for):
            cure = f"to give them to the status, write [[statuses.{name}.passives]]"
            self.answers.report.warn(
                line, f"this status does nothing: the [[passives]] below are not its own; {cure}"
            )

    def _learn(self, noun: str, names: Iterable[str]) -> None:
        known = self._known[noun] = list(dict.fromkeys(self._known[noun]))
        known += [name for name in names if not recognize(name, known)]

    def _spell(self, noun: str, name: str) -> str:
        if known := recognize(name, self._known.get(noun, ())):
            return known
        if noun == "unit":
            return self._units.lasting_name(name) or name
        if noun not in self._scopes or not (found := self._scopes[noun].find(name)):
            return name
        slot = self._scopes[noun].slots[found]
        if noun in self._found:
            self._found[noun].add(slot.id)
        if noun == "status":
            self.status_files.setdefault(slot.id, slot.file)
        return slot.id

    def _check_mentions(self) -> None:
        for noun, name, _, line in self.answers.mentions:
            if noun in _SHOWN:
                self.answers.report.shows(line, name)
            if noun in self._found and name not in self._found[noun]:
                known = [*self._known.get(noun, ()), *self._scopes[noun].slots]
                hint = suggest_or_list(name, known, _TO_DEFINE[noun])
                self.answers.report.error(line, f"unknown {noun} {quoted(name)}{hint}")

    def _complete_actions(self, inherited: Sequence[Body]) -> None:
        own = table_in(self.written, "actions")
        bases = {
            name: plain(body.actions[name]) for body in inherited for name in body.actions if name in own
        }
        self.answers.values.update(_with_whole_actions(self.written, bases))
        if inline := table_in(self.written, "statuses"):
            self.answers.values["statuses"] = {
                name: _with_whole_actions(status, {}) if isinstance(status, dict) else status
                for name, status in inline.items()
            }


def _with_whole_actions(body: dict[str, Any], bases: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    bases = {STRIKE: PLAIN_STRIKE, **bases}
    actions = {
        name: {**bases.get(name, {}), **keys} if isinstance(keys, dict) else keys
        for name, keys in table_in(body, "actions").items()
    }
    return body | {"actions": actions} if actions else body


def _is_declaration(mention: Mention) -> bool:
    path = mention.path[2:] if mention.path[0] == "statuses" else mention.path
    return len(path) == 2 and path[0] in ("tags", "pools", "actions")
