"""The skirmish rules, written to be read and not to be fast. It shares no code with the engine.

Where the rules leave a tie open, the model gives every answer that they allow.
"""

import heapq
import math
from dataclasses import dataclass
from itertools import pairwise

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def step_cost(tile, neighbour):
    return 5 if tile[0] == neighbour[0] or tile[1] == neighbour[1] else 7


def heading(tile, neighbour):
    return neighbour[0] - tile[0], neighbour[1] - tile[1]


def bends(path):
    return sum(before != after for before, after in pairwise(heading(*step) for step in pairwise(path)))


@dataclass
class Piece:
    kind: object
    side: int
    pos: tuple
    health: int
    mp: int
    attacked: bool = False
    spent: bool = False


class PlainRules:
    def __init__(self, level):
        self.options = level.options
        rows = enumerate(level.terrain)
        self.floor = {(x, y) for y, row in rows for x, char in enumerate(row) if char == "."}
        self.pieces = []
        for placed in level.placements:
            kind = level.unit_types[placed.type]
            self.pieces.append(Piece(kind, placed.side, placed.pos, kind.max_health, kind.movement_speed))
        self.side, self.round, self.committed, self.over, self.winner = 1, 1, None, False, None

    def at(self, pos):
        return next((piece for piece in self.pieces if piece.pos == pos), None)

    def army(self, side):
        return [piece for piece in self.pieces if piece.side == side]

    def others(self, piece):
        return {other.pos for other in self.pieces if other is not piece}

    def neighbours(self, tile):
        x, y = tile
        for dx, dy in STEPS:
            is_corner_free = (x + dx, y) in self.floor and (x, y + dy) in self.floor
            if (x + dx, y + dy) in self.floor and (self.options.cut_corners or is_corner_free):
                yield x + dx, y + dy

    def distances(self, start, blocked=(), limit=math.inf):
        """A blocked tile gets the cost of stepping onto it, and leads nowhere."""
        costs, queue = {}, [(0, start)]
        while queue:
            cost, tile = heapq.heappop(queue)
            if tile in costs or cost > limit:
                continue
            costs[tile] = cost
            if tile == start or tile not in blocked:
                for neighbour in self.neighbours(tile):
                    heapq.heappush(queue, (cost + step_cost(tile, neighbour), neighbour))
        return costs

    def path_cost(self, path, blocked=()):
        """Infinite unless every step is legal and none ends on a blocked tile."""
        steps = list(pairwise(path))
        is_legal = all(there in self.neighbours(here) and there not in blocked for here, there in steps)
        return sum(step_cost(*step) for step in steps) if is_legal else math.inf

    def fewest_bends(self, start, end, blocked):
        """Among all the cheapest paths."""
        costs = self.distances(start, blocked)
        best = {start: dict.fromkeys(STEPS, 0)}
        for tile in sorted(costs.keys() - set(blocked), key=costs.get):
            for there in self.neighbours(tile):
                if costs[there] == costs[tile] + step_cost(tile, there):
                    way = heading(tile, there)
                    count = min(count + (last != way) for last, count in best[tile].items())
                    best.setdefault(there, {})[way] = count
        return min(best[end].values())

    def stands(self, start, mp, blocked):
        return {
            tile: cost for tile, cost in self.distances(start, blocked, mp).items() if tile not in blocked
        }

    def in_range(self, piece, stand, blocked):
        blocked = () if self.options.shoot_over_units else blocked
        return self.distances(stand, blocked, piece.kind.attack_range).keys() - {stand}

    def outlook(self, piece):
        """Its movement points and whether it may attack: now if its side is on turn, else next turn."""
        if piece.side != self.side:
            return piece.kind.movement_speed, True
        return (0, False) if piece.spent else (piece.mp, not piece.attacked)

    def reachable(self, piece):
        return self.stands(piece.pos, self.outlook(piece)[0], self.others(piece))

    def attack_zone(self, piece):
        stands = self.reachable(piece) if self.outlook(piece)[1] else ()
        return {tile for stand in stands for tile in self.in_range(piece, stand, self.others(piece))}

    def targets(self, piece):
        return self.attack_zone(piece) & {enemy.pos for enemy in self.army(3 - piece.side)}

    def threat(self, piece, blocked):
        stands = self.stands(piece.pos, piece.kind.movement_speed, blocked)
        return {tile for stand in stands for tile in self.in_range(piece, stand, blocked)}

    def threatened(self, by, leaving=None):
        blocked = {piece.pos for piece in self.army(3 - by)} - {leaving}
        return {tile for piece in self.army(by) for tile in self.threat(piece, blocked)}

    def attackers(self, piece, tile):
        """The enemies that could attack the piece next turn, were it on the tile."""
        blocked = {friend.pos for friend in self.army(piece.side) if friend is not piece} | {tile}
        return [enemy for enemy in self.army(3 - piece.side) if tile in self.threat(enemy, blocked)]

    def distances_left(self, piece, goal):
        left = self.distances(goal, self.others(piece))
        return left if piece.pos in left else self.distances(goal)

    def outcomes(self, piece, goal):
        """Every (stop, target) that a right click may give; none if it is refused."""
        other, reach = self.at(goal), self.reachable(piece)
        if goal not in self.distances(piece.pos) or (other and other.side == piece.side):
            return set()
        if goal in self.targets(piece):
            stands = [tile for tile in reach if goal in self.in_range(piece, tile, self.others(piece))]
            return {(tile, goal) for tile in stands if reach[tile] == min(map(reach.get, stands))}
        left = self.distances_left(piece, goal)
        ranks = {tile: (left[tile], reach[tile]) for tile in reach}
        return {(tile, None) for tile in ranks if ranks[tile] == min(ranks.values()) and tile != piece.pos}

    def on_turn(self):
        free = [piece for piece in self.army(self.side) if not piece.spent and not self.over]
        return [piece for piece in free if self.committed is None or self.committed is piece]

    def ready(self):
        return [piece for piece in self.on_turn() if len(self.reachable(piece)) > 1 or self.targets(piece)]

    def apply(self, piece, stop, target):
        piece.mp -= self.reachable(piece)[stop]
        piece.pos = stop
        if self.options.turn_order == "alternate":
            self.committed = piece
        if target:
            self.at(target).health -= piece.kind.attack_damage
            self.pieces = [each for each in self.pieces if each.health > 0]
            piece.attacked = True
            if not self.options.move_after_attack:
                piece.mp, piece.spent = 0, True
        if not self.army(3 - piece.side):
            self.over, self.winner, self.committed = True, piece.side, None
        elif not self.ready():
            self.end_turn()

    def end_turn(self, selected=None):
        ending = self.on_turn()
        if self.options.turn_order == "alternate":
            ending = [selected] if selected in ending else ending[:1]
        for piece in ending:
            piece.spent = True
        self.committed = None
        waiting = {piece.side for piece in self.pieces if not piece.spent}
        if waiting:
            self.side = 3 - self.side if 3 - self.side in waiting else self.side
        elif self.round == self.options.max_rounds:
            self.over = True
        else:
            self.side, self.round = 1, self.round + 1
            for piece in self.pieces:
                piece.mp, piece.attacked, piece.spent = piece.kind.movement_speed, False, False
