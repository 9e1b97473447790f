import random

import numpy as np
import pytest

from game.render.shape import shape_of
from solver.catalogue import BEST_KNOWN, BOARDS
from solver.drawings import board_of, drawn


def distances(shape, places):
    places = np.array(places, np.complex64)
    return shape.distance(places.real, places.imag)


def random_board(seed):
    rng = random.Random(seed)
    width, share = rng.randint(1, 8), rng.choice([0.2, 0.6, 1])
    rows = [
        "".join("o-"[rng.random() > share] for _ in range(width)) for _ in range(rng.randint(0, 6))
    ]
    return drawn([*rows, "o"], rng.choice(["square", "triangular"]))


SOME = [*BEST_KNOWN.values(), board_of("square:ooo"), *map(random_board, range(40))]


@pytest.mark.parametrize("board", SOME, ids=lambda board: board.name)
def test_pegs_run_smoothly_round_the_groove_that_is_carved(board):
    shape = shape_of(board)
    places = [shape.in_groove(along) for along in np.arange(-1, shape.groove_length + 1, 0.05)]
    assert distances(shape, places) == pytest.approx(shape.groove, abs=1e-4)
    assert np.abs(np.diff(places)) == pytest.approx(0.05, abs=1e-4)
    assert max(place.imag for place in places) <= shape.in_groove(0).imag + 1e-4
    assert distances(shape, shape.holes).max() < shape.groove - 0.9


def test_all_four_arms_of_the_lopsided_cross_come_equally_near_the_groove():
    board = BOARDS["asymmetric39"]
    shape = shape_of(board)
    tips = [shape.holes[board.hole_names.index(name)] for name in ("c1", "a6", "h6", "c8")]
    assert distances(shape, tips) == pytest.approx(distances(shape, shape.holes).max())
