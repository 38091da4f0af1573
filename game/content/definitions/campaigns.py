"""A campaign's keys: its missions in order, and the rewards between them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from game.content.definitions.fields import Definition, Id, Names, Positive
from game.content.definitions.operands import Label, Tag, Text, UnitId, Word, listed
from game.content.definitions.scenario import Traits
from game.content.definitions.types import MAX_REWARDS

MAX_MISSIONS = 200
MAX_CHOICES = 4  # after one mission

LevelId = Annotated[Id, Names("level")]
Raised = Literal[
    "max_health", "attack_damage", "attack_range", "movement_speed", "armor", "evasion", "critical_chance"
]


class RecruitEntry(Traits):
    type: UnitId = Field(description="The id of its unit type.")


class Reward(Definition):
    """It only ever adds, so the weakest army that a player can bring is the one in the mission's file."""

    after: LevelId = Field(description="The mission after which it is offered.")
    name: Label = Field(description="What players see.")
    description: Text = Field(default="", description="A sentence of story. What it does is told anyway.")
    recruit: RecruitEntry | None = Field(
        default=None, description="A unit that joins in every later mission."
    )
    add: dict[Raised, Positive] = Field(default={}, description="What it adds to the stats of your units.")
    to: Tag | None = Field(default=None, description="Only units with this tag or type id get what it adds.")

    @model_validator(mode="after")
    def _check_gift(self) -> "Reward":
        if not (self.recruit or self.add):
            raise ValueError('gives nothing; give it "recruit" or "add"')
        if self.to and not self.add:
            raise ValueError('has "to", which is only for "add"')
        return self


class CampaignForm(Definition):
    """A campaign: levels/ID/campaign.toml."""

    name: Label | None = Field(default=None, description="What players see; the folder's name by default.")
    description: Text = Field(default="", description="A sentence about it, for the menu.")
    missions: Annotated[
        tuple[LevelId, ...],
        Field(strict=False, min_length=1, max_length=MAX_MISSIONS),
        BeforeValidator(listed),
    ] = Field(description="The ids of its levels, in the order in which they are played.")
    rewards: Annotated[dict[Word, Reward], Field(max_length=MAX_REWARDS)] = Field(
        default={}, description="By id. Of those after one mission, the player chooses one."
    )
