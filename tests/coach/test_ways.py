import random

import pytest

from solver import BOARDS
from solver.search.ways import quick_ways_to_win
from tests.coach.games import ways_by_reference
from tests.search.positions import UNTABLED, cases, opening, small_problem


@pytest.mark.parametrize("board", [BOARDS["english"], BOARDS["european"], *UNTABLED[1:]])
def test_counts_match_the_reference(board):
    rng = random.Random(board.name)
    problems = [small_problem(board, rng, rng.randint(1, 11)) for _ in range(40)]
    assert list(map(quick_ways_to_win, problems)) == list(map(ways_by_reference, problems))


@pytest.mark.parametrize(
    ("start", "target", "ways"), [("1", "any", 29_760), ("4", "4", 51_452), ("5", "5", 0)]
)
def test_the_published_triangle_counts(start, target, ways):
    assert quick_ways_to_win(opening("triangle", start, target)) == ways


def test_a_large_count_is_the_sum_of_those_after_each_jump():
    won = [p for p, verdict in cases("english") if verdict == "perfect"]
    checked = 0
    for problem in [p for p in won if 19 <= p.position.bit_count() <= 23][:6]:
        jumps = problem.board.legal_jumps(problem.position)
        after = [quick_ways_to_win(problem.at(problem.position ^ jump.mask)) for jump in jumps]
        if None not in after and (ways := quick_ways_to_win(problem)) is not None:
            assert ways == sum(after) > 0
            checked += 1
    assert checked >= 2


def test_a_long_or_cancelled_count_gives_no_number():
    assert quick_ways_to_win(opening("english", "d4", "d4")) is None
    assert quick_ways_to_win(opening("triangle", "1"), cancelled=lambda: True) is None
