"""Checks the names that any loaded file may declare: tags, pools, actions, terrains and unit types."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.content.definitions.scenario import PLAIN_GROUND
from game.content.definitions.vocabulary import STRIKE
from game.content.faults import Report
from game.content.forms.form_filling import Mention
from game.content.rules.rule_files import RuleFile
from game.content.rules.terrain_files import TerrainFile
from game.content.rules.unit_files import UnitFile
from game.content.spelling import MAX_HINTS, suggest, suggest_or_list
from game.content.user_text import quoted

_GIVEN_TAGS = ("flier",)
_CURES = {
    "tag": "; give one tags = [{}]",
    "pool": "; give one pools = {{ {} = 3 }}",
    "action": "; write it under [actions.{}]",
}
_OF_FILES = {"terrain": "terrain", "unit": "unit type"}


def check_across(
    units: Sequence[UnitFile], rule_files: Sequence[RuleFile], tags_of_levels: Callable[[], Iterable[str]]
) -> None:
    """Reports those that none declares, and spoils the units that this makes faulty."""
    terrains = [file for file in rule_files if isinstance(file, TerrainFile)]
    known = {
        "tag": {*_GIVEN_TAGS, *(file.id for file in units)},
        "pool": set[str](),
        "action": {STRIKE},
        "terrain": {PLAIN_GROUND[0], *(file.id for file in terrains)},
        "unit": {name for file in units for name in (file.id, file.full_id)},
    }
    read = [(file, file.rules) for file in units if file.rules]
    type_ids = {file.id for file in units}  # that no file gives as a tag
    for declared in (*(file.declared for file in rule_files), *(rules.declared for _, rules in read)):
        for each in declared:
            known[each.noun].add(each.name)
            if each.noun == "tag":
                type_ids.discard(each.name)
    mentions = [(file.report, file.mentions) for file in rule_files]
    mentions += [(file.report, list(rules.mentions)) for file, rules in read]
    if any(each.noun == "tag" and each.name not in known["tag"] for _, some in mentions for each in some):
        known["tag"].update(tags_of_levels())  # only now, since it opens every level
    for report, some in mentions:
        _report_unknown(some, known, report)
    for terrain in terrains:
        terrain.report.include(fault for needed in terrain.needs for fault in needed.report.errors)
    for file, rules in read:
        _question_own_tags(file, rules.mentions, type_ids)
        file.report.include(fault for needed in rules.needs for fault in needed.report.errors)
        if file.report.errors:
            file.unit_type = None


def _report_unknown(mentions: Iterable[Mention], known: Mapping[str, set[str]], report: Report) -> None:
    unknown = [each for each in mentions if each.noun in known and each.name not in known[each.noun]]
    told = {fault.line for fault in report.errors} if unknown else ()
    for count, (noun, name, _, line) in enumerate(each for each in unknown if each.line not in told):
        names = sorted(known[noun]) if count < MAX_HINTS else []
        if noun in _OF_FILES:
            hint = suggest_or_list(name, (each for each in names if "/" in name or "/" not in each))
            report.error(line, f"unknown {_OF_FILES[noun]} {quoted(name)}{hint}")
        else:
            tell = report.warn if noun == "tag" else report.error
            hint = suggest(name, names) or _CURES[noun].format(quoted(name))
            tell(line, f"no unit, ability or status has the {noun} {quoted(name)}{hint}")


def _question_own_tags(file: UnitFile, mentions: Iterable[Mention], type_ids: set[str]) -> None:
    """`tag` asks about the unit itself, which is never of another type."""
    for noun, name, path, line in mentions:
        is_own = noun == "tag" and path[0] in ("actions", "passives") and path[2:4] == ("if", "tag")
        if is_own and name in type_ids and name != file.id:
            cause = f'"tag" asks about this unit, which is never a {quoted(name)}'
            file.report.warn(line, f'{cause}; did you mean "other"?')
