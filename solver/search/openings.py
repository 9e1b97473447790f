"""A start that can be won, on a board that has no table of them."""

from contextlib import suppress

from solver.board import Board, position_after
from solver.classes import finishing_holes
from solver.problem import Problem
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.sweep import find_line
from solver.starts import kinds_of_start

_EFFORTS = (30_000, 300_000, 3_000_000)
"""Positions for each search. Limits on work, not time, give the same start on every machine."""


def won_opening(board: Board, seconds: float) -> Problem | None:
    """The most central of those won with the least effort, with a ring where its game ended."""
    clock = Budget(seconds)
    unsettled = [
        (board.full_but(hole), goals)
        for own_hole in (True, False)
        for hole in kinds_of_start(board)
        if board.size > 2
        and (ends := finishing_holes(board, board.full_but(hole)))
        and (goals := [1 << end for end in ends if end == hole or not own_hole])
    ]
    for effort in _EFFORTS:
        for position, goals in list(unsettled):
            with suppress(OutOfBudgetError):
                clock.spend(0)
                line = find_line(board, position, goals, Budget(seconds, most_positions=effort))
                if line:
                    return Problem(board, position, position_after(position, line))
                unsettled.remove((position, goals))
    return None
