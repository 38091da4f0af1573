"""A campaign's missions, with the briefing of the chosen one."""

from collections.abc import Set
from functools import partial

from game.content import ContentError, Level
from game.content.levels.campaign_files import Campaign
from game.content.levels.rewards import REWARDS
from game.content.levels.solutions import OPPONENTS, Opponent, par_against
from game.content.sources import named_source
from game.messages import Message, named, quoted_fault, say, say_as, sentences
from game.view.campaign.rewards import Prize, reward_dialog
from game.view.option_names import PLAYER_NAMES
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.routes import Routes
from game.view.screens.level_cards import LevelEntry, goal_lines, paint_some
from game.view.services import Services
from game.view.standing import Standing
from game.view.stars import best_lines, par_line, star, star_row
from game.view.ui import (
    CENTER,
    Box,
    Button,
    Column,
    Pager,
    Pane,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    choice,
    explained,
    main_button,
    spring,
)

_COLUMNS, _ROWS = 4, 3
_DETAILS_WIDTH = 480
_MAX_ICONS = 8
_DIFFICULTY_TIPS: dict[Opponent, Message] = {
    "easy": say("The enemy heads for your nearest unit"),
    "normal": say("The enemy focuses its fire, and comes on with care"),
    "hard": say("The enemy looks ahead through your reply"),
}


