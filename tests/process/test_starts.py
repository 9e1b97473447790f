import pytest

from solver.catalogue import BOARDS
from solver.starts import recommended_start, start_of, starts_of


def named_start(board_name, hole_name):
    board = BOARDS[board_name]
    return start_of(board, board.hole_names.index(hole_name))


@pytest.mark.parametrize(
    ("board", "hole", "ring"),
    [("triangle", "13", "13"), ("english", "d4", "d4"), ("european", "d3", "d5")],
)
def test_the_recommended_starts(board, hole, ring):
    start = recommended_start(BOARDS[board])
    names = start.board.hole_names
    assert start == named_start(board, hole)
    assert start.problem.position == start.board.full_but(names.index(hole))
    assert start.problem.target == 1 << names.index(ring)


@pytest.mark.parametrize(
    ("hole", "finishes", "ring"),
    [
        (1, [1, 7, 10, 13], 1),
        (2, [2, 6, 11, 14], 2),
        (4, [3, 4, 9, 12, 15], 4),
        (5, [13], 13),
        (8, [6], 6),
        (9, [4], 4),
    ],
)
def test_the_triangle_ends_where_it_is_known_to(hole, finishes, ring):
    start = named_start("triangle", str(hole))
    assert [finish + 1 for finish in start.finishes] == finishes
    assert start.ring + 1 == ring


def test_every_english_start_can_end_in_its_own_hole():
    assert all(start.ring == start.hole for start in starts_of(BOARDS["english"]))


def test_sixteen_european_starts_reach_one_peg_and_the_rest_two():
    starts = starts_of(BOARDS["european"])
    assert sorted(start.fewest_pegs for start in starts) == [1] * 16 + [2] * 21
    assert all(start.hole not in start.finishes for start in starts)
    centre = named_start("european", "d4")
    assert (centre.ring, centre.problem.target, centre.fewest_pegs) == (None, None, 2)
