import pytest

from tests.support.shared import CHECKOUT

TESTS = """
import pytest

def test_plain(): pass

@pytest.mark.window
def test_shown(): pass

@pytest.mark.window
@pytest.mark.skip
def test_skipped(): pass

@pytest.mark.install
def test_slow(): assert False
"""


@pytest.mark.parametrize(
    ("options", "code", "told"),
    [
        (["--require-window", "-k", "not skipped"], 0, "2 passed, 2 deselected"),
        (["--require-window", "-n", "1"], 1, "test_skipped was skipped"),
        (["--require-window", "-k", "plain"], 1, "no test marked window ran"),
        (["--install"], 1, "1 failed, 2 passed, 1 skipped"),
    ],
)
def test_the_options_of_the_suite(pytester, monkeypatch, options, code, told):
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT))
    pytester.makeini("[pytest]\nmarkers =\n  window\n  install")
    pytester.makeconftest((CHECKOUT / "tests/conftest.py").read_text(encoding="utf-8"))
    pytester.makepyfile(TESTS)
    result = pytester.runpytest(*options)
    assert result.ret == code and told in result.stdout.str()
