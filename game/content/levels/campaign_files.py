"""Reads one campaign.toml."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.content.definitions.campaigns import MAX_CHOICES, CampaignForm, Reward
from game.content.definitions.ids import id_from, name_from
from game.content.faults import ContentError, Report
from game.content.files.text_files import read_text
from game.content.forms.form_filling import FormValues
from game.content.forms.toml_files import parse_toml
from game.content.mods.mod import Mod
from game.content.mods.scopes import Scope, Slot
from game.content.spelling import suggest, suggest_or_list
from game.content.user_text import quoted

CAMPAIGN_FILE = "campaign.toml"


def lasting_id(slot: Slot[object]) -> str:
    """The one name of a level that no other mod can change."""
    return slot.owner.full_id(slot.id)


@dataclass
class Campaign:
    """One that has errors has no missions. Levels go by their full ids."""

    id: str
    mod: Mod
    name: str
    report: Report
    description: str = ""
    missions: tuple[str, ...] = ()
    rewards: dict[str, Reward] = field(default_factory=dict)
    line: Callable[..., int | None] = lambda *path: None  # of a key

    def offered_after(self, mission: str) -> dict[str, Reward]:
        return {key: reward for key, reward in self.rewards.items() if reward.after == mission}

    def offered_before(self, mission: str) -> dict[str, Reward]:
        earlier = self.missions[: self.missions.index(mission)]
        return {key: reward for key, reward in self.rewards.items() if reward.after in earlier}


def is_campaign_file(path: Path) -> bool:
    """An older mod may have a level of that name."""
    if path.name.lower() != CAMPAIGN_FILE:
        return False
    report = Report(path)
    try:
        text = read_text(path, report)
    except ContentError:
        return True
    with suppress(ContentError):
        return "map" not in map(str.lower, parse_toml(text, report).values)
    return "missions" in text.lower()


def read_campaign(path: Path, mod: Mod, levels: Scope[object]) -> Campaign:
    """It needs no unit or rule file."""
    folder = id_from(path.parent.name) if path.parent != mod.part("levels") else mod.name or "campaign"
    campaign = Campaign(mod.full_id(folder), mod, name_from(folder), Report(path))
    with suppress(ContentError):
        document = parse_toml(read_text(path, campaign.report), campaign.report)
        answers = FormValues(CampaignForm, document.values, campaign.report, document.lines)
        campaign.line = answers.line
        if form := answers.fill(CampaignForm):
            _Reading(campaign, answers, levels).take(form)
    return campaign


@dataclass
class _Reading:
    campaign: Campaign
    answers: FormValues
    levels: Scope[object]

    def take(self, form: CampaignForm) -> None:
        campaign = self.campaign
        campaign.name, campaign.description = form.name or campaign.name, form.description
        for each in self.answers.mentions:
            if each.noun == "text":
                campaign.report.shows(each.line, each.name)
        missions: list[str] = []
        for number, written in enumerate(form.missions):
            line = self.answers.line("missions", number)
            if (mission := self._level(written, line)) in missions:
                campaign.report.error(
                    line, f"{quoted(written)} is a mission twice; copy its file to repeat it"
                )
            elif mission:
                missions.append(mission)
        campaign.report.raise_errors()
        rewards = {key: self._reward(key, reward, missions, form) for key, reward in form.rewards.items()}
        for key, reward in rewards.items():
            if [each.after for each in rewards.values()].count(reward.after) > MAX_CHOICES:
                message = f"at most {MAX_CHOICES} rewards may follow one mission; move this one to another"
                raise campaign.report.fatal(self.answers.line("rewards", key, "after"), message)
        campaign.report.raise_errors()
        campaign.missions, campaign.rewards = tuple(missions), rewards

    def _level(self, written: str, line: int | None) -> str | None:
        if name := self.levels.find(id_from(written)):
            return lasting_id(self.levels.slots[name])
        hint = (
            suggest(Path(written).stem, self.levels.slots)
            or "; a level's id is its file's name, with no ending"
        )
        self.campaign.report.error(line, f"unknown level {quoted(written)}{hint}")
        return None

    def _reward(self, key: str, reward: Reward, missions: list[str], form: CampaignForm) -> Reward:
        report, line = self.campaign.report, self.answers.line("rewards", key, "after")
        after = self._level(reward.after, line)
        if after and after not in missions:
            hint = suggest_or_list(reward.after, form.missions)
            report.error(line, f"{quoted(reward.after)} is no mission of this campaign{hint}")
        elif after == missions[-1]:
            report.warn(
                line, "this is the last mission, so the reward is never offered; move it to an earlier one"
            )
        return reward.model_copy(update={"after": after or ""})
