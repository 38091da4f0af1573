import sys

import pytest

from tests.install.environment import copy_sources, run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the sdist, and only once: compiling the engine is most of what these tests take."""
    sources = copy_sources(tmp_path_factory.mktemp("sources"))
    run(sys.executable, "-m", "build", cwd=sources)
    [wheel] = sources.glob("dist/*.whl")
    return wheel
