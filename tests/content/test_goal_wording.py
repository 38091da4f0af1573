"""Goals and terrain are told in sentences that come from their rules."""

import pytest

from game.content.wording import Glossary, goal_text, terrain_text
from tests.support.boards import OWN_TERRAINS, level, terrain

UNITS = [
    {"type": "M", "side": 1, "at": [1, 0], "name": "Ada", "tags": ["captain"]},
    {"type": "M", "side": 2, "at": [2, 0], "name": "Rex", "tags": ["boss", "elite"]},
    {"type": "M", "side": 2, "at": [3, 0], "tags": ["elite"]},
]


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        ({"kill": "boss"}, "Defeat Rex."),
        ({"kill": "ranged"}, "Defeat every Ranged."),
        ({"kill": "elite"}, "Defeat every enemy marked “elite”."),
        ({"survive": 8}, "Survive until round 8 ends."),
        ({"reach": [[4, 0]]}, "Bring any unit to the marked tile, 4,0."),
        ({"reach": [[4, 0], [5, 0]], "unit": "captain"}, "Bring Ada to one of the 2 marked tiles."),
        (
            {"hold": [[4, 0]], "unit": "melee"},
            "Hold the marked tile for 1 round. A round counts if it ends with the Melee or Ada on the tile.",
        ),
        (
            {"hold": [[4, 0], [5, 0]], "rounds": 3},
            "Hold the marked tiles for 3 rounds running. "
            "A round counts if it ends with any unit on one of them, and no enemy on any.",
        ),
    ],
)
def test_a_goal_is_told_by_its_rule(goal, text):
    made = level("M.....mrr", units=UNITS, goals=[{"side": 1} | goal])
    assert " ".join(map(str, goal_text(made.goals[0], made))) == text


def test_a_terrain_is_told_by_its_rule():
    def told(rule):
        return [str(text) for text in terrain_text(rule, Glossary())]

    assert told(OWN_TERRAINS["%"]) == ["A unit here has +25 armour.", "Any flier unit pays 5 MP a step."]
    assert told(OWN_TERRAINS["+"])[1].startswith("At the start of its turn, a unit here regains 2 health")
    pit = terrain(
        "pit", "&", move_cost_for={"mounted": "impassable"}, actions={"dig": {"do": [{"damage": 1}]}}
    )
    assert told(pit) == ["A unit here can use Dig.", "No mounted unit can enter."]
