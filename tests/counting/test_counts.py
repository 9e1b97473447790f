"""Counts against the published figures, and against playing every game."""

import math
import random
from collections import Counter
from functools import cache

import pytest

from assets.tables.make_wins import map_of
from solver import BOARDS, Board, Problem, count, count_moves, shortest
from solver.board import image_of, position_of
from solver.drawings import drawn
from solver.notation import TooLargeError
from solver.search.counting import forecast, levels
from solver.search.counting.distinct import count_distinct
from solver.search.counting.wins import count_wins, winning_levels
from solver.starts import kinds_of_start
from solver.tally import Wins
from solver.wins_map import wins_by_start
from tests.reference import reference_for

TRIANGLE, SMALL, ENGLISH = BOARDS["triangle"], BOARDS["triangle10"], BOARDS["english"]
PUBLISHED = {
    1: ([29760, 139614, 259578, 123664, 14844, 844, 324, 2], 0.006862),
    2: ([14880, 70481, 133919, 65832, 8740, 522, 168, 1], 0.003431),
    4: ([85258, 290954, 510556, 233060, 27878, 1458, 404], 0.007090),
    5: ([1550, 20686, 62736, 46728, 5688, 374, 82, 0, 0, 2], 0.001726),
}
FINISHES = {
    1: {1: (6816, 10), 7: (3408, 11), 10: (3408, 11), 13: (16128, 10)},
    2: {2: (720, 11), 6: (8064, 10), 11: (3408, 10), 14: (2688, 11)},
    4: {3: (8064, 10), 4: (51452, 9), 9: (1550, 10), 12: (8064, 10), 15: (16128, 9)},
    5: {13: (1550, 11)},
    8: {6: (1550, 11)},
    9: {4: (1550, 11)},
}


def quiet(_share):
    pass


def opening(board, start, finish=None):
    return Problem(board, board.full_but(start - 1), finish and 1 << finish - 1)


@pytest.mark.parametrize("start", PUBLISHED)
def test_how_triangle_games_end(start):
    games, luck = PUBLISHED[start]
    tally = count(opening(TRIANGLE, start))
    assert tally.by_pegs_left == {left: n for left, n in enumerate(games, 1) if n}
    assert (tally.games, round(tally.luck, 6)) == (sum(games), luck)


@pytest.mark.parametrize("start", FINISHES)
def test_where_the_last_peg_lands_and_in_how_few_moves(start):
    assert FINISHES[start] == {
        hole + 1: (games, count_moves(shortest(opening(TRIANGLE, start, hole + 1)).jumps))
        for hole, games in count(opening(TRIANGLE, start)).by_finish.items()
    }


def test_all_fifteen_starts():
    total = sum(
        (Counter(count(opening(TRIANGLE, n)).by_pegs_left) for n in range(1, 16)), Counter()
    )
    assert (total.total(), total[1], total[8], total[9]) == (7_335_390, 438_984, 12, 0)
    assert sum(map_of(TRIANGLE).values()) == 438_984


@pytest.mark.parametrize(
    ("start", "finish", "distinct"), [(1, 1, 4), (1, 13, 22), (2, 2, 2), (4, 4, 26), (5, 13, 2)]
)
def test_distinct_solutions(start, finish, distinct):
    assert count_distinct(opening(TRIANGLE, start, finish), quiet) == distinct


def test_the_ten_hole_triangle():
    tally = count(opening(SMALL, 2))
    assert (tally.games, tally.by_finish) == (93, {2: 14})
    assert count_moves(shortest(opening(SMALL, 2)).jumps) == 5
    assert count(opening(SMALL, 1)).by_pegs_left == {3: 48}
    assert count(opening(SMALL, 5)).example_by_pegs_left == {9: ()}
    assert sorted(map_of(SMALL).values()) == [0] * 4 + [14] * 6


def test_the_english_central_game():
    shares = []
    wins = count_wins(opening(ENGLISH, 17, 17), shares.append)
    assert wins == Wins(40_861_647_040_079_968, 1_679_072)
    assert shares == sorted(shares)
    assert shares[0] >= 0 and shares[-1] == 1


@pytest.mark.parametrize("board", [SMALL, TRIANGLE])
def test_the_small_maps_match_a_recount(board):
    assert list(wins_by_start(board).values()) == list(map_of(board).values())


def test_the_english_map_has_the_published_centre_and_the_boards_symmetry():
    wins = wins_by_start(ENGLISH)
    assert wins[16] == 81_723_294_080_159_936
    assert all(wins[turn[hole]] == wins[hole] for turn in ENGLISH.symmetries for hole in wins)
    assert len(set(wins.values())) == 7


