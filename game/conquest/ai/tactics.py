"""One army's step and attack."""

from game.conquest.ai.defence import Alarm
from game.conquest.ai.doctrine import Aim
from game.conquest.ai.outlook import REACH, Outlook
from game.conquest.ai.position import Force
from game.conquest.ai.troops import Troop, beats, clash
from game.conquest.steps import FAR, Steps
from game.content import Pos

# In gold.
STEP = 50
URGENT_STEP = 1000
STEP_PAST_LEASH = 300
DISLODGING = 60  # an enemy that is capturing a field
SAVING_THE_CASTLE = 5000
VICTORY = 30
_DETOUR = 3  # the most steps that it adds to get round an army that is capturing a field
_IDLE_GOLD = 80  # with this much, two armies that meet merge to make way for a new one


class Tactics:
    def __init__(self, outlook: Outlook, alarm: Alarm | None, aims: dict[int, Aim], force: Force) -> None:
        self._outlook, self._position, self._force = outlook, outlook.position, force
        self._alarm, self._aims, self._aim = alarm, aims, aims[force.id]
        self._leash = alarm.leashes.get(force.id, FAR) if alarm and not self._aim.is_urgent else FAR
        gaps = outlook.theatre.land.flights_from(force.pos)
        self._prey = [each for each in outlook.enemies if gaps[each.pos] <= REACH and not each.fought]
        self._threats = [
            each for each in outlook.threats if gaps[each.pos] <= REACH + 1 and outlook.doctrine.reads_enemy
        ]
        self._friend = next((each for each in outlook.forces if each is not force), None)
        self._steps = self._way_to(self._aim.goal)

    def act(self) -> bool:
        """Returns whether it has fought or merged."""
        force, position = self._force, self._position
        cell, victim = self._choose()
        if victim and victim.pos in position.theatre.exits(force.pos, True):
            position.march(force, victim.pos)
            if force.troop.fighters and not force.moved and not force.rest:
                # The castle is open now, or else it goes on its way.
                fresh = Outlook(position, self._outlook.doctrine, self._outlook.plan)
                Tactics(fresh, None, self._aims, force).act()
            return True
        is_merge = cell != force.pos and position.force_at(cell) is not None
        if cell != force.pos:
            position.march(force, cell)
        if victim:
            position.march(force, victim.pos)
        return is_merge or victim is not None

    def _choose(self) -> tuple[Pos, Force | None]:
        force, outlook = self._force, self._outlook
        cells = [force.pos]
        if not force.moved and not force.rest:
            taken = [each.pos for each in self._position.forces]
            cells += [
                cell for cell in outlook.theatre.exits(force.pos, force.troop.flies) if cell not in taken
            ]
            if self._is_pushed_back(cells) and self._friend:
                self._steps = self._way_to(self._aims[self._friend.id].goal)
        if not self._threats and not self._prey and self._leash == FAR:
            nearest = min(map(self._steps.__getitem__, cells))
            cells = [cell for cell in cells if self._steps[cell] == nearest]
        options: list[tuple[int, Pos, Force | None]] = []
        for cell in cells:
            place = self._place(cell)
            options.append((place - self._danger(force.troop, cell, None) - self._neglect(cell), cell, None))
            for enemy in () if force.fought else self._prey:
                if outlook.theatre.land.flights_from(enemy.pos)[cell] == 1:
                    options.append((place + self._attack(cell, enemy), cell, enemy))
        if self._friend and (bonus := self._merging(self._friend)):
            cell, troop = self._friend.pos, self._friend.troop.joined(force.troop.fighters)
            options.append(
                (
                    bonus + self._place(cell) - self._danger(troop, cell, None) - self._neglect(cell),
                    cell,
                    None,
                )
            )
        # Of equal steps it takes the one that leads straightest to its goal.
        (x, y), flip = self._aim.goal, 1 if force.side == 1 else -1
        _, cell, victim = max(
            options,
            key=lambda each: (
                each[0],
                -abs(each[1][0] - x) - abs(each[1][1] - y),
                flip * each[1][0],
                flip * each[1][1],
            ),
        )
        return cell, victim

    def _way_to(self, goal: Pos) -> Steps:
        force, position, theatre = self._force, self._position, self._outlook.theatre
        if goal not in position.owners and goal not in theatre.castles.values():
            return theatre.steps_to(goal, flies=True)  # it is close by
        direct = theatre.steps_to(goal, force.troop.flies)
        if position.orders is None or force.troop.flies:
            return direct  # a playout has no time for detours
        gaps = theatre.land.flights_from(force.pos)
        near = (each for each in position.forces if 0 < gaps[each.pos] <= _DETOUR and each.pos != goal)
        obstacles = tuple(each.pos for each in near if position.is_capturing(each))
        detour = theatre.land.steps_from(goal, obstacles) if obstacles else direct
        return detour if detour[force.pos] <= direct[force.pos] + _DETOUR else direct

    def _is_pushed_back(self, cells: list[Pos]) -> bool:
        """Whether it has met the other army in a pass, and must give way as the weaker."""
        force, friend, steps = self._force, self._friend, self._steps
        if (
            not friend
            or friend.moved
            or friend.pos not in self._outlook.theatre.exits(force.pos, force.troop.flies)
        ):
            return False
        if (force.troop.worth, force.id) > (friend.troop.worth, friend.id):
            return False
        theirs = self._way_to(self._aims[friend.id].goal)
        is_head_on = steps[friend.pos] < steps[force.pos] and theirs[force.pos] < theirs[friend.pos]
        return is_head_on and all(steps[cell] >= steps[force.pos] for cell in cells)

    def _place(self, cell: Pos) -> int:
        if cell == self._outlook.enemy_castle and self._aim.goal == cell:
            return URGENT_STEP
        return -self._steps[cell] * (URGENT_STEP if self._aim.is_urgent else STEP)

    def _neglect(self, cell: Pos) -> int:
        """The penalty for ending further from the castle than the alarm allows."""
        if self._leash == FAR:
            return 0
        steps = self._outlook.theatre.steps_to(self._outlook.home, self._force.troop.flies)[cell]
        return STEP_PAST_LEASH * max(0, steps - self._leash)

    def _danger(self, troop: Troop, cell: Pos, beaten: Force | None) -> int:
        outlook, worst = self._outlook, 0
        for enemy in self._threats:
            if (
                enemy is not beaten
                and enemy.pos != cell
                and (loss := outlook.loss(troop, enemy.troop)) > worst
            ):
                worst = loss if outlook.reaches(enemy, cell) else worst
        return worst + VICTORY if worst else 0

    def _attack(self, cell: Pos, enemy: Force) -> int:
        outlook, force, alarm = self._outlook, self._force, self._alarm
        ours, theirs = clash(force.troop, enemy.troop)
        score = outlook.gain(force.troop, enemy.troop)
        if enemy.pos == outlook.home:
            return score + SAVING_THE_CASTLE
        if self._aim.is_urgent and self._steps[enemy.pos] < self._steps[cell] <= self._steps[force.pos]:
            score += URGENT_STEP // 2
        if theirs.fighters:
            return score - VICTORY - self._neglect(cell)
        score += VICTORY + DISLODGING * self._position.is_capturing(enemy) - self._danger(ours, cell, enemy)
        if enemy.pos == outlook.enemy_castle and cell == force.pos and not force.moved:
            score += URGENT_STEP
        return score if alarm and alarm.raider is enemy else score - self._neglect(cell)

    def _merging(self, friend: Force) -> int:
        """What it gains by joining the other army; 0 if it should not or cannot."""
        force, outlook, alarm = self._force, self._outlook, self._alarm
        if force.moved or force.rest or len(force.troop.fighters) > friend.troop.room:
            return 0
        if friend.pos not in outlook.theatre.exits(force.pos, force.troop.flies):
            return 0
        both = friend.troop.joined(force.troop.fighters)
        if self._aim.goal == friend.pos:
            return STEP
        if (
            alarm
            and alarm.is_dire
            and self._leash < FAR
            and (self._leash <= 1 or beats(both, alarm.raider.troop))
        ):
            return STEP_PAST_LEASH
        if not outlook.doctrine.reads_enemy:
            return 0
        if outlook.gold >= _IDLE_GOLD and outlook.home not in (force.pos, friend.pos):
            return STEP
        troops = force.troop, friend.troop, both
        losses = ([outlook.loss(troop, enemy.troop) > 0 for troop in troops] for enemy in self._threats)
        return STEP * ([True, True, False] in losses)
