"""What is known of a campaign only once its missions and its recruits' types are read."""

from contextlib import suppress

from game.content.catalog import Catalog
from game.content.definitions.types import Level, UnitType
from game.content.faults import ContentError, Fault
from game.content.levels.campaign_files import Campaign, lasting_id
from game.content.levels.level_files import LevelReader
from game.content.spelling import suggest, suggest_or_list
from game.content.user_text import quoted


def mission_reader(catalog: Catalog, mission: str) -> LevelReader:
    levels = catalog.levels.seen_from(None)
    slot = levels.slots[levels.find(mission) or mission]
    return LevelReader(slot.file.path, catalog.seen_from(slot.holder), mission)


def recruit_of(campaign: Campaign, reward: str, catalog: Catalog) -> UnitType:
    """Under its full id. Raises ContentError."""
    recruit, units = campaign.rewards[reward].recruit, catalog.seen_from(campaign.mod).units
    assert recruit

    def refusal(key: str, message: str) -> ContentError:
        return ContentError(
            Fault(campaign.report.path, campaign.line("rewards", reward, "recruit", key), message)
        )

    if (name := units.find(recruit.type)) is None:
        hint = suggest_or_list(recruit.type, sorted(units.slots))
        raise refusal("type", f"unknown unit type {quoted(recruit.type)}{hint}")
    if (kind := units.slots[name].file.unit_type) is None:
        raise ContentError(units.slots[name].file.report.errors)
    if (recruit.health or 0) > kind.max_health:
        raise refusal(
            "health", f"health must be at most {kind.max_health:,}, the max_health of {quoted(name)}"
        )
    return kind.model_copy(update={"id": lasting_id(units.slots[name])})


def check_campaign(campaign: Campaign, catalog: Catalog) -> None:
    """Adds to its report. A mission that cannot be read has faults of its own."""
    report, levels, recruits_tags = campaign.report, dict[str, Level](), set[str]()
    for mission in campaign.missions:
        with suppress(ContentError):
            levels[mission] = mission_reader(catalog, mission).read({})
    for key, reward in campaign.rewards.items():
        try:
            if reward.recruit:
                recruits_tags.update(reward.recruit.tags, recruit_of(campaign, key, catalog).all_tags)
        except ContentError as error:
            report.include(error.faults)
    for key, reward in campaign.rewards.items():
        later = campaign.missions[campaign.missions.index(reward.after) + 1 :]
        if not (later and reward.to and all(mission in levels for mission in later)):
            continue
        tags = recruits_tags.union(*(_own_tags(levels[mission]) for mission in later))
        if reward.to not in tags:
            hint = suggest(reward.to, sorted(tags)) or f"; give one tags = [{quoted(reward.to)}]"
            message = f"no unit of side 1 in a later mission has the tag {quoted(reward.to)}{hint}"
            report.warn(campaign.line("rewards", key, "to"), message)


def _own_tags(level: Level) -> set[str]:
    own = (each for each in (*level.placements, *level.spawns) if each.side == 1)
    return {tag for each in own for tag in level.unit_types[each.type].all_tags.union(each.tags)}
