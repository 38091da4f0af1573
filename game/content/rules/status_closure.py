"""Gathers the statuses that a unit's or a terrain's rules name, and those that these name in turn."""

from collections.abc import Sequence

from game.content.definitions.vocabulary import MAX_NAMES, Body, Status
from game.content.faults import Report
from game.content.forms.form_filling import FormValues
from game.content.rules.rule_files import RuleFile, Source
from game.content.user_text import quoted


class Needs(list[RuleFile]):
    """The rule files that one file depends on. Their errors are its errors too."""

    def add(self, file: RuleFile, report: Report) -> bool:
        """Whether it is sound."""
        if file not in self:
            self.append(file)
        errors = file.report.errors
        report.include(errors)
        return not errors


def gather_statuses(
    parts: Sequence[tuple[Body, Source]], answers: FormValues, needs: Needs, noun: str
) -> dict[str, Status]:
    """The last of the `parts` is the file's own, whose inline statuses replace any others."""
    report, own = answers.report, parts[-1][1]

    def look_up(name: str, source: Source) -> tuple[Status | None, Source]:
        if name in source.files and name not in own.inline:
            file = source.files[name]
            return (file.status, file.source) if needs.add(file, report) else (None, source)
        homes = (own, source, *(home for _, home in parts))
        return next(((home.inline[name], home) for home in homes if name in home.inline), (None, source))

    waiting = list(parts)
    found: dict[str, Status] = {}
    for body, source in waiting:  # which grows on the way
        for name in dict.fromkeys(body.named_statuses()):
            status, home = look_up(name, source)
            if status and name not in found:
                found[name] = status
                waiting.append((status, home))
            elif status and status != found[name]:
                message = f"its rules name two different statuses {quoted(name)}; rename one of them"
                report.error(answers.line("abilities"), message)
        if len(found) > MAX_NAMES:
            report.error(None, f"its rules lead to more than {MAX_NAMES} statuses")
            return found
    for name in (name for name in own.inline if name not in found):
        message = f'no rule of this {noun} gives this status; write {{ status = "{name}" }} in one'
        report.warn(answers.line("statuses", name), message)
    return found
