"""A save changes nothing: not the state, not the history, and not what happens next."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import Battle
from game.content import MAX_UNITS
from tests.conquest.scenes import scene
from tests.content.mod_folder import DRAGON
from tests.saves.playing import give_order, randomly_edited, reopened, take_step
from tests.support.abilities import luckless
from tests.support.boards import board, level, log, unit_type
from tests.support.random_boards import EFFORT, examples, random_ability_level
from tests.support.random_rules import random_battle, random_conquest, random_play, with_other_rules

GAMES = {
    "skirmish": lambda: game.open_level("sample", seed=3),
    "skirmish, unit by unit": lambda: board("MR.*.t/T...cm/C.*..r", turn_order="alternate"),
    "light and dark": lambda: game.open_level("light-and-dark", seed=3, options={"max_rounds": 3}),
    "conquest": lambda: scene("1$..$2", {(2, 0): "knight", (3, 0): "goblin"}, options={"max_rounds": 8}),
}


@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_after_every_order_changes_nothing(name, tmp_path):
    plain, saved = GAMES[name](), GAMES[name]()
    plain_dice, saved_dice, first, phases = Random(1), Random(1), plain.digest(), set()
    while not plain.over:
        assert take_step(saved, saved_dice) == take_step(plain, plain_dice)
        saved = reopened(saved, tmp_path / "game.json")
        assert saved.digest() == plain.digest()
        phases.add(saved.phase)
    assert phases == ({"map", "battle", "ransom"} if name == "conquest" else {"battle"})
    assert (saved.events, saved.winner, saved.seed) == (plain.events, plain.winner, plain.seed)

    while saved.undo():
        assert plain.undo() and saved.digest() == plain.digest()
    assert saved.digest() == first
    saved = reopened(saved, tmp_path / "game.json")
    while saved.redo():
        assert plain.redo() and saved.digest() == plain.digest()
    assert saved.over


@examples(40)
@given(st.integers(0, 10**9), st.booleans())
def test_any_game_that_can_be_played_can_be_loaded(tmp_path_factory, seed, is_conquest):
    dice = Random(seed)
    played = scene("1$./..2", gold=(300, 300), seed=seed) if is_conquest else None
    played = played or Battle(random_ability_level(dice), seed)
    digests = [played.digest()]
    for _ in range(50):
        luck = dice.random()
        if luck < 0.15 or played.over:
            played.reload(randomly_edited(played.level, dice))
        elif luck < 0.16:
            played.resign()
        else:
            take_step(played, dice)
        digests[played.history.position :] = [played.digest()]
        if played.over or dice.random() < 0.05:
            played.undo()

    loaded = reopened(played, tmp_path_factory.getbasetemp() / "any.json")
    assert (loaded.digest(), loaded.events) == (played.digest(), played.events)
    for position in dice.sample(range(len(digests)), min(12, len(digests))):
        loaded.seek(position)
        assert loaded.digest() == digests[position]


@pytest.mark.parametrize("seed", range(6 * EFFORT))
@pytest.mark.parametrize("make", [random_battle, random_conquest])
def test_with_random_rules_and_reloads_every_save_loads_undoes_and_redoes(make, seed, tmp_path):
    dice, path, digests = Random(seed), tmp_path / "game.json", []
    for played in random_play(make(dice), dice, 20):
        digests.append(played.digest())
        if dice.random() < 0.15:
            played.reload(with_other_rules(played.level, dice))
            digests[played.history.position :] = [played.digest()]
        loaded = reopened(played, path)
        assert (loaded.digest(), loaded.legal_orders()) == (played.digest(), played.legal_orders())
    assert loaded.events == played.events
    assert [step.orders for step in loaded.history.steps] == [step.orders for step in played.history.steps]
    for move in ("undo", "redo"):
        while getattr(loaded, move)():
            assert loaded.digest() == digests[loaded.history.position]
        loaded = reopened(loaded, path)
    assert loaded.digest() == digests[-1]


def test_neither_undo_nor_loading_rolls_the_dice_again(tmp_path):
    coin = luckless("P", critical_chance=50, max_health=10_000)
    battle, blows = board("Pp", types=[coin], turn_order="initiative"), set()
    for _ in range(12):
        attack = battle.active.pos, (1 - battle.active.pos[0], 0)
        game.save(battle, tmp_path / "before.json")
        blow = battle.order(*attack)
        battle.undo()
        assert battle.order(*attack) == game.load(tmp_path / "before.json").order(*attack) == blow
        blows.add(blow[0].damage)
    assert len(blows) == 2


def test_undo_goes_back_across_the_turn_of_the_ai():
    battle = board("M........m")
    battle.order((0, 0), (1, 0))
    moved = battle.digest()
    battle.end_turn()
    battle.play_ai()
    answered = battle.digest()
    assert battle.undo() and battle.digest() == moved
    assert battle.redo() and battle.digest() == answered


def test_an_order_that_was_undone_and_replaced_is_no_longer_a_decision():
    battle = board("M............m")
    battle.play_ai()
    battle.end_turn()
    battle.undo()
    battle.play_ai()
    battle.play_ai()
    assert battle.undo() and battle.history.position == 2


@pytest.mark.parametrize("fate", ["deleted", "changed"])
def test_a_save_plays_on_whatever_becomes_of_its_mod(mod, tmp_path, fate):
    dragon = mod.write("unittypes/dragon.toml", DRAGON + 'model = "dragon.glb"')
    files = [dragon, mod.write("unittypes/dragon.glb", b""), mod.write("levels/lair.txt", "T\n.\n.\nD")]
    battle, path = game.open_level("lair", mods=[mod.folder]), tmp_path / "Игры мод" / "логово.json"
    game.save(battle, path)
    for file in files:
        file.unlink() if fate == "deleted" else file.write_text(DRAGON.replace("12", "1"))

    loaded = game.load(path)
    assert loaded.level == battle.level and loaded.level.unit_types["dragon"].model
    assert log(loaded.order((0, 3), (0, 0)))[1] == "Dragon hits Tank for 12"


def test_the_seats_are_saved_but_are_no_step_and_no_part_of_the_digest(tmp_path):
    battle = board("M......m")
    give_order(battle, Random(0))
    before = battle.digest(), len(battle.history.steps)
    battle.set_players(("easy", "human"))
    assert (battle.digest(), len(battle.history.steps)) == before
    battle.undo()
    assert reopened(battle, tmp_path / "game.json").level.options.players == ("easy", "human")
    with pytest.raises(ValueError, match="players"):
        battle.set_players(("easy", "nobody"))


@pytest.mark.parametrize("seed", [-5, 10**30])
def test_any_seed_is_kept(seed, tmp_path):
    assert reopened(board("M.m", seed=seed), tmp_path / "game.json").seed == seed


def test_a_level_with_no_units_is_kept(tmp_path):
    battle = board("..", turn_order="initiative")
    battle.end_turn()
    assert reopened(battle, tmp_path / "game.json").digest() == battle.digest()


def test_a_level_with_the_most_units_and_types_is_kept(tmp_path):
    abilities = {"shoot": {"arrows": 1}, "shield": {}, "vanish": {}, "magic": {"mana": 1}, "resupply": {}}
    kind, crowd = unit_type("A", abilities=abilities), level("/".join(["A" * 50, "a" * 50] * 20))
    kinds = {str(number): kind.model_copy(update={"id": str(number)}) for number in range(MAX_UNITS - 1)}
    battle = Battle(crowd.model_copy(update={"unit_types": crowd.unit_types | kinds}), 1)
    assert len(battle.units) == len(battle.level.unit_types) == MAX_UNITS
    assert reopened(battle, tmp_path / "game.json").digest() == battle.digest()


def test_a_level_too_large_to_be_read_is_not_written(tmp_path, monkeypatch):
    game.save(board("M.m"), path := tmp_path / "game.json")
    monkeypatch.setattr("game.saves.codec.levels._MAX_LEVEL_VALUES", 60)
    with pytest.raises(game.ContentError, match="more rules than a save can hold"):
        game.save(board("O.m"), path)
    assert str(game.load(path)) == "M.m"


def test_only_a_whole_game_can_be_saved(tmp_path):
    conquest = scene("1..2", {(1, 0): "knight", (2, 0): "giant"})
    conquest.order((1, 0), (2, 0))
    with pytest.raises(ValueError, match="saved with its Conquest"):
        game.save(conquest.battle, tmp_path / "game.json")
    with pytest.raises(TypeError, match="not str"):
        game.save("game.json", conquest)
