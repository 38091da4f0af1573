"""What a rule does, in sentences that are generated from the rule, so that the two cannot disagree."""

from game.content.wording.goals import goal_text, side_goals_text
from game.content.wording.rules import (
    action_text,
    action_title,
    body_text,
    passive_text,
    status_text,
    terrain_text,
)
from game.content.wording.terms import Glossary, capitalized

__all__ = [
    "Glossary",
    "action_text",
    "action_title",
    "body_text",
    "capitalized",
    "goal_text",
    "passive_text",
    "side_goals_text",
    "status_text",
    "terrain_text",
]
