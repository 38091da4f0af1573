"""The player's preferences and last choices."""

from dataclasses import dataclass, field


@dataclass
class Settings:
    window_size: tuple[int, int] = (1280, 720)
    speed: str = "1x"
    show_danger: bool = True
    colour_blind: bool = False
    ask_before_ending_turn: bool = True
    show_lessons: bool = True
    last_level: str = ""
    level_options: dict[str, dict[str, object]] = field(default_factory=dict)  # by level id
