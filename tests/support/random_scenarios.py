"""Seeded random terrain, placed units, goals and events for a board."""

OTHER_TERRAIN = "&"
TERRAIN = "%~=^+" + OTHER_TERRAIN * 3


def random_scenario(dice, picture, symbols, tags):
    """The picture with terrain, and the other arguments of `boards.level`."""
    rows = [[_ground(dice, char) for char in row] for row in picture.split("/")]
    tiles = [[x, y] for y, row in enumerate(rows) for x, char in enumerate(row) if char != "*"]
    free = [[x, y] for x, y in tiles if not rows[y][x].isalpha()]

    def some_tiles():
        return dice.sample(tiles, dice.randint(1, 2))

    def unit(at):
        traits = {"name": "Hero", "tags": [dice.choice(tags)], "health": 1}
        traits |= {"stance": dice.choice(["guard", "charge"])}
        kept = {key: value for key, value in traits.items() if dice.random() < 0.5}
        return {"type": dice.choice(symbols), "side": dice.randint(1, 2), "at": at} | kept

    def goal():
        who = {"unit": dice.choice(tags)} if dice.random() < 0.6 else {}
        aims = [{"kill": dice.choice(tags)}, {"survive": dice.randint(2, 9)}, {"reach": some_tiles()} | who]
        aims.append({"hold": some_tiles(), "rounds": dice.randint(1, 4)} | who)
        return {"side": dice.randint(1, 2)} | dice.choice(aims)

    def event():
        side = {"side": dice.randint(1, 2)} if dice.random() < 0.5 else {}
        cues = [
            {"round": dice.randint(1, 3)},
            {"died": dice.choice(tags)} | side,
            {"reached": some_tiles()} | side,
        ]
        spawn = [unit(dice.choice(tiles)) for _ in range(dice.randint(0, 2))]
        return dice.choice(cues) | {"say": dice.choice(["Hold {fast}!", "x" * 240]), "spawn": spawn}

    return "/".join(map("".join, rows)), {
        "units": [unit(at) for at in dice.sample(free, min(len(free), dice.randint(0, 2)))],
        "goals": [goal() for _ in range(dice.randint(0, 2))],
        "events": [event() for _ in range(dice.randint(0, 3))],
    }


def _ground(dice, char):
    return dice.choice(TERRAIN) if char == "." and dice.random() < 0.5 else char
