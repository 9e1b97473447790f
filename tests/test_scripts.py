"""The benchmarks and other scripts are too slow to run here, but must not fall behind the code."""

import importlib
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCRIPTS = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for folder in ("tests/bench", "tests/systems", "docs/pictures")
    for path in (ROOT / folder).glob("*.py")
    if '__name__ == "__main__"' in path.read_text("utf-8")
)


@pytest.mark.skipif(sys.platform != "linux", reason="some of them are for Linux alone")
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_finds_all_that_it_imports(name):
    assert importlib.import_module(name).__doc__
