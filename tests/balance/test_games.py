from collections import Counter

from game.balance import Series, UnitTotals, play_series, series
from game.battle.events import Died, Struck
from game.conquest.events import Hired
from game.content import Library
from game.opening import start
from tests.support.boards import level


def test_a_duel_is_counted_blow_by_blow(monkeypatch):
    """The melee strikes first and needs three blows of 10; the tank answers twice with 5."""
    monkeypatch.setattr(series, "BATCH_SECONDS", 0)
    assert play_series(Series(level("Mt"), ("easy", "easy"), seed=0, games=2), jobs=1).units == {
        (1, "melee"): UnitTotals(fielded=2, damage_dealt=60, damage_taken=20, kills=2, survived=2),
        (2, "tank"): UnitTotals(fielded=2, damage_dealt=20, damage_taken=60, kills=0, survived=0),
    }


def test_a_conquests_totals_are_those_of_its_log():
    run = Series(Library().level("two-castles"), ("easy", "easy"), seed=2, games=1)
    conquest, log = start(run.level, 2), Counter()
    while not conquest.over:
        for event in conquest.play_ai("easy"):
            if isinstance(event, Hired):
                log[event.warrior.name, "hired"] += 1
            elif isinstance(event, Struck):
                log[event.unit.name, "dealt"] += event.damage
                log[event.target.name, "taken"] += event.damage
                striker = event.unit.name
            elif isinstance(event, Died):
                log[striker, "kills"] += 1
    log.update((warrior.name, "alive") for army in conquest.armies for warrior in army.warriors)
    units = play_series(run, jobs=1).units
    assert len(units) == 8 and sum(totals.kills for totals in units.values()) > 0
    for (_, kind), totals in units.items():
        name = run.level.unit_types[kind].name
        assert totals == UnitTotals(
            *(log[name, key] for key in ("hired", "dealt", "taken", "kills", "alive"))
        )
