"""A visit to every screen and dialog."""

import game


def tour(desk):
    """Yields at each screen and dialog."""
    desk.open()
    desk.click("Mods")
    yield "mods"
    menu = desk.open()
    for entry in menu.entries:
        menu.chosen = entry
        yield entry.id
        if entry.id.startswith("random-"):
            desk.click("shape the map")
            yield f"{entry.id}, choices"
            desk.keys("escape")
    desk.click("Choose races and seats")
    yield "set-up"
    for level in ("first-steps", "light-and-dark"):
        battle = game.open_level(level, options={"players": ["human", "human"]})
        while not (armed := [u for u in battle.units if u.side == battle.side and battle.targets(u.pos)]):
            battle.play_ai()
        desk.open(battle)
        desk.click(armed[0].pos)
        for unit in battle.units:
            desk.hover(unit.pos)
            yield f"{level}, {unit.type}"
        desk.keys("control+a")
        yield f"{level}, a group"
        desk.click(armed[0].pos)
        for key in ("space", "f1", "escape", "control+s"):
            desk.services.dialogs.close_all()
            desk.app.settle()
            desk.keys(key)
            yield f"{level}, {key}"
    desk.keys("enter", "escape")
    for dialog in ("Settings", "Saved games"):
        desk.click(dialog)
        yield dialog
        desk.keys("escape")
    conquest, seen = game.open_level("two-castles", seed=2), set()
    while not conquest.over:
        if (stage := (conquest.phase, len(conquest.armies), conquest.side)) not in seen:
            seen.add(stage)
            desk.open(conquest)
            if conquest.phase == "map":
                desk.keys("c")
            yield str(stage)
        conquest.play_ai()
    desk.open(conquest)
    desk.run(0.1)
    yield "result"
    desk.click("Watch the replay")
    yield "replay"
