"""What the checks of a file that the game wrote itself have in common."""

MAX_COUNT = 2**53  # so that counting on cannot overflow, and any reader of JSON keeps every digit


class Unsound(Exception):
    """Says what is wrong; whoever catches it adds where."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Unsound(fault)
