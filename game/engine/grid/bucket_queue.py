"""The queue of a flood over terrain: Dial's algorithm, and A* when it is given a place to head for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from game.engine.grid.board import DIAGONAL, DIRECTIONS, NOWHERE, STRAIGHT, STRAIGHT_DIRECTIONS, Board
from game.engine.grid.move_type import PLAIN_MOVE_TYPE, MoveType

BUCKETS: Final = 256  # more than the dearest step and what it can add to the estimate
# Masking an index shows the C compiler that it is not negative. Its bounds check then needs no jump round the
# case of counting from the end, which takes a third off a flood.
INDEX: Final = (1 << 32) - 1


class BucketQueue:
    """A ring of doubly linked lists, one for each priority. It works on the flood's `keys` and `reached`.

    A tile's key is `base + 1 + 2 * cost`. NOWHERE ends a list, and its own links are scratch.
    """

    def __init__(self, board: Board, sides: vec[u8], keys: vec[i32], reached: vec[i32]) -> None:
        size = board.size if board.has_terrain else i64(0)
        self.board = board
        self.sides = sides
        self.keys = keys
        self.reached = reached
        self.heads = vec[i32]([NOWHERE] * BUCKETS)
        self.after = vec[i32]([NOWHERE] * size)
        self.before = vec[i32]([NOWHERE] * size)
        self.move_type: MoveType = PLAIN_MOVE_TYPE
        self.is_backward = False
        self.waiting: i64 = 0
        self.level: i64 = 0  # the next priority to be taken
        self.count: i64 = 0
        self.is_aimed = False
        self.aim_x: i64 = 0
        self.aim_y: i64 = 0
        self.slack: i64 = 0

    def begin(self, move_type: MoveType, is_backward: bool) -> None:
        if self.waiting > 0:
            for bucket in range(i64(BUCKETS)):
                self.heads[bucket] = NOWHERE
        self.move_type, self.is_backward, self.is_aimed = move_type, is_backward, False
        self.waiting, self.level, self.count = 0, 0, 0

    def head_for(self, tile: i64, slack: i64) -> None:
        """Before the one source is added: favours the tiles within a walk of `slack` from this one."""
        self.is_aimed, self.slack = True, slack
        self.aim_x, self.aim_y = self.board.x_of(tile), self.board.y_of(tile)

    def add_source(self, tile: i64) -> None:
        if self.is_aimed:
            dx, dy = self.board.x_of(tile) - self.aim_x, self.board.y_of(tile) - self.aim_y
            self.level = estimate(
                dx, dy, self.move_type.least_straight, self.move_type.least_diagonal, self.slack
            )
        head = self.heads[self.level % BUCKETS]
        self.after[tile], self.before[tile] = head, i32(NOWHERE)
        self.before[i64(head)] = i32(tile)
        self.heads[self.level % BUCKETS] = i32(tile)
        self.waiting += 1

    def settle(self, last: i64, base: i64, limit: i64, blockers: u8, ghost: i64) -> None:
        """Takes every tile up to this priority. Written out flat, as a flood spends its time here."""
        board, move_type = self.board, self.move_type
        keys, sides, reached, terrain, costs = (
            self.keys,
            self.sides,
            self.reached,
            board.terrain,
            move_type.costs,
        )
        heads, after, before = self.heads, self.after, self.before
        offsets, across, down = board.offsets, board.across, board.down
        is_backward, is_aimed, cut_corners = self.is_backward, self.is_aimed, board.cut_corners
        straight, diagonal, slack = move_type.least_straight, move_type.least_diagonal, self.slack
        waiting, level, count = self.waiting, self.level, self.count
        first_key, last_key = base + 1, base + 1 + 2 * limit

        while waiting > 0 and level <= last:
            tile = i64(heads[level & (BUCKETS - 1)]) & INDEX
            if tile == NOWHERE:
                level += 1
                continue
            heads[level & (BUCKETS - 1)] = after[tile]
            before[i64(after[tile]) & INDEX] = NOWHERE
            waiting -= 1
            reached[count & INDEX] = i32(tile)
            count += 1
            key = i64(keys[tile])
            if sides[tile] & blockers != 0 and tile != ghost and key != first_key:
                continue
            dx, dy, left, nearest = i64(0), i64(0), i64(0), i32(key + 2 * straight)
            if is_aimed:
                dx, dy = board.x_of(tile) - self.aim_x, board.y_of(tile) - self.aim_y

            for direction in range(i64(DIRECTIONS)):
                near = (tile + offsets[direction & 7]) & INDEX
                if keys[near] <= nearest:
                    continue
                is_diagonal = direction >= STRAIGHT_DIRECTIONS
                # Only a wall's key is negative.
                if (
                    is_diagonal
                    and not cut_corners
                    and keys[tile + across[direction]] | keys[near - across[direction]] < 0
                ):
                    continue
                step = i64(costs[2 * i64(terrain[tile if is_backward else near]) + i64(is_diagonal)])
                if is_backward and key == first_key and sides[tile] != 0:
                    step = min(step, i64(DIAGONAL) if is_diagonal else i64(STRAIGHT))
                offer, old = key + 2 * step, i64(keys[near])
                if offer >= old or offer > last_key:
                    continue
                if is_aimed:
                    left = estimate(
                        dx + across[direction & 7], dy + down[direction & 7], straight, diagonal, slack
                    )
                if old > last_key:
                    waiting += 1
                else:
                    earlier, later = before[near], after[near]
                    before[i64(later) & INDEX] = earlier
                    if earlier == NOWHERE:
                        heads[(((old - first_key) >> 1) + left) & (BUCKETS - 1)] = later
                    else:
                        after[i64(earlier) & INDEX] = later
                bucket = (((offer - first_key) >> 1) + left) & (BUCKETS - 1)
                head = heads[bucket]
                keys[near] = i32(offer)
                after[near] = head
                before[near] = NOWHERE
                before[i64(head) & INDEX] = i32(near)
                heads[bucket] = i32(near)

        self.waiting, self.level, self.count = waiting, level, count


def estimate(dx: i64, dy: i64, straight: i64, diagonal: i64, slack: i64) -> i64:
    """No walk costs less."""
    longer, shorter = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    return max(i64(0), straight * (longer - shorter) + diagonal * shorter - slack)
