"""Wrote the recordings and the mixes in `mod/`. It is kept to show how; see games.py."""

import json
import lzma
import tempfile
from pathlib import Path
from random import Random

import games

import game

ORDERS = ("sides", "alternate", "initiative")
ACTIONS = ("strike", "shoot", "smite", "heal", "resurrect", "resupply", "defend", "meditate")
LETTERS = "BDEFHIJKLNQUVYZ"
MIXES = 36


def mixed_unit(dice):
    pick = dice.choice
    stats = {
        "movement_speed": pick([0, 7, 7, 21]), "attack_range": pick([0, 7, 7, 15]),
        "max_health": pick([1, 40, 60, 150]), "attack_damage": pick([0, 10, 10, 30]),
        "initiative": pick([0, 1, 2]),
        **{stat: pick([0, 0, 30, 30, 100]) for stat in ("critical_chance", "armor", "evasion")},
        "pi_factor": pick([0, 0, 30]),
    }  # fmt: skip
    abilities = {
        "shoot": {
            "arrows": pick([0, 1, 3, 5]), "shots": pick([1, 2, 5]), "full_damage_tiles": pick([0, 2, 6]),
        },
        "shield": {"armor_factor": pick([1, 2, 1000000])},
        "vanish": {"evasion": pick([0, 50, 100])},
        "magic": {"mana": pick([1, 7, 120]), "smite": pick(["one", "all"]), "meditation": pick([0, 3, 60])},
        "resupply": {},
    }  # fmt: skip
    chosen = [name for name in abilities if dice.random() < 0.4]
    dice.shuffle(chosen)
    return keys(stats) + "".join(f"[abilities.{name}]\n{keys(abilities[name])}" for name in chosen)


def keys(table):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


