"""Checks the names that any loaded file may declare: tags, pools and actions."""

from collections.abc import Iterable, Mapping, Sequence

from game.content.faults import Report
from game.content.form_filling import Mention
from game.content.rule_files import RuleFile
from game.content.spelling import suggest
from game.content.unit_files import UnitFile
from game.content.user_text import quoted
from game.content.vocabulary import STRIKE

_GIVEN_TAGS = ("flier",)
_MOST_HINTS = 20  # for one file, since each takes a search of all the names


def check_across(units: Sequence[UnitFile], rule_files: Sequence[RuleFile]) -> None:
    """Reports those that none declares, and spoils the units that this makes faulty."""
    known = {"tag": {*_GIVEN_TAGS, *(file.id for file in units)}, "pool": set[str](), "action": {STRIKE}}
    read = [(file, file.rules) for file in units if file.rules]
    for declared in (*(file.declared for file in rule_files), *(rules.declared for _, rules in read)):
        for each in declared:
            known[each.noun].add(each.name)
    for rule_file in rule_files:
        _report_unknown(rule_file.mentions, known, rule_file.report)
    for file, rules in read:
        _report_unknown(rules.mentions, known, file.report)
        file.report.include(fault for needed in rules.needs for fault in needed.report.errors)
        if file.report.errors:
            file.unit_type = None


def _report_unknown(mentions: Iterable[Mention], known: Mapping[str, set[str]], report: Report) -> None:
    told = {fault.line for fault in report.errors}
    unknown = [each for each in mentions if each.noun in known and each.name not in known[each.noun]]
    for count, (noun, name, _, line) in enumerate(each for each in unknown if each.line not in told):
        hint = suggest(name, sorted(known[noun])) if count < _MOST_HINTS else ""
        tell = report.warn if noun == "tag" else report.error
        tell(line, f"no unit, ability or status has the {noun} {quoted(name)}{hint}")