class CampaignScreen(Screen):
    def __init__(self, services: Services, routes: Routes, campaign: Campaign) -> None:
        self._services = services
        self._routes = routes
        self._library = services.assets.library
        self.campaign = campaign
        self._entries = {mission: LevelEntry(self._library, mission) for mission in campaign.missions}
        self._prizes = {key: Prize(self._library, campaign, key) for key in campaign.rewards}
        self.chosen = self.standing.next or campaign.missions[-1]
        self._pager = Pager("missions", _COLUMNS * _ROWS, campaign.missions.index(self.chosen), has_keys=True)
        self._on_show: list[LevelEntry] = []

    @property
    def standing(self) -> Standing:
        return Standing(self.campaign, self._services.progress.now)

    def go_on_from(self, played: str | None, has_won: bool = False) -> None:
        """Offers the reward that is due. After a win it moves on to the next mission."""
        standing = self.standing
        if played in standing.open and played:
            index = min(standing.open.index(played) + has_won, len(standing.open) - 1)
            self.chosen = standing.open[index]
            self._pager.show(index)
        is_due = played and has_won and played in standing.won and standing.offer(played)
        if mission := played if is_due else standing.unchosen:
            self._offer_reward(mission)

    def tick(self, seconds: float, held: Set[str]) -> None:
        if paint_some(self._on_show):
            self._services.refresh()

    def panes(self, bounds: Rect) -> list[Pane]:
        right = Rect(bounds.width - _DETAILS_WIDTH, 0, _DETAILS_WIDTH, bounds.height)
        missions = Box(
            Column([*self._header(), self._cards(), self._footer()], 10), theme.SUNKEN, (20, 14), 0
        )
        details = Box(Column(self._details(), 9), theme.PANEL, (22, 18), 0)
        left = bounds._replace(width=right.x)
        return [
            Pane("missions", missions, left, focusable=True, wheel=lambda steps: self._pager.turn(-steps)),
            Pane("briefing", details, right, focusable=True),
        ]

    def _header(self) -> list[Widget | None]:
        campaign, standing = self.campaign, self.standing
        total = say("{stars} of {most}", stars=standing.stars, most=standing.most_stars)
        title = Text(named(campaign.name), theme.TITLE, bold=True, grow=1)
        return [
            Row([title, star(True, 24), Text(total, theme.HEADING)]),
            Text(named(campaign.description), 14, theme.MUTED, lines=2) if campaign.description else None,
        ]

    def _footer(self) -> Widget:
        back = button(say("Back"), self._routes.menu, name="back", key="escape")
        is_done = self.standing.next is None
        note = Text(say("You have won every mission.") if is_done else "", color=theme.GOLD, grow=1)
        return Row([back, note, self._pager.buttons()], 14)

    def _cards(self) -> Widget:
        standing, shown = self.standing, self._pager.page(self.campaign.missions)
        self._on_show = [self._entries[mission] for mission in shown if mission in standing.open]
        cards = [*(self._card(mission, standing) for mission in shown), *[spring()] * _COLUMNS * _ROWS]
        return Column([Row(cards[row * _COLUMNS :][:_COLUMNS], grow=1) for row in range(_ROWS)], grow=1)

    def _card(self, mission: str, standing: Standing) -> Widget:
        entry, is_open = self._entries[mission], mission in standing.open
        number = self.campaign.missions.index(mission) + 1
        name = (
            say_as("mission", "{number}. {name}", number=number, name=entry.name)
            if is_open
            else say_as("mission", "Locked")
        )
        face = [
            entry.picture_so_far
            if is_open
            else Text(str(number), theme.TITLE, theme.DISABLED, True, CENTER, grow=1),
            Text(name, 14, theme.TEXT if is_open else theme.DISABLED, bold=True, align=CENTER),
            Row([spring(), star_row(standing.progress.stars(mission), 18), spring()], 0, height=18)
            if is_open
            else Widget(height=18),
        ]
        return Button(
            Column(face, 3), theme.CHOSEN if mission == self.chosen else theme.PANEL, (8, 9), grow=1,
            name=f"Mission {number}", action=partial(self._choose, mission),
            refusal=None if is_open else say("Win the mission before it first."),
        )  # fmt: skip

    def _choose(self, mission: str) -> None:
        """A second click plays."""
        if mission == self.chosen:
            self._play()
        self.chosen = mission

    def _details(self) -> list[Widget | None]:
        entry, missions = self._entries[self.chosen], self.campaign.missions
        place = say(
            "Mission {number} of {count}", number=missions.index(self.chosen) + 1, count=len(missions)
        )
        title = Column(
            [Text(place, theme.SMALL, theme.MUTED), Text(entry.name, theme.HEADING + 4, bold=True)], 0
        )
        if isinstance(level := entry.level, ContentError):
            play = main_button(say("Play"), self._play, name="play", refusal=say("Mend the file first."))
            return [title, Text(quoted_fault(level), theme.SMALL, theme.WARNING, lines=24), spring(), play]
        standing = self.standing
        difficulty, solutions = standing.choices.difficulty, entry.solutions
        par = par_against(solutions, difficulty)
        watch = button(
            say("Watch a solution"), partial(self._routes.watch_solution, level.id, difficulty),
            name="watch a solution", tip=say("See one way to win it with no rewards"), height=42, grow=1,
            refusal=None if solutions else say("This mission comes with no solution."),
        )  # fmt: skip
        labels = {name: PLAYER_NAMES[name] for name in OPPONENTS}
        return [
            title,
            *self._story(level),
            goal_lines(level),
            spring(),
            par and par_line(par),
            best_lines(standing.progress.levels.get(self.chosen, {})),
            self._rewards(standing),
            choice(
                say("Difficulty"),
                labels,
                difficulty,
                self._set_difficulty,
                _DIFFICULTY_TIPS,
                name="difficulty",
            ),
            Row([watch, main_button(say("Play"), self._play, name="play", grow=1)]),
        ]

    def _story(self, level: Level) -> list[Widget]:
        paragraphs = (level.briefing or level.description).split("\n\n")
        return [Text(named(paragraph), lines=16) for paragraph in paragraphs if paragraph]

    def _rewards(self, standing: Standing) -> Widget | None:
        if mission := standing.unchosen:
            offer = partial(self._offer_reward, mission)
            return button(
                say("Choose your reward"), offer, name="choose reward", icon="star", color=theme.CHOSEN
            )
        if not (rewards := standing.rewards_for(self.chosen)):
            return None
        brings, prizes = standing.choices.brings_rewards, [self._prizes[key] for key in rewards]
        icons = [
            explained(prize.icon(30), f"Brought {prize.key}", sentences([prize.name, prize.text], "\n"))
            for prize in prizes[-_MAX_ICONS:]
        ]
        labels = {True: say("Bring them"), False: say("Leave them")}
        tips = {False: say("Play with the very army that the solution wins with")}
        bring = choice(say("Your rewards"), labels, brings, self._set_bringing, tips, name="rewards")
        return Row(
            [Column([bring], width=roomier(190)), Row(icons if brings else [], 2, height=48, grow=1)], 12
        )

    def _offer_reward(self, mission: str) -> None:
        def choose(key: str) -> None:
            self._services.dialogs.close()
            self._services.progress.update(lambda kept: kept.choices(campaign).rewards.update({mission: key}))
            self.go_on_from(None)

        standing, campaign = self.standing, self.campaign.id
        chosen = standing.choices.rewards.get(mission)
        prizes = {key: self._prizes[key] for key in standing.offer(mission)}
        self._services.dialogs.open(reward_dialog(prizes, chosen, choose))

    def _set_difficulty(self, difficulty: Opponent) -> None:
        self._services.progress.update(
            lambda kept: setattr(kept.choices(self.campaign.id), "difficulty", difficulty)
        )

    def _set_bringing(self, brings: bool) -> None:
        self._services.progress.update(
            lambda kept: setattr(kept.choices(self.campaign.id), "brings_rewards", brings)
        )

    def _play(self) -> None:
        standing = self.standing
        rewards = list(standing.rewards_for(self.chosen)) if standing.choices.brings_rewards else []
        source = named_source(
            self.chosen, {"players": ["human", standing.choices.difficulty], REWARDS: rewards}
        )
        try:
            self._routes.begin(source(self._library), source)
        except ContentError as error:
            self._services.notices.show(quoted_fault(error), is_error=True)
