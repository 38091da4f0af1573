"""What must hold at every step of random play, on small maps where armies soon meet."""

import json
from collections import Counter
from dataclasses import fields, is_dataclass
from functools import partial
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game import IllegalOrder
from game.conquest import events
from game.conquest.adviser import Adviser
from tests.conquest.scenes import scene

PICTURES = ["1$..$2", "1.$./.^^./.$.2", "1$.../..^../...$2", "1^$/.../$^2"]
RACES = st.sampled_from(["humans", "elves", "orcs"])
GAMES = st.builds(
    lambda picture, races, gold, seed: scene(picture, races=races, gold=(gold, gold), seed=seed),
    st.sampled_from(PICTURES),
    st.tuples(RACES, RACES),
    st.sampled_from([100, 400]),
    st.integers(0, 10**6),
)


def legal_calls(conquest):
    """As a screen would find them."""
    if conquest.phase == "battle":
        pos = conquest.battle.active.pos
        blows = [partial(conquest.order, pos, goal) for goal in sorted(conquest.battle.targets(pos))]
        return blows + [conquest.end_turn] * Adviser(conquest).may_pass()
    if ransom := conquest.ransom:
        sums = (ransom.least, (ransom.most + 1) // 2, ransom.most) if ransom.sums_left else ()
        answers = [conquest.refuse_ransom, *[conquest.accept_ransom] * 2 * ransom.can_accept]
        return [*answers, *(partial(conquest.offer_ransom, gold) for gold in sums)]
    actions = [action for action in advised_actions(conquest) if not action.refusal]
    return [conquest.end_turn, *(partial(conquest.apply, action.order) for action in actions)]


def advised_actions(conquest):
    reports = map(Adviser(conquest).report, conquest.state.land.cells())
    return [action for report in reports for action in (*report.hirings, *report.commands)]


def random_play(conquest, steps=120):
    """Yields each step's events. One step in ten is the AI's."""
    dice = Random(conquest.seed)
    for _ in range(steps):
        if conquest.over:
            return
        calls = legal_calls(conquest)
        assert calls, "whoever must decide has no way on"
        yield conquest.play_ai() if dice.random() < 0.1 else dice.choice(calls)()


def view_of(conquest):
    battle = conquest.battle
    return (
        conquest.digest(), conquest.armies, conquest.gold, conquest.phase, conquest.side, conquest.ransom,
        conquest.round, conquest.over, conquest.winner, str(conquest),
        battle and (battle.units, battle.active),
    )  # fmt: skip


def test_random_play_meets_every_part_of_the_game():
    games = (scene(picture, gold=(400, 400), seed=seed) for picture in PICTURES for seed in range(4))
    seen = {type(event) for conquest in games for step in random_play(conquest) for event in step}
    kinds = {kind for kind in vars(events).values() if is_dataclass(kind) and "message" in vars(kind)}
    assert len(kinds - {events.Event}) == 16 and kinds - {events.Event} <= seen


@settings(max_examples=30)
@given(GAMES)
def test_gold_changes_only_by_income_hiring_and_ransom_and_armies_keep_their_limits(conquest):
    gold = conquest.gold
    for step in random_play(conquest):
        for event in step:
            if isinstance(event, events.IncomePaid):
                gold[event.side] += 30 * len(event.fields)
            elif isinstance(event, events.Hired):
                gold[event.side] -= conquest.level.unit_types[event.warrior.type].cost
            elif isinstance(event, events.Ransomed):
                gold[event.side] -= event.amount
                gold[3 - event.side] += event.amount
        assert conquest.gold == gold and min(gold.values()) >= 0
        armies = conquest.armies
        assert max(Counter(army.side for army in armies).values(), default=0) <= 2
        assert len({army.pos for army in armies}) == len(armies)
        for army in armies:
            assert 1 <= len(army.warriors) <= 6
            assert all(0 < warrior.health <= warrior.max_health for warrior in army.warriors)
            assert army.flies or conquest.cell(army.pos).kind != "mountain"


@settings(max_examples=15)
@given(GAMES)
def test_an_illegal_call_is_refused_with_the_advisers_reason_and_changes_nothing(conquest):
    dice = Random(0)
    for _ in random_play(conquest, 80):
        before = conquest.snapshot(), conquest.revision, len(conquest.history.steps)
        refused = [action for action in advised_actions(conquest) if action.refusal]
        illegal = [(partial(conquest.hire, "dragon"), None), (partial(conquest.offer_ransom, 10**9), None)]
        illegal.append((partial(conquest.order, (dice.randrange(6), 0), (-1, 0)), None))
        if conquest.phase != "battle":
            illegal += [(partial(conquest.apply, action.order), str(action.refusal)) for action in refused]
        if conquest.phase != "map":
            illegal.append((conquest.end_turn, None))
        if conquest.phase != "ransom":
            illegal += [(conquest.accept_ransom, None), (conquest.refuse_ransom, None)]
        for call, advised in illegal:
            reason = None
            try:
                call()
            except IllegalOrder as error:
                reason = error.reason
            assert reason and reason.endswith(".") and advised in (None, reason)
        assert (conquest.snapshot(), conquest.revision, len(conquest.history.steps)) == before


@settings(max_examples=12)
@given(GAMES)
def test_every_state_survives_undo_redo_clone_and_a_snapshot(conquest):
    views, stranger = [view_of(conquest)], type(conquest)(conquest.level, conquest.seed + 1)
    for _ in random_play(conquest, 80):
        views.append(view_of(conquest))
        stored = json.loads(json.dumps(conquest.snapshot(), sort_keys=True))
        assert all(record and {type(number) for number in record} == {int} for record in stored.values())
        stranger.restore({key: tuple(record) for key, record in stored.items()})
        twin = conquest.clone()
        assert view_of(stranger) == view_of(twin) == views[-1]
        if not conquest.over:
            assert twin.play_ai() == stranger.play_ai()
            assert view_of(conquest) == views[-1]
        assert conquest.undo() and view_of(conquest) == views[conquest.history.position]
        while conquest.redo():
            assert view_of(conquest) == views[conquest.history.position]
        assert view_of(conquest) == views[-1]


def is_plain(value):
    if is_dataclass(value):
        parts = (getattr(value, field.name) for field in fields(value))
        return value.__dataclass_params__.frozen and all(map(is_plain, parts))
    return all(map(is_plain, value)) if type(value) is tuple else isinstance(value, int | str | None)


@settings(max_examples=5)
@given(GAMES)
def test_events_are_frozen_plain_values_with_a_line_for_the_log(conquest):
    for step in random_play(conquest):
        assert step and all(is_plain(event) and str(event) != repr(event) for event in step)


def test_a_snapshot_keeps_its_meaning_when_the_unit_files_change():
    conquest = scene("1..2", {(1, 0): "militia:7 knight", (2, 0): "giant"})
    conquest.order((1, 0), (2, 0))
    changed = scene("1..2", options={"unit.militia.cost": 500, "unit.militia.attack_damage": 9})
    changed.restore(conquest.snapshot())
    assert [(warrior.type, warrior.health) for warrior in changed.armies[0].warriors] == [
        ("militia", 7), ("knight", 70),
    ]  # fmt: skip
    assert str(changed.order((2, 3), (2, 0))[0]) == "Militia hits Giant for 9"
