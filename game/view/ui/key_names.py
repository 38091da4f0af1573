"""What the keys are called."""

from game.messages import Message, say_as, sentences

_NAMES = {
    "control": say_as("key", "Ctrl"),
    "shift": say_as("key", "Shift"),
    "alt": say_as("key", "Alt"),
    "escape": say_as("key", "Esc"),
    "enter": say_as("key", "Enter"),
    "space": say_as("key", "Space"),
    "tab": say_as("key", "Tab"),
    "backspace": say_as("key", "Backspace"),
    "delete": say_as("key", "Delete"),
    "home": say_as("key", "Home"),
    "page_up": say_as("key", "Page Up"),
    "page_down": say_as("key", "Page Down"),
}


def key_label(key: str) -> Message:
    """A letter, a digit or a function key is shown as it is printed on the keyboard."""
    return sentences((_NAMES.get(part, part.title()) for part in key.split("-")), "+")