@pytest.mark.parametrize("rows", [("ooooo",) * 3, ("ooo",) * 3, ("ooooo", "ooooo", "ooo")])
@pytest.mark.parametrize("lattice", ["square", "diagonal"])
def test_counting_by_halves_agrees_with_counting_every_level(rows, lattice):
    board = drawn(rows, lattice)
    for hole in kinds_of_start(board):
        problem = Problem(board, board.full_but(hole), 1 << hole)
        solutions, winning = winning_levels(problem, quiet)
        assert count_wins(problem, quiet) == Wins(solutions, sum(map(len, winning)))


def random_problem(seed):
    """Often symmetric; the target is any hole, a position on the way, or the complement."""
    chance = random.Random(seed)
    board = chance.choice(
        [TRIANGLE, SMALL, ENGLISH, BOARDS["european"], Board("b", ("ooooo",) * 3)]
    )
    position = 1 << chance.randrange(board.size)
    for _ in range(chance.randrange(11)):
        if undoings := board.legal_jumps(board.full ^ position):
            position ^= chance.choice(undoings).mask
    mirrored = position | image_of(position, chance.choice(board.symmetries))
    position = mirrored if mirrored.bit_count() < 13 else position
    target = position
    for _ in range(chance.randrange(14)):
        if jumps := board.legal_jumps(target):
            target ^= chance.choice(jumps).mask
    if board.size == 15 and seed % 2:
        target = position_of(chance.sample(range(15), chance.choice([1, 2])))
        return Problem(board, board.full ^ target, target)
    return Problem(board, position, chance.choice([None, target]))


@pytest.mark.parametrize("seed", range(60))
def test_counts_agree_with_playing_every_game(seed, monkeypatch):
    # Small enough that these games are split into buckets, as the English ones are.
    monkeypatch.setattr(levels, "_BUCKET_SIZE", 20)
    assert_counts(random_problem(seed))


def assert_counts(problem):
    board, start, target = problem.board, problem.position, problem.target
    reference = reference_for(board)

    @cache
    def children(position):
        return [child for *_, child in reference.children(position)]

    @cache
    def endings(position):
        return sum(map(endings, children(position)), Counter()) or Counter([position])

    @cache
    def luck(position):
        lucks = list(map(luck, children(position)))
        return sum(lucks) / len(lucks) if lucks else float(position.bit_count() == 1)

    @cache
    def solutions(position):
        is_goal = position == target if target else position.bit_count() == 1
        return 1 if is_goal else sum(map(solutions, children(position)))

    def kinds(positions, *fixed):
        symmetries = board.symmetries_of(*fixed)
        return len({min(image_of(p, symmetry) for symmetry in symmetries) for p in positions})

    level, reached = {start}, set()
    while level:
        reached |= level
        level = {child for position in level for child in children(position)}
    by_pegs_left = Counter()
    for ending, games in endings(start).items():
        by_pegs_left[ending.bit_count()] += games

    tally = count(problem)
    assert tally.by_pegs_left == by_pegs_left
    assert {1 << hole: games for hole, games in tally.by_finish.items()} == {
        ending: games for ending, games in endings(start).items() if ending.bit_count() == 1
    }
    assert (tally.solutions, tally.positions) == (solutions(start), kinds(reached, start))
    assert tally.luck == pytest.approx(luck(start))
    winning = kinds(filter(solutions, reached), start, target or 0)
    assert count_wins(problem, quiet) == Wins(solutions(start), winning)
    for left in by_pegs_left:
        ending = reference.play(start, tally.example_by_pegs_left[left])
        assert (ending.bit_count(), children(ending)) == (left, [])
    for hole in tally.by_finish:
        assert reference.play(start, tally.example_by_finish[hole]) == 1 << hole


def test_counts_are_exact_beyond_64_bits():
    # Rows too far apart to meet, each with two runs of four jumps that leave one peg.
    board = Board("rows", ("ooooooooo", "") * 7)
    row = 0b010101011
    tally = count(Problem(board, sum(row << 9 * n for n in range(7))))
    assert tally.by_pegs_left[7] == 2**7 * math.factorial(28) // math.factorial(4) ** 7 > 2**64


def test_a_count_past_the_limit_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_IN_A_LEVEL", 1000)
    with pytest.raises(TooLargeError, match="limit is 1,000 positions"):
        count(opening(ENGLISH, 17))
