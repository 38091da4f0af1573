"""The menu's top row: the campaigns, the puzzles and the editor."""

from datetime import date

from game.content.levels.campaign_files import Campaign
from game.messages import Words, named, quoted_fault, say, say_count
from game.saves.progress import Progress
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.standing import Standing
from game.view.stars import star
from game.view.ui import Action, Button, Column, Icon, Row, Text, Widget, spring

TILE_HEIGHT, _SMALL_WIDTH = 58, 204


def campaign_tile(campaign: Campaign, progress: Progress, open_it: Action, is_default: bool) -> Button:
    standing, count = Standing(campaign, progress), len(campaign.missions)
    if errors := campaign.report.errors:
        text = say("has a fault")
    elif not standing.won:
        text = say_count("Campaign: {count} mission", "Campaign: {count} missions", count)
        text = say("Start here. {campaign}", campaign=text) if is_default else text
    elif standing.next:
        text = say(
            "Mission {number} of {count}", number=campaign.missions.index(standing.next) + 1, count=count
        )
    else:
        text = say("Every mission is won")
    total = say("{stars} of {most}", stars=standing.stars, most=standing.most_stars)
    extra = Row([star(True, 18), Text(total, 14)], 3) if standing.won else None
    return Button(
        _face("flag", named(campaign.name), text, extra),
        theme.ACCENT if is_default else theme.RAISED, (14, 0), height=TILE_HEIGHT, grow=2,
        name=f"Campaign {campaign.id}", action=open_it, default=is_default, tip=named(campaign.description),
        refusal=quoted_fault(errors[0]) if errors else None,
    )  # fmt: skip


def puzzles_tile(progress: Progress, open_them: Action) -> Button:
    streak, text = progress.puzzles.streak(date.today()), say("A new one each day")
    if streak and progress.puzzles.has_solved(date.today()):
        text = say_count("A streak of {count} day", "A streak of {count} days", streak)
    elif streak:
        text = say("Today's is waiting")
    return _small_tile(_face("crosshair", say("Puzzles"), text), "puzzles", open_them)


def editor_tile(has_drafts: bool, open_it: Action) -> Button:
    text = say("A draft is waiting") if has_drafts else say("Draw your own")
    return _small_tile(_face("hammer", say("New level"), text), "new level", open_it)


def _small_tile(face: Widget, name: str, action: Action) -> Button:
    return Button(
        face, theme.RAISED, (14, 0), name=name, action=action, height=TILE_HEIGHT, width=roomier(_SMALL_WIDTH)
    )


def _face(icon: str, title: Words, text: Words, extra: Widget | None = None) -> Widget:
    lines = Text(title, theme.BODY + 2, bold=True), Text(text, theme.SMALL)
    words = Column([spring(), *lines, spring()], 0, grow=1)
    return Row([Icon(icon, theme.GOLD, 30), words, extra], 12)
