"""Problems for the searches' tests and benchmark, and the check that a solution is what it says."""

import json
from pathlib import Path

from solver import BOARDS, Board, Problem, parse_position, parse_target
from solver.classes import class_of
from solver.drawings import board_of, drawn
from tests.reference import reference_for

CASES = Path(__file__).parent.parent / "cases"

UNTABLED = (
    Board("widest", ("ooooooooo",) * 7),
    Board("ragged", ("ooo", "ooooo", "oo oo", " oooo", " ooo")),
    Board("large triangle", tuple("o" * row for row in range(1, 8)), "triangular"),
)


def opening(name, start, target="any"):
    board = BOARDS[name]
    return Problem(board, board.full ^ parse_target(board, start), parse_target(board, target))


def slow_problem():
    """The island is full, so its pegs are stuck; but no weighing shows that its ends must stay."""
    board = Board("islands", ("o" * 8,) * 7 + ("", "oooo"))
    position = board.full ^ 1 << 27
    targets = (0b0110 << 56 | 1 << hole for hole in range(56))
    wanted = class_of(board, position)
    return Problem(board, position, next(t for t in targets if class_of(board, t) == wanted))


def cases(name):
    """Each problem of a file, with its verdict if that is known."""
    for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        board = board_of(case["board"])
        position, target = parse_position(board, case["position"]), case["target"]
        yield Problem(board, position, parse_target(board, target)), case.get("expected")


def random_board(rng, lattice):
    """Up to five rows of six, with gaps: some are in pieces, a single row, or have no jump."""
    height, width = rng.choice([(1, 3), (2, 2), (1, 12), (2, 7), (3, 5), (4, 4), (4, 5), (5, 6)])
    gaps = rng.choice((0, 0.1, 0.2, 0.4))
    marks = ["o"] + ["o-"[rng.random() < gaps] for _ in range(height * width - 1)]
    return drawn(["".join(marks[n : n + width]) for n in range(0, len(marks), width)], lattice)


def small_problem(board, rng, pegs):
    """A position grown backwards from an ending, and then half the time spoilt by one jump."""
    left = min(board.size, rng.choice((1, 1, 1, 2, 3)))
    ending = sum(1 << hole for hole in rng.sample(range(board.size), left))
    position = ending
    while position.bit_count() < pegs and (jumps := board.legal_jumps(board.full ^ position)):
        position ^= rng.choice(jumps).mask
    if rng.random() < 0.5 and (jumps := board.legal_jumps(position)):
        position ^= rng.choice(jumps).mask
    return Problem(board, position, rng.choice((ending, ending, ending, None)))


def assert_solution(problem, solution, expected):
    assert solution.verdict == expected, problem
    last = reference_for(problem.board).play(problem.position, solution.jumps)
    if expected == "perfect":
        assert last == problem.target
    elif expected == "solved":
        assert last.bit_count() == 1
    else:
        assert not solution.jumps
