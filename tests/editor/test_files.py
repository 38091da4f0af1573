import difflib
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game import ContentError
from game.content import Library
from game.content.mods.mod_list import own_mod
from game.editor import rescue, tools
from game.editor.document import ChangedOutside, Document
from game.editor.draft import Piece
from game.editor.hand import Hand
from game.editor.sharing import pack_level

LIBRARY = Library()
COMMENTED = """\
#:schema ../schemas/level.schema.json
# The ford, second try.
Name   = 'Брод'   # as the locals say
order = 3

# Keep the river whole!
map = '''
  *******
  *.m..r*
  *~~=~~*
  *     *
  *M..T.*
  *******
'''

[[units]]
# The boss.
type = "Warlord"   # too strong?
side = 2
at = [3, 1]

[[goals]]
side = 1   # ours
kill = "warlord"

[[goals]]
# The time limit.
side = 2
survive = 9

[legend]
M = "melee"  # the usual
""".replace("\n", "\r\n")


def opened(path):
    return Document.open(Library(), path)


def changed_lines(before, after):
    lines = difflib.ndiff(before.decode().splitlines(True), after.decode().splitlines(True))
    return [line for line in lines if line[0] in "+-"]


def saved_with(path, edit):
    document, before = opened(path), path.read_bytes()
    document.change(edit(document.draft))
    return [line.rstrip("\r\n") for line in changed_lines(before, document.save().read_bytes())]


@pytest.fixture
def ford(mod):
    return mod.write("levels/ford.toml", COMMENTED)


@pytest.mark.parametrize("name", LIBRARY.level_ids)
def test_a_level_of_the_game_is_saved_as_a_copy_with_the_same_bytes_and_one_tile_is_one_line(name):
    original = LIBRARY.level_file(name)
    document, before = Document.open(LIBRARY, original), original.read_bytes()
    copy = document.save()
    assert (copy, copy.read_bytes()) == (own_mod() / f"levels/{name}-copy.toml", before)
    draft = document.draft
    tile = next(
        pos for pos in product(range(1, 5), repeat=2) if draft.ground(pos) == "." and pos not in draft.units
    )
    document.change(tools.painted(draft, [tile], "forest" if draft.mode == "battle" else "$"))
    assert len(changed_lines(before, document.save().read_bytes())) == 2 and original.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_commented_file_keeps_its_bytes_its_encoding_and_its_line_ends(ford, encoding):
    ford.write_bytes(COMMENTED.encode(encoding))
    document = opened(ford)
    assert document.save().read_bytes() == COMMENTED.encode(encoding)
    document.change(tools.painted(document.draft, [(2, 3)], "*"))
    assert document.save().read_bytes() == COMMENTED.replace("*     *", "* *   *").encode(encoding)
    document.undo()
    assert document.save().read_bytes() == COMMENTED.encode(encoding)


@pytest.mark.parametrize(
    ("edit", "lines"),
    [
        (lambda d: tools.painted(d, [(2, 4)], Piece("spearman", 1)), ["-   *M..T.*", "+   *MI.T.*"]),
        (
            lambda d: d.with_key(("name",), "Ford"),
            ["- Name   = 'Брод'   # as the locals say", '+ Name   = "Ford"   # as the locals say'],
        ),
        (lambda d: d.with_key(("max_rounds",), 20), ["+ max_rounds = 20"]),
        (lambda d: d.with_key(("goals", 1, "survive"), 7), ["- survive = 9", "+ survive = 7"]),
        (lambda d: d.with_units({(3, 1): Piece("warlord", 2, stance="guard")}), ['+ stance = "guard"']),
    ],
)
def test_an_edit_touches_only_its_own_line(ford, edit, lines):
    assert saved_with(ford, edit) == lines


def test_resizing_and_adding_keep_every_comment_and_unknown_key(ford):
    def edit(draft):
        draft = tools.painted(tools.resized(draft, left=1, bottom=1), [(1, 1)], Piece("eagle", 1, "Sky"))
        return draft.with_key(("goals", 2), {"side": 1, "reach": [[0, 0]]})

    saved_with(ford, edit)
    text = ford.read_bytes().decode()
    assert all(
        comment in text
        for comment in (line[line.index("#") :] for line in COMMENTED.split("\r") if "#" in line)
    )
    assert "order = 3" in text and "\n" not in text.replace("\r\n", "")


def test_a_bare_grid_stays_one_until_it_needs_a_key(mod):
    path = mod.write("levels/pit.txt", "The Pit\n*****\n* m *\n*   *\n*   *\n* M *\n*****\n")
    assert saved_with(path, lambda draft: tools.painted(draft, [(1, 2)], "*")) == ["- *   *", "+ **  *"]
    document = opened(path)
    document.change(document.draft.with_key(("name",), "Deep"))
    assert document.save().name == "pit.toml" and mod.library().level("pit").name == "Deep"
    assert (mod.folder / "levels/pit.txt.bak").is_file()


