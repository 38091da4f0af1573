import multiprocessing

import pytest

from game.processes import Child


def test_a_child_that_dies_as_it_starts_is_not_waited_for():
    others = set(multiprocessing.active_children())
    child = Child(print)
    [process] = set(multiprocessing.active_children()) - others
    process.kill()
    process.join()
    with pytest.raises((EOFError, OSError)):
        assert child.has_sent()
        child.pipe.recv()
    child.end()
