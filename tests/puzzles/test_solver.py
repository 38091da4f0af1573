"""The solver against one that tries every legal order through the public API."""

import random

import pytest

import game
from game.battle.advice.hints import Hint
from game.battle.slices import finish
from game.puzzles.hints import DeadEnd, find_hint
from game.puzzles.plans import PlanFinder
from game.puzzles.simulator import Simulator, position_of
from game.puzzles.sketches import Piece, Sketch
from game.puzzles.solver import carry_out, solve

KINDS = {"U": "brute", "F": "frost-mage", "K": "catapult", "B": "banner", "L": "warlord"}
KINDS |= {"V": "wolf", "E": "eagle", "I": "spearman", "H": "medic"}


def opened(sketch, folder, options=None):
    (path := folder / "puzzle.toml").write_text(sketch.toml("Test"))
    return game.open_level(path, options=options)


def drawn(picture, **healths):
    """Upper case is side 1."""
    rows = picture.split()
    pieces = [
        Piece(KINDS[letter.upper()], 1 + letter.islower(), (x, y), healths.get(letter))
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter.isalpha()
    ]
    return Sketch(tuple("".join("." if each.isalpha() else each for each in row) for row in rows), (*pieces,))


def random_battle(dice, folder):
    """Its units are slow, as each way to waste points is another position to try."""
    width, height = dice.choice([(4, 2), (3, 3), (5, 2), (7, 1)])
    tiles = dice.sample([(x, y) for x in range(width) for y in range(height)], 7)
    friends = dice.sample("UUFKKBLVE", dice.choice([2, 3, 3]))
    pieces = [
        Piece(KINDS[letter], 1, tiles.pop(), {"L": 17, "B": 6}.get(letter) if dice.random() < 0.6 else None)
        for letter in friends
    ]
    pieces += [
        Piece(kind, 2, tiles.pop(), dice.randint(1, 15), is_leader=kind == "warlord")
        for kind in dice.sample(["spearman", "medic", "brute", "warlord"], 2)
    ]
    ground = dict.fromkeys(tiles, ".") | {piece.pos: "." for piece in pieces}
    ground[dice.choice(sorted(ground))] = "^"
    rows = ("".join(ground.get((x, y)) or dice.choice("*~") for x in range(width)) for y in range(height))
    speeds = {f"unit.{KINDS[letter]}.movement_speed": dice.choice([5, 7, 10, 12]) for letter in friends}
    return opened(Sketch(tuple(rows), tuple(pieces)), folder, speeds)


def every_win(battle, known):
    """Each as the set of its blows."""
    if battle.over or battle.side != 1:
        return {frozenset()} if battle.winner == 1 else set()
    key = tuple((unit.id, unit.pos, unit.health, unit.mp, unit.acted) for unit in battle.units)
    if key not in known:
        known[key] = set()
        for order in battle.legal_orders()[:-1]:
            is_blow = order.kind == "act" and order.action != "freeze"
            blows = {(battle.unit_at(order.pos).id, order)} if is_blow else set()
            battle.apply(order)
            known[key] |= {win | blows for win in every_win(battle, known)}
            battle.undo()
    return known[key]


def every_solution(battle):
    sim, start = Simulator(battle.level), position_of(battle.engine.state)
    plans = filter(None, PlanFinder(sim, start).plans())
    return {
        frozenset((blow.aim.unit, sim.order(blow.aim)) for blow in plan)
        for plan in plans
        if finish(carry_out(sim, start, plan, is_plain=False))
    }


def compare(battle, dice):
    """At the start, and after each of a few random orders. Gives whether each could be won."""
    known, verdicts = {}, []
    while not battle.over and battle.side == 1 and len(verdicts) < 3:
        wins, sim = every_win(battle, known), Simulator(battle.level)
        assert every_solution(battle) == wins, battle
        line = finish(solve(sim, position_of(battle.engine.state)))
        verdicts.append(bool(wins))
        trial = battle.clone()
        trial.apply_together(map(sim.order, line or ()))
        assert (trial.winner == 1) == bool(wins)
        battle.apply(dice.choice(battle.legal_orders()))
    return verdicts


def test_it_finds_the_same_wins_as_trying_every_order(tmp_path):
    dice = random.Random(1)
    verdicts = [verdict for _ in range(16) for verdict in compare(random_battle(dice, tmp_path), dice)]
    assert min(verdicts.count(True), verdicts.count(False)) > 8


@pytest.mark.parametrize(
    "sketch",
    [
        pytest.param(drawn("Uh.F", h=13), id="a friend stops a shove"),
        pytest.param(drawn("B..~~ ***Lh", h=15), id="the banner only walks"),
        pytest.param(drawn("K~uL", u=20, L=17), id="a splash enrages one who has yet to strike"),
        pytest.param(drawn("LV.i", i=15), id="the wolf falls to make room"),
    ],
)
def test_it_weighs_what_a_bystander_can_do(sketch, tmp_path):
    assert compare(opened(sketch, tmp_path), random.Random(0))[0]


def test_hints_lead_through_a_win_that_needs_a_walk_aside(tmp_path):
    battle, steps = opened(drawn("B..~~ ***Lh", h=15), tmp_path), []
    while not battle.over:
        hint = finish(find_hint(battle))
        steps.append(str(hint))
        battle.apply_together(hint.plan.orders)
    assert steps == ["Banner: walk to 2,0.", "Warlord: use Strike on Medic."]
    assert battle.winner == 1


def test_a_dead_end_names_the_last_position_that_could_be_won(tmp_path):
    battle = opened(drawn("LV..i", i=15), tmp_path)
    battle.order((1, 0), (2, 0))
    assert isinstance(finish(find_hint(battle)), Hint)
    for pos, goal in [((0, 0), (1, 0)), ((1, 0), (0, 0)), ((0, 0), (1, 0)), ((2, 0), (3, 0))]:
        battle.order(pos, goal)
    assert finish(find_hint(battle)) == DeadEnd(way_back=2)
    battle.end_turn()
    assert finish(find_hint(battle)) == DeadEnd(way_back=2)