def random_edit(hand, dice, kit):
    document, draft = hand.document, hand.document.draft

    def tile():
        return tuple(dice.randrange(length) for length in draft.size)

    def stroke():
        hand.dip(dice.choice(kit))
        hand.take(dice.choice(["brush", "brush", "line", "rectangle", "fill", "eraser", "picker", "select"]))
        hand.mirror = dice.choice([None, None, "left-right", "top-bottom", "turned"])
        drag()

    def drag():
        hand.press(tile())
        hand.drag(tile())
        dice.choice([hand.release] * 5 + [hand.cancel])()

    def mark():
        paths = [
            ("start",),
            *(
                (name, i, key)
                for name, key in (("goals", "hold"), ("events", "spawn"))
                for i in range(len(draft.get(name) or ()))
            ),
        ]
        hand.marking = dice.choice(paths)
        drag()
        hand.marking = None

    def key():
        name, entries = dice.choice(
            [("goals", {"side": 2, "survive": 4}), ("events", {"round": 3, "say": 'A "b"\\'})]
        )
        path, value = dice.choice(
            [
                ((name, dice.randint(0, len(draft.get(name) or ()))), dice.choice([entries, None])),
                (("name",), dice.choice(["Брод '''", "# x", None])),
                (("briefing",), dice.choice(["One.\n\nTwo.", None])),
                (("cut_corners",), dice.choice([False, None])),
                (("players",), ["easy", "hard"]),
            ]
        )
        document.change(draft.with_key(path, value))

    def trait():
        for pos in dice.sample(sorted(draft.units), min(1, len(draft.units))):
            document.change(draft.with_units({pos: replace(draft.units[pos], name="Ann", tags=("a", "b"))}))

    edge = {dice.choice(["left", "top", "right", "bottom"]): dice.choice([-2, -1, 1])}
    edits = [stroke] * 6 + [
        drag,
        hand.copy,
        hand.cut,
        lambda: hand.paste(tile()),
        document.undo,
        document.redo,
    ]
    edits += [lambda: document.change(tools.resized(draft, **edge))]
    edits += [lambda: document.change(tools.mirrored(draft, "turned"))]
    dice.choice(edits + [mark, key, key, trait] * (draft.mode == "battle"))()


@pytest.mark.parametrize("seed", range(30))
def test_after_random_edits_the_file_reads_back_as_the_draft_and_undo_returns_to_the_start(seed, ford, mod):
    dice, bare = Random(seed), mod.write("levels/bare.txt", "m  r\n\n\n M\n")
    origins = [ford, bare, *map(LIBRARY.level_file, ("river-crossing", "light-and-dark", "two-castles"))]
    document = Document.open(LIBRARY, origins[seed % 6]) if seed % 6 < 5 else Document.new(LIBRARY, "battle")
    first, hand = document.draft, Hand(document)
    units = [Piece(name, side) for name in ("melee", "eagle", "giant", "knight") for side in (1, 2)]
    kit = [".", "*", "water", "water", "forest", *units] if first.mode == "battle" else list(".^$12")
    for _ in range(4):
        for _ in range(8):
            random_edit(hand, dice, kit)
        assert Document.open(LIBRARY, document.save()).draft == document.draft
    while document.can_undo:
        document.undo()
    assert document.draft == first


def test_a_change_made_outside_is_never_written_over_unasked(ford):
    document = opened(ford)
    document.change(document.draft.with_key(("name",), "Mine"))
    ford.touch()
    assert not document.is_changed_outside()
    theirs = COMMENTED.replace("survive = 9", "survive = 5").encode()
    ford.write_bytes(theirs)
    with pytest.raises(ChangedOutside):
        document.save()
    assert ford.read_bytes() == theirs
    document.reload()
    assert (document.draft.get("goals", 1, "survive"), document.is_dirty) == (5, False)
    document.undo()
    assert document.draft.get("name") == "Mine"


def test_a_draft_is_rescued_and_goes_to_a_copy_if_its_file_has_changed_since(ford):
    document = opened(ford)
    document.change(tools.painted(document.draft, [(2, 3)], "hill"))
    rescue.keep(document)
    [kept] = rescue.rescued()
    restored = rescue.restore(LIBRARY, kept)
    assert (restored.draft, restored.path, restored.is_dirty, kept.name) == (
        document.draft,
        ford,
        True,
        "Брод",
    )
    ford.write_bytes(b"# gone\nmap = 'm'")
    restored = rescue.restore(LIBRARY, kept)
    assert restored.draft == document.draft and restored.save() == ford.with_name("брод.toml")
    rescue.keep(restored)
    assert rescue.rescued() == []


def test_a_level_never_gets_a_file_name_that_windows_keeps_for_a_device():
    document = Document.new(LIBRARY, "battle")
    document.change(document.draft.with_key(("name",), "Aux"))
    assert document.save().name == "aux-2.toml"


def test_an_unfinished_level_is_saved_opened_again_and_not_packed():
    document = Document.new(LIBRARY, "conquest")
    document.change(document.draft.with_key(("name",), "Sample"))
    path = document.save()
    assert path.name == "sample-2.toml" and opened(path).draft == document.draft
    with pytest.raises(ContentError, match="side 1 has no castle"):
        pack_level(path, Library())
    document.change(tools.painted(document.draft, [(0, 8)], "1", "turned"))
    packed = pack_level(document.save(), Library()).path
    assert Library([packed], off=["my-levels"]).level("sample/sample-2").terrain[0][-1] == "2"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("map = '''\nM?\n'''", ':2: unknown symbol "?"'),
        ("map = 'M'\ngoals = [{ reach = 3 }]", ":2: "),
        ("map = '.'\n\nunits = [{ type = 'tnak', side = 1, at = [0, 0] }]", ':3: unknown unit type "tnak"'),
        ("name = 'x'", "map"),
        ("map = [", ":1: not valid TOML"),
    ],
)
def test_a_file_that_cannot_be_made_out_is_refused_with_its_line(mod, text, fault):
    with pytest.raises(ContentError) as refusal:
        opened(mod.write("levels/odd.toml", text))
    assert fault in str(refusal.value)


def test_a_new_file_differs_from_its_neighbours_in_more_than_case(home):
    (own_mod() / "levels").mkdir(parents=True)
    (own_mod() / "levels/Cave.txt").write_text("M\nM")
    document = Document.new(LIBRARY, "battle")
    document.change(document.draft.with_key(("name",), "Cave"))
    assert document.save().name == "cave-2.toml"
