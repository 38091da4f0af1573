from typing import NamedTuple

import pytest

from game.cli import main


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def tilefront(capsys):
    """Runs a command in this process."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return run