def write_mixes():
    dice = Random(0)
    for folder in ("unittypes/mixes", "unittypes/motley", "levels/mixes"):
        (games.MOD / folder).mkdir(exist_ok=True)
    for letter in LETTERS:
        path = games.MOD / f"unittypes/mixes/mix-{letter.lower()}.toml"
        path.write_text(f'symbol = "{letter}"\n{mixed_unit(dice)}')
    (games.MOD / "unittypes/motley/race.toml").write_text("")
    for number in range(5):
        (games.MOD / f"unittypes/motley/motley-{number}.toml").write_text(f"cost = 20\n{mixed_unit(dice)}")
    for number in range(MIXES // 3):
        cells = dice.choices("*.", [1, 7], k=42)
        for index, place in enumerate(dice.sample(range(42), 10)):
            cells[place] = dice.choice(LETTERS + "MX" if index % 2 else LETTERS.lower() + "ms")
        rows = "\n".join("".join(cells[y * 7 : y * 7 + 7]) for y in range(6))
        text = f"split = \"case\"\nmax_rounds = 12\nmap = '''\n{rows}\n'''\n"
        (games.MOD / f"levels/mixes/mixes-{number}.toml").write_text(text)


def battle_call(battle, dice, on_turn):
    luck, everyone = dice.random(), battle.units + battle.fallen
    unit = dice.choice(on_turn if luck > 0.03 else battle.units)
    if luck < 0.15:
        return ["end_turn", *([unit.pos] if luck < 0.08 else [])]
    if luck < 0.3:
        return ["order", unit.pos, (dice.randrange(battle.level.width), dice.randrange(battle.level.height))]
    if luck < 0.6:
        return ["order", unit.pos, dice.choice(battle.units).pos]
    target = dice.choice(battle.fallen if battle.fallen and luck > 0.9 else everyone)
    return ["act", unit.pos, dice.choice(ACTIONS), target.id if dice.random() < 0.95 else None]


def random_call(played, dice):
    battle = played if isinstance(played, game.Battle) else played.phase == "battle" and played.battle
    if battle:
        on_turn = [battle.active] if battle.active else [u for u in battle.units if u.side == battle.side]
        call = battle_call(battle, dice, on_turn)
        return call if battle is played or call[0] == "order" else ["end_turn"]
    if played.phase == "ransom":
        return dice.choice(
            [["offer_ransom", dice.randint(0, 40)]] * 4 + [["accept_ransom"], ["refuse_ransom"]]
        )
    armies, luck = [army for army in played.armies if army.side == played.side], dice.random()
    if luck < 0.15 or not armies:
        return ["hire", dice.choice(played.races[played.side].warriors)] if luck < 0.9 else ["end_turn"]
    if luck < 0.4:
        return ["end_turn"]
    (x, y), (goal_x, goal_y) = dice.choice(armies).pos, dice.choice([army.pos for army in played.armies])
    steps = [
        dice.choice([-1, 0, 1, *[(far > near) - (far < near)] * 4])
        for near, far in ((x, goal_x), (y, goal_y))
    ]
    return ["order", (x, y), (x + steps[0], y + steps[1])]


def easy_calls(played):
    """On a Conquest map, the AI's turn as plain calls, since a general may learn to play better."""
    if isinstance(played, game.Battle) or played.phase == "battle":
        return [["play_ai", "easy"]]
    calls = {
        "Hired": lambda event: ["hire", event.warrior.type],
        "Marched": lambda event: ["order", event.start, event.army.pos],
        "Merged": lambda event: ["order", event.joined.pos, event.army.pos],
        "FightBegan": lambda event: ["order", event.attacker.pos, event.defender.pos],
        "RansomOffered": lambda event: ["offer_ransom", event.amount],
        "Ransomed": lambda event: ["accept_ransom"],
        "RansomRefused": lambda event: ["refuse_ransom"],
        "TurnBegan": lambda event: ["end_turn"],
    }
    events = played.clone().play_ai("easy")
    return [calls[type(each).__name__](each) for each in events if type(each).__name__ in calls] or [
        ["end_turn"]
    ]


def recorded(level, seed, options, easy_share, most_calls):
    recording = {"level": level, "seed": seed, "options": options, "calls": []}
    played, dice = games.opened(recording), Random(f"{level} {seed}")
    while not played.over and len(recording["calls"]) < most_calls:
        for call in easy_calls(played) if dice.random() < easy_share else [random_call(played, dice)]:
            recording["calls"].append([call, *games.outcome(played, *call)])
    return recording, played


def plans():
    for seed, order in enumerate(ORDERS):
        for level in ("sample", "first-steps", "labyrinth", "light-and-dark", "war-of-spells", "champions"):
            yield level, seed, {"turn_order": order}, 1, 700
            yield level, seed + 10, {"turn_order": order}, 0.05, 250
    for seed in range(MIXES):
        dice = Random(seed)
        rules = {
            name: dice.random() < 0.5 for name in ("move_after_attack", "cut_corners", "shoot_over_units")
        }
        for share in (1, 0.1):
            yield f"mixes-{seed // 3}", seed, {"turn_order": ORDERS[seed % 3], **rules}, share, 250
    for seed, races in enumerate((["humans", "elves"], ["orcs", "motley"], ["motley", "motley"])):
        for level in ("two-castles", "golden-valley"):
            for share in (1, 0.15):
                yield level, seed, {"races": races}, share, 500


def saved(recording):
    """A save from the middle of a game, with what each of its steps shows and how `easy` plays on."""
    played = games.opened(recording)
    for call, *_ in recording["calls"][: min(150, len(recording["calls"]) * 2 // 3)]:
        games.outcome(played, *call)
    with tempfile.TemporaryDirectory() as folder:
        game.save(played, Path(folder, "save.json"))
        text = Path(folder, "save.json").read_text()
    log, past, sums = [str(event) for event in played.events], played.clone(), []
    for position in range(len(played.history.steps) + 1):
        past.seek(position)
        sums.append(games.checksum(past))
    calls = []
    while not played.over and len(calls) < 30:
        calls += [[call, *games.outcome(played, *call)] for call in easy_calls(played)]
    return {"text": text, "log": log, "checksums": sums, "calls": calls}


if __name__ == "__main__":
    write_mixes()
    recordings = [recorded(*plan)[0] for plan in plans()]
    saves = [saved(each) for each in recordings if each["level"].startswith(("mixes", "two", "light"))][1::3]
    for path, content in ((games.GAMES, recordings), (games.SAVES, saves)):
        path.write_bytes(lzma.compress(json.dumps(content, separators=(",", ":")).encode()))
