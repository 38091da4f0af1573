"""Finds the clips and nodes that a unit file names, and the clips that go by a usual name."""

import re
from collections.abc import Callable, Iterable, Sequence

from game.content import ModelFile, printable
from game.content.spelling import recognize, suggest
from game.content.user_text import quoted
from game.view.gltf.nodes import NodeTree

# It is told the key in the unit file's [model], and what completes "the model ".
Misnamed = Callable[[tuple[str | int, ...], str], object]

# For each role, the best first.
USUAL_WORDS = {
    "idle": ("idle idling", "stand standing survey breathe breathing"),
    "walk": ("walk walking walkcycle", "run running", "move moving fly flying gallop sprint swim"),
    "attack": ("attack attacking", "melee slash strike swing stab punch bite kick", "shoot shooting cast"),
    "death": ("death die dies dying", "dead defeat defeated"),
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]{2,}(?![a-z])")
_LONGEST_NAME = 200
_MAX_LISTED = 12


def cast_clips(names: Sequence[str], model: ModelFile, misnamed: Misnamed) -> dict[str, int]:
    """The index of the clip for each role that has one. A wrong name counts as none given."""
    cast = {}
    for role in USUAL_WORDS:
        given: str | None = getattr(model, role)
        if given and (found := _meant(given, names)) is not None:
            cast[role] = names.index(found)
            continue
        if given:
            misnamed((role,), f"has no clip {quoted(given)}{_hint(given, names)}")
        if given != "" and (usual := _usual(role, names)) is not None:
            cast[role] = usual
    return cast


def hidden_nodes(names: Sequence[str], tree: NodeTree, model: ModelFile, misnamed: Misnamed) -> set[int]:
    hidden: set[int] = set()
    holders = tree.with_meshes() if model.hide else []
    choices = [names[index] for index in holders if names[index]]
    for number, given in enumerate(model.hide):
        if (found := _meant(given, choices)) is not None:
            hidden.update(index for index in holders if names[index] == found)
        elif given and given in names:
            misnamed(("hide", number), f"has no mesh in the node {quoted(given)}{_listed(choices)}")
        else:
            misnamed(("hide", number), f"has no node {quoted(given)}{_hint(given, choices)}")
    return hidden


def _meant(given: str, names: Sequence[str]) -> str | None:
    """Blender writes "Armature|Walk" for what its user knows as "Walk"."""
    short = {name.rpartition("|")[2]: name for name in reversed(names)}
    return recognize(given, dict.fromkeys(names)) or short.get(recognize(given, short) or "")


def _usual(role: str, names: Sequence[str]) -> int | None:
    """Of "Idle_A", "Jump_Idle" and "Idle_Sword_Up" it is the first: the plainest name wins."""
    spelled = [
        [word.lower() for word in _WORD.findall(name[-_LONGEST_NAME:].rpartition("|")[2])] for name in names
    ]
    for usual in USUAL_WORDS[role]:
        found = [
            (len(words), words.index(word), index)
            for index, words in enumerate(spelled)
            for word in usual.split()
            if word in words
        ]
        if found:
            return min(found)[2]
    return None


def _hint(given: str, names: Sequence[str]) -> str:
    return suggest(given, _shown(names)) or _listed(names)


def _listed(names: Sequence[str]) -> str:
    if not (shown := _shown(names)):
        return "; it has none with a name" if names else "; it has none"
    return f"; choose from {', '.join(shown[:_MAX_LISTED])}{', …' if shown[_MAX_LISTED:] else ''}"


def _shown(names: Iterable[str]) -> list[str]:
    return list(filter(None, dict.fromkeys(printable(name, 80) for name in names)))
