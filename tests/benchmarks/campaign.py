"""Measures the campaign's curve: how often each contender wins as the player, against `normal`.

Run it as `python -m tests.benchmarks.campaign [--games N]`. It exits with 1 if the curve is off.
"""

import argparse
import sys

from game.balance.contenders import WAITING
from game.balance.rating import GAMES
from tests.support.campaign import MISSIONS, choices_before, flaws_of_the_curve, record_of, with_rewards

CONTENDERS = (WAITING, "easy", "normal")


def share(record):
    return f"{record.summary.wins[0] / record.summary.games:.0%}"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.campaign", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    games = parser.parse_args().games
    records = {contender: [] for contender in CONTENDERS}
    print("| Mission | `waiting` | `easy` | `normal` | `easy`, first rewards | `easy`, last rewards |")
    for mission in MISSIONS:
        cells = []
        for contender, kept in records.items():
            kept.append(record := record_of(mission, contender, games))
            cells.append(share(record) + ", out of time" * (contender == WAITING and record.runs_out_of_time))
        for place in 0, -1:
            rewarded = with_rewards(mission, (keys[place] for keys in choices_before(mission)))
            cells.append(share(record_of(rewarded, "easy", games)))
        print(f"| {mission.name} | {' | '.join(cells)} |", flush=True)
    flaws = flaws_of_the_curve(records)
    print(*(f"MISSED: {flaw}" for flaw in flaws), sep="\n")
    sys.exit(bool(flaws))


if __name__ == "__main__":
    main()
