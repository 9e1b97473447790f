import pytest

from game.model.round import Result, Round
from solver.catalogue import BOARDS
from solver.problem import Problem
from solver.reading import parse_position
from solver.starts import recommended_start

TRIANGLE = BOARDS["triangle"]


@pytest.mark.parametrize(
    ("position", "result"),
    [
        ("./../.../..../..x..", Result.PERFECT),
        ("x/../.../..../.....", Result.SOLVED),
        ("x/../.../..../..x..", Result.SO_CLOSE),
        ("x/../.../..../x...x", Result.NEARLY_THERE),
        ("x/../.../..../x.x.x", Result.NEARLY_THERE),
        ("./../.../..../xxxxx", Result.TRY_AGAIN),
        ("./../.../..../xx...", Result.PLAYING),
    ],
)
def test_results(position, result):
    assert Round(Problem(TRIANGLE, parse_position(TRIANGLE, position), 1 << 12)).result is result


def test_replaying_an_undone_jump_keeps_the_redo_line_and_another_jump_drops_it():
    round_ = Round(recommended_start(TRIANGLE).problem)
    first, other = TRIANGLE.legal_jumps(round_.position)[:2]
    round_.play(first)
    round_.play(TRIANGLE.legal_jumps(round_.position)[0])
    round_.seek(-5)
    round_.play(first)
    assert len(round_.jumps) == 2
    round_.seek(0)
    round_.play(other)
    assert round_.jumps == [other]


def test_an_illegal_jump_is_refused():
    with pytest.raises(ValueError, match="not legal"):
        Round(recommended_start(TRIANGLE).problem).play(TRIANGLE.jumps[0])
