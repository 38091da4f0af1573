"""Dates as the player's language writes them."""

from datetime import date, datetime

from game.messages import Message, say_as, sentences


def day_text(day: date) -> Message:
    return say_as("date", "{year}-{month}-{day}", year=day.year, month=f"{day:%m}", day=f"{day:%d}")


def moment_text(moment: datetime) -> Message:
    return sentences([day_text(moment), f"{moment:%H:%M}"])
