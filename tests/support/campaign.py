"""The game's own campaign, and the measure of its curve."""

from typing import NamedTuple

from game.balance import Rating, Summary, play_series
from game.balance.contenders import WAITING
from game.balance.rating import WINNING_SHARE
from game.content import Level, Library

LIBRARY = Library(off=())
CAMPAIGN = LIBRARY.campaigns[0]
MISSIONS = [LIBRARY.level(mission) for mission in CAMPAIGN.missions]
FIRST, LAST = 2, 4  # so many missions `easy` must win, and must not


class Record(NamedTuple):
    """How one contender fares as the player, in the games of `tilefront rate`."""

    level: Level
    summary: Summary

    @property
    def wins(self):
        return self.summary.wins[0] / self.summary.games >= WINNING_SHARE

    @property
    def loses(self):
        return self.summary.wins[1] / self.summary.games > 1 - WINNING_SHARE

    @property
    def runs_out_of_time(self):
        """In even one game."""
        limits = [goal.survive for goal in self.level.goals if goal.side == 2 and goal.survive]
        return any(self.summary.longest >= limit for limit in limits)


def record_of(level, contender, games):
    rating = Rating(level, games=games)
    return Record(level, play_series(rating.series[rating.pairing(contender, 1)], jobs=1))


def flaws_of_the_curve(records):
    """From each contender's records, in the order of the missions."""
    easy, lost = records["easy"], [record for record in records[WAITING] if record.loses]
    demands = {
        "easy wins the first missions": all(record.wins for record in easy[:FIRST]),
        "easy wins none of the last missions": not any(record.wins for record in easy[-LAST:]),
        "waiting loses at least eight": len(lost) >= 8,
        "at most four of those by a time limit": sum(record.runs_out_of_time for record in lost) <= 4,
    }
    return [demand for demand, is_met in demands.items() if not is_met]


def choices_before(mission):
    """For each earlier mission that offers rewards, their ids."""
    choices = {}
    for key, reward in CAMPAIGN.offered_before(LIBRARY.lasting_id(mission.id)).items():
        choices.setdefault(reward.after, []).append(key)
    return list(choices.values())


def with_rewards(mission, keys):
    return LIBRARY.level(mission.id, {"rewards": list(keys)})
