from itertools import combinations

import numpy as np
import pytest

from game.render.shape import GROOVE_HALF_WIDTH, PEG_RADIUS, shape_of
from solver import BOARDS

every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def distances(shape, places):
    places = np.array(places, np.complex64)
    return shape.distance(places.real, places.imag)


@every_board
def test_the_groove_holds_every_peg_clear_of_the_others_and_of_the_holes(board):
    shape = shape_of(board)
    pegs = [shape.in_groove((n - board.size / 2) * shape.spacing) for n in range(board.size)]
    assert min(abs(a - b) for a, b in combinations(pegs, 2)) > 2 * PEG_RADIUS - 1e-6
    nearest = min(abs(peg - hole) for peg in pegs for hole in shape.holes)
    assert nearest > GROOVE_HALF_WIDTH + PEG_RADIUS + 0.25


@every_board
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
