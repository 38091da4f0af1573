"""How far the player has come in a campaign, as it is installed now."""

from dataclasses import dataclass

from game.content.definitions.campaigns import Reward
from game.content.levels.campaign_files import Campaign
from game.saves.progress import MAX_STARS, Choices, Progress


@dataclass(frozen=True)
class Standing:
    campaign: Campaign
    progress: Progress

    @property
    def choices(self) -> Choices:
        return self.progress.campaigns.get(self.campaign.id) or Choices.model_construct()

    @property
    def stars(self) -> int:
        return sum(map(self.progress.stars, self.campaign.missions))

    @property
    def most_stars(self) -> int:
        return MAX_STARS * len(self.campaign.missions)

    @property
    def won(self) -> list[str]:
        return [mission for mission in self.campaign.missions if self.progress.stars(mission)]

    @property
    def open(self) -> tuple[str, ...]:
        """Up to the one after the farthest win, so a mission that an update has put in locks nothing."""
        missions = self.campaign.missions
        return missions[: missions.index(self.won[-1]) + 2 if self.won else 1]

    @property
    def next(self) -> str | None:
        """None once all are won."""
        return next((mission for mission in self.open if mission not in self.won), None)

    @property
    def unchosen(self) -> str | None:
        """A mission that is won, and whose reward is yet to be chosen."""
        offering = (mission for mission in self.won if self.offer(mission))
        return next(
            (each for each in offering if self.choices.rewards.get(each) not in self.offer(each)), None
        )

    def offer(self, mission: str) -> dict[str, Reward]:
        return {} if mission == self.campaign.missions[-1] else self.campaign.offered_after(mission)

    def rewards_for(self, mission: str) -> dict[str, Reward]:
        """Those that were chosen before it."""
        offered = self.campaign.offered_before(mission).items()
        return {key: reward for key, reward in offered if self.choices.rewards.get(reward.after) == key}
