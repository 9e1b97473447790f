import numpy as np
import pytest

from game.render.shape import shape_of
from solver import BOARDS


def distances(shape, places):
    places = np.array(places, np.complex64)
    return shape.distance(places.real, places.imag)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_pegs_run_smoothly_round_the_groove_that_is_carved(board):
    shape = shape_of(board)
    places = [shape.in_groove(along) for along in np.arange(-1, shape.groove_length + 1, 0.05)]
    assert distances(shape, places) == pytest.approx(shape.groove, abs=1e-4)
    assert np.abs(np.diff(places)) == pytest.approx(0.05, abs=1e-4)


def test_all_four_arms_of_the_lopsided_cross_come_equally_near_the_groove():
    board = BOARDS["asymmetric39"]
    shape = shape_of(board)
    tips = [shape.holes[board.hole_names.index(name)] for name in ("c1", "a6", "h6", "c8")]
    assert distances(shape, tips) == pytest.approx(distances(shape, shape.holes).max())
