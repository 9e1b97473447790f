"""The challenges' searches and tables, against plain searches."""

import random
from functools import cache

import pytest

from assets.tables.make_most_pegs import STARTS, pegs_left
from solver.board import count_moves, image_of, positions_along
from solver.catalogue import BOARDS
from solver.pars import most_pegs_of, moves_added, par_line, par_of, tour_of
from solver.problem import BestLine, Problem
from solver.search import most_pegs as stranding
from solver.search.budget import Budget
from solver.search.fewest_moves import fewest_moves
from solver.search.most_pegs import most_pegs
from solver.starts import starts_of
from tests.reference import reference_for

TRIANGLE, ENGLISH, EUROPEAN = CLASSICS = [BOARDS[n] for n in ("triangle", "english", "european")]
CENTRE = ENGLISH.full_but(16)


def random_game(board, chance):
    """Each position of a random game, with the hole on which the last jump landed."""
    game = [(board.full_but(chance.randrange(board.size)), None)]
    while jumps := board.legal_jumps(game[-1][0]):
        jump = chance.choice(jumps)
        game.append((game[-1][0] ^ jump.mask, jump.end))
    return game


def late_positions(board, seed, jumps_left):
    """A position, its mover and the end of its game, from each of many games."""
    chance = random.Random(seed)
    for game in (random_game(board, chance) for _ in range(40)):
        yield *chance.choice(game[-jumps_left - 1 :]), game[-1][0]


@cache
def shortest_game(board, position):
    level, jumps = {position}, 0
    while all(children := [reference_for(board).children(each) for each in level]):
        level, jumps = {child for some in children for *_, child in some}, jumps + 1
    return jumps


def stuck_with(board, position, line):
    end = reference_for(board).play(position, line.jumps)
    assert not reference_for(board).children(end)
    return end.bit_count()


@pytest.mark.parametrize(
    ("board", "start", "pegs"),
    [(TRIANGLE, "5", 10), (TRIANGLE, "1", 8), (TRIANGLE, "2", 8), (ENGLISH, "d4", 26)],
)
def test_the_known_records_for_getting_stuck(board, start, pegs):
    hole = board.hole_names.index(start)
    line = most_pegs(board, board.full_but(hole), Budget())
    assert line.proven
    assert stuck_with(board, board.full_but(hole), line) == most_pegs_of(board, hole) == pegs


def test_the_table_of_most_pegs_is_what_both_searches_find():
    for name, starts in STARTS.items():
        board = BOARDS[name]
        for start in starts:
            hole = board.hole_names.index(start)
            plain = board.size - 1 - shortest_game(board, board.full_but(hole))
            assert most_pegs_of(board, hole) == pegs_left(board, start) == plain
    with pytest.raises(ValueError, match="c1 on the english board"):
        most_pegs_of(ENGLISH, 0)


@pytest.mark.parametrize("board", CLASSICS, ids=lambda board: board.name)
def test_most_pegs_agrees_with_a_plain_search(board):
    for position, *_ in late_positions(board, 1, 6 if board is EUROPEAN else 9):
        line = most_pegs(board, position, Budget())
        assert line.proven
        most = position.bit_count() - shortest_game(board, position)
        assert stuck_with(board, position, line) == most


def test_a_narrow_beam_never_claims_a_proof_that_it_lacks(monkeypatch):
    monkeypatch.setattr(stranding, "_FIRST_WIDTH", 1)
    monkeypatch.setattr(stranding, "_WIDTHS", (2, 4))
    outcomes = set()
    for position, *_ in late_positions(ENGLISH, 1, 9):
        line = most_pegs(ENGLISH, position, Budget())
        outcomes.add((line.proven, len(line.jumps) == shortest_game(ENGLISH, position)))
    assert outcomes == {(True, True), (False, True), (False, False)}


def test_with_no_time_most_pegs_still_gives_a_whole_game():
    position = EUROPEAN.full_but(18)
    line = most_pegs(EUROPEAN, position, Budget(most_positions=0))
    assert not line.proven
    assert stuck_with(EUROPEAN, position, line) > 1


@pytest.mark.parametrize("board", CLASSICS, ids=lambda board: board.name)
def test_fewest_moves_agrees_with_a_plain_search(board):
    reference = reference_for(board)
    for position, mover, end in late_positions(board, 2, 8 if board is TRIANGLE else 5):
        for target in (end, end & -end, None):
            line = fewest_moves(Problem(board, position, target), mover, Budget())
            fewest = reference.fewest_moves(position, target, None if mover is None else 1 << mover)
            assert line.proven
            assert moves_added(line.jumps, mover) == (fewest or 0)
            if fewest is not None:
                last = reference.play(position, line.jumps)
                assert last == target or (target is None and last.bit_count() == 1)


def test_the_mover_counts_in_a_symmetric_position():
    reference, chance = reference_for(TRIANGLE), random.Random(3)
    symmetric = [p for p in range(1, TRIANGLE.full, 7) if len(TRIANGLE.symmetries_of(p)) > 1]
    for position in chance.sample(symmetric, 60):
        for mover in {jump.start for jump in TRIANGLE.legal_jumps(position)}:
            line = fewest_moves(Problem(TRIANGLE, position), mover, Budget())
            fewest = reference.fewest_moves(position, None, 1 << mover)
            assert moves_added(line.jumps, mover) == (fewest or 0)


def test_finding_nothing_in_time_is_not_a_proof():
    problem = Problem(ENGLISH, CENTRE, 1 << 16)
    assert fewest_moves(problem, None, Budget(most_positions=0)) == BestLine((), proven=False)


@pytest.mark.parametrize(("board", "pairs"), [(TRIANGLE, 12), (ENGLISH, 21), (EUROPEAN, 10)])
def test_a_tour_holds_each_solvable_pair_once(board, pairs):
    tour = tour_of(board)
    images = {
        (image_of(problem.position, turn), image_of(problem.target, turn))
        for problem in tour
        for turn in board.symmetries
    }
    assert len(tour) == pairs
    assert images == {
        (board.full_but(start.hole), 1 << finish)
        for start in starts_of(board)
        for finish in start.finishes
    }


@pytest.mark.parametrize("board", CLASSICS, ids=lambda board: board.name)
def test_every_image_of_a_par_line_holds_along_its_length(board):
    for pair in tour_of(board):
        for turn in board.symmetries:
            problem = Problem(board, image_of(pair.position, turn), image_of(pair.target, turn))
            line = par_line(problem, None).jumps
            assert reference_for(board).play(problem.position, line) == problem.target
            assert count_moves(line) == par_of(pair).moves
            for n, position in enumerate(positions_along(problem.position, line)[1:]):
                assert par_line(problem.at(position), line[n].end).jumps == line[n + 1 :]
                assert par_of(problem.at(position)) is None
