"""The player's preferences and last choices."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, get_args

from game.content import ContentError, Player, TurnOrder, printable, user_folder
from game.content.definitions.fields import MAX_ID_LENGTH
from game.messages import Message, say
from game.saves.disk import claim, read_json, write_file

FORMAT = 1
SPEEDS = {"½x": 0.5, "1x": 1.0, "2x": 2.0, "4x": 4.0, "Instant": 0.0}
SMOOTHINGS = ("auto", "always", "at rest", "never")
SMALLEST_WINDOW, LARGEST_WINDOW = (640, 480), (7680, 4320)
TEXT_SIZES = (85, 100, 112, 125)  # in percent
_MAX_BYTES = 2**20


@dataclass
class Settings:
    window_size: tuple[int, int] = (1280, 720)
    speed: str = "1x"
    show_danger: bool = True
    colour_blind: bool = False
    high_contrast: bool = False
    smooth_edges: str = "auto"
    ask_before_ending_turn: bool = True
    show_lessons: bool = True
    follow_action: bool = True
    show_minimap: bool = True
    fullscreen: bool = False
    text_size: int = 100
    language: str = ""  # a code; the system's by default
    last_level: str = ""
    level_options: dict[str, dict[str, object]] = field(default_factory=dict)  # by level id
    random_map: dict[str, str] = field(default_factory=dict)  # the menu's choices for one


def settings_path() -> Path:
    return user_folder() / "settings.json"


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """Raises SaveError. With `since`, only the changes since are written, and other windows' stay."""
    # A claim that is held for this long is a killed window's.
    with claim(settings_path(), patience=1):
        table = asdict(settings)
        if since and os.path.lexists(settings_path()):
            table = _merged(asdict(load_settings()[0]), asdict(since), table)
        text = json.dumps({"format": FORMAT, **table}, indent=2, ensure_ascii=False)
        write_file(settings_path(), f"{text}\n".encode(errors="replace"))


def _merged(on_disk: dict[str, Any], before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    merged = {key: value for key, value in on_disk.items() if key in now or key not in before}
    for key, value in now.items():
        if isinstance(value, dict):
            merged[key] = _merged(on_disk.get(key, {}), before.get(key, {}), value)
        elif key not in merged or value != before.get(key):
            merged[key] = value
    return merged


def load_settings() -> tuple[Settings, Message | None]:
    """Never fails. The note, for the player, tells what could not be read."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), None
    try:
        table = read_json(path, _MAX_BYTES)
    except ContentError as error:
        return Settings(), _set_aside(path, error.faults[0].message)
    if not isinstance(table, dict):
        return Settings(), _set_aside(path, "the file holds no settings")
    # Every format only adds keys, so the number need not be looked at yet.
    values, faulty = _sifted(table, _CHECKS)
    if "window_size" in values:
        sizes = zip(SMALLEST_WINDOW, values["window_size"], LARGEST_WINDOW, strict=True)
        values["window_size"] = tuple(max(least, min(size, most)) for least, size, most in sizes)
    if "level_options" in values:
        values["level_options"], faulty_options = _sifted_options(values["level_options"])
        faulty += faulty_options
    note = say(
        "{path}: reset to the default, as the value is not valid: {keys}",
        path=path,
        keys=printable(", ".join(faulty), 200),
    )
    return Settings(**values), note if faulty else None


def _set_aside(path: Path, cause: str) -> Message:
    aside = path.with_name("settings-damaged.json")
    try:
        path.replace(aside)
    except OSError:
        return say("{path}: {fault}. The default settings are in use.", path=path, fault=cause)
    return say(
        "{path}: {fault}. The default settings are in use, and the file is kept as {file}.",
        path=path, fault=cause, file=aside.name,
    )  # fmt: skip


Check = Callable[[Any], bool]


def _sifted(table: dict[str, Any], checks: dict[str, Check]) -> tuple[dict[str, Any], list[str]]:
    """The sound values, and the keys of the others. Unknown keys are passed over."""
    sound = {key: value for key, value in table.items() if key in checks and checks[key](value)}
    return sound, [key for key in table if key in checks and key not in sound]


def _sifted_options(levels: dict[str, Any]) -> tuple[dict[str, dict[str, object]], list[str]]:
    sound, faulty = {}, []
    for level, options in levels.items():
        if _is_id(level) and isinstance(options, dict):
            sound[level], keys = _sifted(options, _OPTION_CHECKS)
            faulty += [f"{key} of {level}" for key in keys]
        else:
            faulty.append(f"the options of {level}")
    return sound, faulty


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and value == printable(value, MAX_ID_LENGTH)


def _pair_of(check: Check) -> Check:
    return lambda value: isinstance(value, list) and len(value) == 2 and all(map(check, value))


_CHECKS: dict[str, Check] = {
    "window_size": _pair_of(lambda size: type(size) is int),
    "speed": tuple(SPEEDS).__contains__,
    "show_danger": _is_flag,
    "colour_blind": _is_flag,
    "high_contrast": _is_flag,
    "smooth_edges": SMOOTHINGS.__contains__,
    "ask_before_ending_turn": _is_flag,
    "show_lessons": _is_flag,
    "follow_action": _is_flag,
    "show_minimap": _is_flag,
    "fullscreen": _is_flag,
    "text_size": lambda value: type(value) is int and value in TEXT_SIZES,
    "language": _is_id,
    "last_level": _is_id,
    "random_map": lambda value: isinstance(value, dict) and all(map(_is_id, (*value, *value.values()))),
    "level_options": lambda value: isinstance(value, dict),
}
_OPTION_CHECKS: dict[str, Check] = {
    "players": _pair_of(get_args(Player).__contains__),
    "turn_order": get_args(TurnOrder).__contains__,
    "move_after_attack": _is_flag,
    "races": _pair_of(_is_id),
}
