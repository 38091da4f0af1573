"""What an id means, to whom: one set of rules for every kind of file that mods hold."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from game.content.mods.mod import Mod
from game.content.spelling import recognize

File = TypeVar("File", covariant=True)


@dataclass(frozen=True)
class Kind:
    noun: str
    # The game's ids that a mod replaces just by having them; None for all. The others came when mods might
    # already use them for things of their own, so those take `changes = ["tilefront"]`.
    open_ids: frozenset[str] | None = None

    def is_open(self, file_id: str) -> bool:
        return self.open_ids is None or file_id in self.open_ids


@dataclass(frozen=True, eq=False)
class Slot(Generic[File]):
    """One mod's id, with the file that stands for it after all replacing."""

    id: str
    owner: Mod
    original: File
    holder: Mod  # whose file it is now
    file: File


class Shelf(Generic[File]):
    """All files of one kind, by mod in load order and then by id.

    `fits` may deny that a new file can stand in for an old one; the two then exist side by side.
    """

    def __init__(
        self,
        kind: Kind,
        files: Mapping[Mod, Mapping[str, File]],
        fits: Callable[[File, File], bool] = lambda old, new: True,
    ) -> None:
        self.kind = kind
        self._files = files
        self._fits = fits
        self._scopes: dict[Mod | None, Scope[File]] = {}
        self.slots = {mod: {key: self._slot(mod, key) for key in files[mod]} for mod in files}

    def seen_from(self, mod: Mod | None) -> "Scope[File]":
        """None stands outside all mods, as the command line does."""
        if mod not in self._scopes:
            self._scopes[mod] = Scope(self, mod)
        return self._scopes[mod]

    def every_slot(self) -> Iterator[Slot[File]]:
        return (slot for slots in self.slots.values() for slot in slots.values())

    def is_newcomer(self, slot: Slot[File]) -> bool:
        """Whether it is the game's, and may be newer than a mod."""
        return not slot.holder.name and not self.kind.is_open(slot.id)

    def replaced(self) -> list[Slot[File]]:
        return [slot for slot in self.every_slot() if slot.holder != slot.owner]

    @cached_property
    def distinct(self) -> dict[tuple[Mod, str], Slot[File]]:
        """For each file in use, by its holder and id, the slot under which it is listed."""
        listed: dict[tuple[Mod, str], Slot[File]] = {}
        for slot in self.every_slot():
            # One plain mod takes another's id over; any other replacement stays in the place of the original.
            if slot.owner == slot.holder or not (slot.owner.is_plain and slot.holder.is_plain):
                listed.setdefault((slot.holder, slot.id), slot)
        for slot in self.every_slot():
            listed.setdefault((slot.holder, slot.id), slot)
        return listed

    def _slot(self, owner: Mod, key: str) -> Slot[File]:
        original, mods, line = self._files[owner][key], list(self._files), [owner]
        for mod in mods[mods.index(owner) + 1 :]:
            may_replace = key in self._files[mod] and any(self._may_replace(mod, old, key) for old in line)
            if may_replace and self._fits(original, self._files[mod][key]):
                line.append(mod)
        return Slot(key, owner, original, line[-1], self._files[line[-1]][key])

    def _may_replace(self, mod: Mod, earlier: Mod, key: str) -> bool:
        by_default = (mod.is_plain and earlier.is_plain) if earlier.name else self.kind.is_open(key)
        return by_default or mod.changes(earlier)


class Scope(Generic[File]):
    """The files of one kind as one mod sees them. Each has one name: its id if it is nearest, else mod/id."""

    def __init__(self, shelf: Shelf[File], viewer: Mod | None) -> None:
        self._shelf = shelf
        game, *mods = shelf.slots
        others = [mod for mod in reversed(mods) if mod != viewer]
        changed = [mod for mod in others if viewer and viewer.changes(mod)]
        # Nearest first: its own mod, those that it changes, the other mods, the game.
        self.circles = [[viewer] if viewer else [], changed, others, [game]]
        nearest: dict[str, Slot[File]] = {}
        for mod in (mod for circle in self.circles for mod in circle):
            nearest = shelf.slots[mod] | nearest
        self._names = {
            place: slot.id if nearest[slot.id].holder == slot.holder else slot.owner.full_id(slot.id)
            for place, slot in shelf.distinct.items()
        }
        self.slots = {name: shelf.distinct[place] for place, name in self._names.items()}
        # An id that the game has gained takes no spelling away from a mod's, as frost-mage from frost_mage.
        self._elders = [
            name for name, slot in self.slots.items() if viewer == game or not shelf.is_newcomer(slot)
        ]

    def name_of(self, slot: Slot[File]) -> str:
        return self._names[slot.holder, slot.id]

    def find(self, word: str) -> str | None:
        """The name of what an id or a full id spells."""
        if "/" not in word:
            return recognize(word, self._elders) or recognize(word, self.slots)
        by_full_id = {slot.owner.full_id(slot.id): slot for slot in self._shelf.every_slot()}
        full_id = recognize(word, by_full_id)
        return self.name_of(by_full_id[full_id]) if full_id else None

    def lasting_name(self, word: str) -> str | None:
        """Like `find`, but a name that means the same to every mod: the full id, where two have the id."""
        if (name := self.find(word)) is None:
            return None
        slot = self.slots[name]
        is_shared = sum(slot.id in slots for slots in self._shelf.slots.values()) > 1
        return slot.owner.full_id(slot.id) if is_shared else slot.id
