"""How the AI haggles. It holds half an army's hiring cost a fair ransom."""

from game.battle.orders import Order
from game.conquest.orders import AcceptRansom, OfferRansom, RefuseRansom
from game.conquest.values import Ransom


def fair_ransom(ransom: Ransom) -> int:
    return max(ransom.least, ransom.army.cost // 2)


def haggle(ransom: Ransom) -> Order:
    """Takes any sum as good as the fair one. Else it names a better one, then the fair one, then refuses."""
    fair, is_loser = fair_ransom(ransom), ransom.side == ransom.loser
    if ransom.sums and (ransom.sums[-1] <= fair if is_loser else ransom.sums[-1] >= fair):
        return AcceptRansom()
    is_opening = len(ransom.sums) < 2
    margin = fair // 4 if is_opening else 0
    wanted = min(ransom.most, fair - margin if is_loser else fair + margin)
    if ransom.sums_left == 0 or (not is_loser and wanted < fair):
        return RefuseRansom()
    return OfferRansom(wanted)
