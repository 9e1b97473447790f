import pytest

from solver import BOARDS, Problem, Verdict, count_moves, shortest, solve
from solver.starts import recommended_start, start_of, starts_of
from tests.reference import reference_for
from tests.search.positions import assert_solution, opening


def named_start(name, hole):
    return start_of(BOARDS[name], BOARDS[name].hole_names.index(hole))


@pytest.mark.parametrize(
    ("name", "row_lengths", "symmetries", "start", "ring"),
    [
        ("triangle10", [1, 2, 3, 4], 6, "2", "3"),
        ("triangle21", [1, 2, 3, 4, 5, 6], 6, "1", "1"),
        ("square36", [6] * 6, 8, "c3", "c3"),
        ("asymmetric39", [3, 3, 3, 8, 8, 8, 3, 3], 2, "d5", "d5"),
        ("diamond41", [1, 3, 5, 7, 9, 7, 5, 3, 1], 8, "d2", "c5"),
        ("wiegleb45", [3, 3, 3, 9, 9, 9, 3, 3, 3], 8, "e5", "e5"),
    ],
)
def test_each_board_has_its_shape_and_a_ring_that_can_be_reached(
    name, row_lengths, symmetries, start, ring
):
    board = BOARDS[name]
    assert [row.count("o") for row in board.rows] == row_lengths
    assert len(board.symmetries) == symmetries
    problem = recommended_start(board).problem
    assert problem == opening(name, start, ring)
    assert_solution(problem, solve(problem), "perfect")


@pytest.mark.parametrize("name", ["triangle21", "square36", "asymmetric39", "wiegleb45"])
def test_every_start_is_solvable(name):
    assert all(start.finishes for start in starts_of(BOARDS[name]))


def test_six_starts_of_the_ten_hole_triangle_are_solvable():
    fewest = [start.fewest_pegs for start in starts_of(BOARDS["triangle10"])]
    assert fewest == [3, 1, 1, 1, 9, 1, 3, 1, 1, 3]


def test_the_diamonds_centre_is_unsolvable():
    centre = named_start("diamond41", "e5")
    assert (centre.finishes, centre.undecided, centre.fewest_pegs) == ((), False, 2)
    assert solve(Problem(centre.board, centre.problem.position)).verdict is Verdict.LOST


@pytest.mark.parametrize(
    ("name", "start", "finish", "moves"),
    [
        ("triangle10", "2", "3", 5),
        ("triangle21", "1", "1", 10),
        ("triangle21", "2", "2", 9),
        ("triangle21", "5", "5", 11),
    ],
)
def test_the_published_fewest_moves_are_proved(name, start, finish, moves):
    problem = opening(name, start, finish)
    line = shortest(problem)
    assert (count_moves(line.jumps), line.proven) == (moves, True)
    assert reference_for(problem.board).play(problem.position, line.jumps) == problem.target


def test_only_the_diamonds_d2_and_e3_and_their_images_are_solvable():
    starts = starts_of(BOARDS["diamond41"])
    assert sorted(start.fewest_pegs for start in starts) == [1] * 12 + [2] * 29
    assert named_start("diamond41", "d2").finishes and named_start("diamond41", "e3").finishes
