"""What the window calls the values that settings and levels keep as ids."""

from game.content import Seat
from game.messages import Message, say, say_as


def speed_name(speed: str) -> Message:
    if speed == "Instant":
        return say_as("speed", "Instant")
    return say_as("speed", "{times}x", times=speed.removesuffix("x"))


PLAYER_NAMES: dict[str, Message] = {
    "human": say_as("player", "Human"),
    "easy": say_as("player", "Easy"),
    "normal": say_as("player", "Normal"),
    "hard": say_as("player", "Hard"),
}
TURN_ORDERS = {
    "sides": say("Whole sides"),
    "alternate": say("Unit by unit"),
    "initiative": say_as("turn order", "Initiative"),
}


def seat_name(side: Message, player: Seat) -> Message:
    return {
        "human": say("{side}: human", side=side),
        "easy": say("{side}: easy AI", side=side),
        "normal": say("{side}: normal AI", side=side),
        "hard": say("{side}: hard AI", side=side),
        "bot": say("{side}: bot", side=side),
    }[player]
