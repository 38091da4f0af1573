import re

import pytest

from tests.support.shared import CHECKOUT

MANUAL = (CHECKOUT / "docs/command-line.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [(), ("play",), ("simulate",), ("render",), ("check",), ("generate",)])
def test_every_option_is_in_the_manual(tilefront, command):
    options = set(re.findall(r"--[a-z-]+", tilefront(*command, "--help").out))
    assert options and options <= set(re.findall(r"--[a-z-]+", MANUAL))
