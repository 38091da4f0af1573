import json

import pytest

from game import open_level
from game.cli import main
from game.content import Library
from game.solutions.replays import proven, recalled
from game.solutions.solver import Solver
from game.solutions.stars import award_for
from tests.support.saga import MISSION, solved, win

DETOUR = """\
players = ["human", "easy"]
goals = [{ side = 1, kill = "ranged" }, { side = 2, survive = 2 }]
map = '''
r...t
.....
.....
M....
'''
"""
HOPELESS = "map = '''\ntt\n..\n..\nR.\n'''\nmax_rounds = 5\nplayers = ['human', 'easy']"


def solve(capsys, *arguments):
    code = main(["solve", *map(str, arguments)])
    return code, *capsys.readouterr()


def check(capsys, path):
    assert main(["check", str(path)]) == 0
    return capsys.readouterr().out


def test_the_orders_win_through_the_public_api(mod, capsys):
    path = mod.write("levels/detour.toml", DETOUR)
    code, out, _ = solve(capsys, path, "--json")
    found = json.loads(out)
    battle = open_level(path, seed=found["seed"])
    for text in found["orders"]:
        while battle.side == 2:
            battle.play_ai(found["opponent"])
        battle.apply(battle.parse_order(text))
    assert (code, battle.winner, found["opponent"], found["rounds"], found["losses"]) == (0, 1, "easy", 1, 0)


def test_with_no_win_it_exits_with_1(mod, capsys, monkeypatch):
    monkeypatch.setattr("game.solutions.solver.WORK", 200)
    code, out, err = solve(capsys, mod.write("levels/hopeless.toml", HOPELESS), "--json")
    assert (code, out) == (1, "") and "no win for side 1 was found against easy" in err


@pytest.mark.parametrize(("name", "opponent"), [("first-steps", "normal"), ("two-castles", "easy")])
def test_a_solution_holds_against_the_ai_itself_and_from_its_noted_replies(name, opponent):
    level = Library().level(name)
    solver = Solver(level, opponent, seed=5)
    for _ in solver.search():
        if solver.spent > 2 and (solution := solver.solution):
            break
    real, noted = proven(level, solution), recalled(level, solution)
    assert real.events == noted.events and (real.winner, real.round) == (1, solution.rounds)


def test_it_goes_on_to_a_better_win_than_its_first():
    level = Library().level("first-steps", {"unit.melee.max_health": 11, "max_rounds": 12})
    solver = Solver(level, "easy", effort=0.1)
    first = next(solution for _ in solver.search() if (solution := solver.solution))
    solver = Solver(level, "easy", effort=0.1)
    list(solver.search())
    assert solver.solution.rounds + 3 * solver.solution.losses < first.rounds + 3 * first.losses


def test_save_keeps_a_solution_that_check_replays(mod, capsys):
    path = mod.write("levels/detour.toml", DETOUR)
    assert solve(capsys, path, "--save")[0] == 0 and "no faults" in check(capsys, mod.folder)
    path.write_text(DETOUR.replace("M....", "....M"))
    report = check(capsys, mod.folder)
    assert (
        'detour.solution.json: warning: the solution against "easy" is stale: in round 1, "walk 0,3' in report
    )
    assert solve(capsys, path, "--save", "--set", "max_rounds=9")[0] == 2


def test_check_warns_when_a_changed_unit_makes_a_solution_stale(mod, capsys):
    assert "no faults" in check(capsys, solved(mod).folder)
    mod.write(
        "unittypes/ranged.toml",
        'symbol = "R"\nmovement_speed = 9\nmax_health = 90\nattack_damage = 1\nattack_range = 7',
    )
    assert check(capsys, mod.folder).count("is stale: its orders run out in round 1") == 3


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format": 1, "solutions": [{}]}', '{"format": 2}'])
def test_a_damaged_solution_is_a_warning_and_the_mission_plays(mod, capsys, text):
    solved(mod).write("levels/saga/one.solution.json", text)
    assert "one.solution.json" in check(capsys, mod.folder) and mod.library().solutions("one") == {}


def test_stars_are_for_a_win_par_rounds_and_par_losses(mod):
    library = solved(mod).library()
    opened = open_level("one", mods=[mod.folder])
    assert award_for(opened, library) is None
    award = award_for(win(opened), library)
    assert (award.stars, award.rounds, award.losses, award.par) == (3, 1, 0, (2, 0))
    assert [award._replace(**worse).stars for worse in ({"rounds": 2}, {"rounds": 3}, {"losses": 1})] == [
        3,
        2,
        2,
    ]


def test_a_game_with_rewards_counts_and_one_with_other_rules_or_an_ais_help_does_not(mod):
    library = solved(mod).library()

    def opened(**options):
        return open_level("two", mods=[mod.folder], options=options)

    assert award_for(win(opened(rewards="mail", players="human,hard")), library).opponent == "hard"
    assert "differ" in str(award_for(win(opened(**{"unit.melee.max_health": 99})), library))
    assert award_for(win(opened(players="human,human")), library) is None
    helped = opened()
    helped.play_ai()
    assert "did not command" in str(award_for(win(helped), library))
    mod.write("levels/saga/two.toml", MISSION.replace("Hold the ford", "Reworded"))
    assert award_for(win(opened()), library).stars == 3
