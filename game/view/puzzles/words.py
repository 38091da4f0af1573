"""What is said of a puzzle, and of the player's record."""

from datetime import date

from game.content import Level
from game.messages import Message, say, say_as, say_count
from game.puzzles.ideas import Idea
from game.saves.progress import Puzzles, Run

GRADE_NAMES = {
    "easy": say_as("puzzle", "Easy"),
    "medium": say_as("puzzle", "Medium"),
    "hard": say_as("puzzle", "Hard"),
}
IDEAS: dict[Idea, Message] = {
    "order": say("The idea: strike in the right order, so that nobody is in a friend's way."),
    "path": say("The idea: an enemy that falls clears the way to another."),
    "shove": say("The idea: a shove puts an enemy where it is wanted."),
    "area": say("The idea: one boulder hits two enemies."),
    "banner": say("The idea: the Banner makes the blows of those near it stronger."),
    "hill": say("The idea: a blow from a hill is stronger."),
    "rage": say("The idea: your own Catapult wounds your Warlord, who then rages."),
    "sacrifice": say("The idea: one unit falls to the counterattack, and leaves its place to another."),
}


def task(level: Level) -> Message:
    if any(goal.kill for goal in level.goals):
        return say("Kill the enemy's Warlord in this turn.")
    return say("Defeat every enemy in this turn.")


def streak_text(record: Puzzles, today: date) -> Message:
    if days := record.streak(today):
        return say_count("Streak: {count} day", "Streak: {count} days", days)
    return say("Solve it to start a streak")


def run_text(run: Run) -> Message:
    return say("In a row: {length}. Best: {best}.", length=run.length, best=run.best)
