"""A game of Conquest, as a program or the view plays it."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle import Battle, Game
from game.battle.arguments import plain_pos, plain_seed
from game.battle.bridge.players import check_ai_name
from game.battle.compiling.loading import engine_seed
from game.battle.events import Event
from game.battle.game import Thinking
from game.battle.orders import EndTurn, Order
from game.battle.records.snapshots import Snapshot
from game.conquest.ai import play_until_handover
from game.conquest.fights import Arena, WatchedBattle
from game.conquest.odds import Oracle
from game.conquest.orders import CONQUEST_ORDERS, AcceptRansom, Hire, March, OfferRansom, RefuseRansom
from game.conquest.referee import Referee, check
from game.conquest.refusals import OVER
from game.conquest.reloading import adapt_state
from game.conquest.snapshots import restore_snapshot, take_snapshot
from game.conquest.state import State
from game.conquest.values import Army, Cell, Phase, Ransom
from game.content import Level, Pos, Race, Side


class Conquest(Game):
    """An army is named by its cell. A refused call raises IllegalOrder and changes nothing."""

    order_kinds = CONQUEST_ORDERS

    def __init__(self, level: Level, seed: int) -> None:
        self.seed = plain_seed(seed)
        self._rebuild(level)
        super().__init__(level, self.seed)

    def _rebuild(self, level: Level) -> None:
        self.state = State(level, self.seed)
        self.oracle = Oracle(level)
        self._arena = Arena(level)
        self._watched: WatchedBattle | None = None

    @property
    def phase(self) -> Phase:
        """What must be decided: "map", "battle" or "ransom"."""
        return self.state.phase

    @property
    def side(self) -> Side:
        return self.state.side

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def winner(self) -> Side | None:
        return self.state.winner

    @property
    def races(self) -> dict[Side, Race]:
        return dict(self.state.races)

    @property
    def gold(self) -> dict[Side, int]:
        return dict(self.state.gold)

    @property
    def armies(self) -> list[Army]:
        """By id. A beaten army is not among them while its ransom is haggled over."""
        return [army for _, army in sorted(self.state.armies.items())]

    @property
    def battle(self) -> Battle | None:
        """The fight to look at, in the battle and ransom phases. The object follows its fight to the end."""
        fight = self.state.fight
        if fight is None or self.phase == "map":
            return None
        if self._watched is None or self._watched.lineup != fight.lineup:
            self._watched = WatchedBattle(self.level, fight.lineup)
            self._watched.show(fight)
        return self._watched

    @property
    def ransom(self) -> Ransom | None:
        return self.state.ransom

    def army_at(self, pos: Pos) -> Army | None:
        return self.state.army_at((pos[0], pos[1]))

    def cell(self, pos: Pos) -> Cell:
        pos = self.state.land.checked(pos)
        army = self.state.army_at(pos)
        return Cell(self.state.land.kind(pos), self.state.owner(pos), army.turns_held if army else 0)

    def legal_orders(self) -> Sequence[Order]:
        """In a ransom only a few of the legal sums are listed."""
        return self._referee.legal_orders()

    def hire(self, warrior_type: str) -> list[Event]:
        """Hires a warrior of the side's race, by its id, in the side's castle."""
        return self.apply(Hire(warrior_type))

    def order(self, pos: Pos, goal: Pos) -> list[Event]:
        """Moves an army one cell, merges it or attacks with it. In a battle, the tiles are the battle's."""
        if self.phase != "battle":
            return self.apply(March(plain_pos(pos), plain_pos(goal)))
        battle = self._referee.fight()
        battle.adapter.on_turn(pos)
        return self.apply_together(battle.plan(pos, goal).orders)

    def act(self, pos: Pos, action: str, target: int | Pos | None = None) -> list[Event]:
        """In a battle, as `Battle.act`."""
        return self.apply_together(self._referee.fight().plan_act(pos, action, target).orders)

    def end_turn(self) -> list[Event]:
        return self.apply(EndTurn())

    def offer_ransom(self, gold: int) -> list[Event]:
        """Names a sum, for the loser or the winner."""
        return self.apply(OfferRansom(gold))

    def accept_ransom(self) -> list[Event]:
        return self.apply(AcceptRansom())

    def refuse_ransom(self) -> list[Event]:
        return self.apply(RefuseRansom())

    def think(self, player: str) -> Thinking:
        """Plays until the other side must decide or the phase changes."""
        check_ai_name(player)
        check(OVER if self.over else None)
        revision, rehearsal = self.revision, Referee(self.state.copy(), self._arena)
        orders, events = yield from play_until_handover(rehearsal, self.oracle, player, self.history)
        self._check_unchanged(revision)
        self.state = rehearsal.state
        self._update_watched()
        return self._record(orders, events, by_ai=True)

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.state)

    def restore(self, snapshot: Snapshot) -> None:
        restore_snapshot(self.state, snapshot)
        self._update_watched()

    def restarted(self) -> "Conquest":
        return Conquest(self.level, self.seed)

    def __str__(self) -> str:
        """The map, with G for a green army and R for a red one, and g and r for their fields."""
        rows = [list(row) for row in self.level.terrain]
        for (x, y), owner in self.state.owners.items():
            rows[y][x] = "gr"[owner - 1]
        for army in self.armies:
            rows[army.pos[1]][army.pos[0]] = "GR"[army.side - 1]
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        status = "over" if self.over else f"side {self.side}, {self.phase}"
        return f"<Conquest {self.level.id!r}, round {self.round}, {status}>"

    def _adapted(self, level: Level) -> Snapshot:
        return take_snapshot(adapt_state(self.state, level))

    @property
    def _referee(self) -> Referee:
        return Referee(self.state, self._arena)

    def _carry_out(self, order: Order) -> list[Event]:
        events = self._referee.apply(order)
        self._update_watched()
        return events

    def _moment(self) -> object:
        return self.round, self.side, self.phase, self.over

    def _twin(self) -> "Conquest":
        twin = Conquest.__new__(Conquest)
        twin.state, twin.oracle, twin._arena, twin._watched = (
            self.state.copy(),
            self.oracle,
            Arena(self.level),
            None,
        )
        return twin

    def _reseed(self, seed: int) -> None:
        state = self.state
        state.seed = engine_seed(seed)
        if state.fight:
            battle = self._arena.resume(state.fight)
            battle.engine.state.seed(state.fight_seed())
            state.fight = replace(state.fight, snapshot=battle.snapshot())

    def _recipe(self) -> tuple[type["Conquest"], tuple[object, ...]]:
        return Conquest, (self.level, self.seed)

    def _update_watched(self) -> None:
        fight = self.state.fight
        if fight and self._watched and self._watched.lineup == fight.lineup:
            self._watched.show(fight)
