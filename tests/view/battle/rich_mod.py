"""A mod that uses much of the vocabulary, and none of the game's own abilities."""

import game

_STATS = "movement_speed = 15\nmax_health = 30\nattack_damage = 8\nattack_range = 7\n"
UNITS = {
    "mortar": """symbol = "U"
icon = "tower"
pools = { stones = { max = 3, one = "stone", color = "violet" } }
[actions.bombard]
target = "tile"
range = [10, 25]
over = true
area = 7
cost = { stones = 1 }
cooldown = 1
do = [{ damage = "150%" }]
[actions.stomp]
target = "self"
area = 10
affects = "enemies"
animation = "glow"
do = [{ status = "dazed" }]
[actions.reload]
target = "self"
do = [{ give = { stones = 1 } }]
""",
    "viper": """symbol = "V"
icon = "dagger"
[actions.strike]
do = [{ damage = "100%" }, { status = "envenomed", turns = 2 }]
[actions.rob]
range = "any"
do = [{ give = { stones = -2 } }]
[actions.purge]
target = "ally"
range = "any"
do = [{ cure = "envenomed" }]
""",
    "warden": """symbol = "W"
icon = "pike"
[[passives]]
name = "riposte"
on = "is_hit"
if = { within = 7 }
do = [{ damage = "50%", at = "other" }]
[[passives]]
to = "allies"
within = 10
add = { armor = 25 }
""",
    "keg": """symbol = "K"
icon = "flame"
[[passives]]
on = "dies"
to = "all"
within = 7
do = [{ damage = 5 }]
[[passives]]
name = "fumes"
on = "turn_start"
to = "enemies"
within = 7
do = [{ damage = 1 }]
""",
}
FILES = {f"unittypes/{name}.toml": _STATS + text for name, text in UNITS.items()} | {
    "rules/statuses/dazed.toml": 'icon = "star"\nskips_turn = true\n',
    "rules/statuses/envenomed.toml": 'icon = "skull"\n[[passives]]\non = "turn_start"\n'
    'do = [{ damage = 2, ignores = "all" }]\n',
}


def write_level(folder, picture, players=("human", "human")):
    rows = picture.replace("/", "\n")
    level = f"split = 'case'\nplayers = {list(players)}\nmap = '''\n{rows}\n'''\n"
    for name, text in (FILES | {"levels/yard.toml": level}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder / "levels/yard.toml"


def rich_battle(folder, picture, **options):
    return game.open_level(write_level(folder, picture), seed=1, mods=[folder], options=options)
