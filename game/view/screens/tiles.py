"""The main menu's large buttons: the campaigns, the puzzles, the editor and the games."""

from datetime import date

from game.content.levels.campaign_files import Campaign
from game.messages import Words, named, quoted_fault, say, say_count
from game.saves.progress import Progress
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.screens.level_cards import LevelEntry
from game.view.screens.shelves import BLURBS, TITLES, cover
from game.view.standing import Standing
from game.view.stars import star
from game.view.ui import CENTER, Action, Box, Button, Column, Icon, Row, Text, Widget, spring

TILE_HEIGHT, _SMALL_WIDTH = 132, 250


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


def shelf_tile(shelf: str, entries: list[LevelEntry], open_it: Action, is_default: bool) -> Button:
    """With no entries while they are not yet known."""
    face = [
        Box(cover(entries).picture_so_far if entries else Widget(), pad=(0, 6), grow=1),
        Text(TITLES[shelf], theme.HEADING + 2, bold=True, align=CENTER),
        Text(BLURBS[shelf], 14, theme.MUTED, align=CENTER, lines=3, height=56),
    ]
    return Button(
        Column(face, 4),
        theme.PANEL,
        (40, 12),
        name=f"Shelf {shelf}",
        action=open_it,
        default=is_default,
        grow=1,
    )


def _small_tile(face: Widget, name: str, action: Action) -> Button:
    return Button(
        face, theme.RAISED, (14, 0), name=name, action=action, height=TILE_HEIGHT, width=roomier(_SMALL_WIDTH)
    )


def _face(icon: str, title: Words, text: Words, extra: Widget | None = None) -> Widget:
    lines = Text(title, theme.HEADING + 2, bold=True), Text(text, 14)
    words = Column([spring(), *lines, spring()], 0, grow=1)
    return Row([Icon(icon, theme.GOLD, 42), words, extra], 14)
