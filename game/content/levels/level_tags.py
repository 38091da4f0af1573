"""The tags that a level gives to its own units."""

from pathlib import Path

from game.content.faults import ContentError, Report
from game.content.files.text_files import read_text
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import ScenarioForm
from game.content.forms.toml_files import parse_toml


def tags_given_in(path: Path) -> list[str]:
    """As far as even a faulty level shows them."""
    report = Report(path)
    try:
        values = parse_toml(read_text(path, report), report).values if path.suffix.lower() == ".toml" else {}
    except ContentError:
        return []
    mentions = FormValues(ScenarioForm, values, report).mentions
    return [each.name for each in mentions if each.noun == "tag" and "tags" in each.path]
