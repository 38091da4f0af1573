"""What every test shares: a user folder of its own, repeatable properties, and the suite's options."""

import gc
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from tests.content.mod_folder import ModFolder
from tests.support.shared import SHARED, needs_shared

SLOW_MARKS = "install", "platforms"

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    for mark in SLOW_MARKS:
        parser.addoption(f"--{mark}", action="store_true", help=f"also run the slow tests marked {mark}")
    parser.addoption(
        "--require-window", action="store_true", help="fail if a test marked window skips, or if none runs"
    )


def pytest_configure(config):
    # Modules and wider fixtures read content before any test has its `home`; the user's mods stay out.
    patch, folder = pytest.MonkeyPatch(), tempfile.TemporaryDirectory()
    patch.setenv("TILEFRONT_HOME", folder.name)
    patch.setenv("LANGUAGE", "en")
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
    # Under xdist only the controlling process hears of every test.
    if config.getoption("--require-window") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(WindowRequirement())


def pytest_collection_modifyitems(config, items):
    for mark in SLOW_MARKS:
        if not config.getoption(f"--{mark}"):
            config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(mark)])
            items[:] = [item for item in items if not item.get_closest_marker(mark)]


def pytest_collection_finish():
    """Or the garbage collector would go through every module and test again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    # A report's keywords would also match a folder or a parameter called "window".
    report.needs_window = item.get_closest_marker("window") is not None and not _lacks_data(item)
    return report


def _lacks_data(item):
    return needs_shared.mark in item.iter_markers() and not SHARED.is_dir()


class WindowRequirement:
    def __init__(self):
        self.ran = 0
        self.problems = []

    def pytest_runtest_logreport(self, report):
        if getattr(report, "needs_window", False):
            if report.skipped:
                self.problems.append(f"{report.nodeid} was skipped")
            elif report.when == "call":
                self.ran += 1

    def pytest_sessionfinish(self, session):
        if not self.ran:
            self.problems.append("no test marked window ran")
        if self.problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        for problem in self.problems:
            terminalreporter.write_line(f"--require-window: {problem}", red=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEFRONT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def mod(tmp_path):
    return ModFolder(tmp_path / "Игры мод")
