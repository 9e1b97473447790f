import doctest
from pathlib import Path


def test_the_examples_run():
    readme = Path(__file__).parent.parent / "README.md"
    results = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)
