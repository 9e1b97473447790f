"""The way to the position most like a pattern, for games that can no longer make it."""

import numpy as np

from solver.board import Board, Position
from solver.problem import BestLine
from solver.search.budget import Budget
from solver.search.levels import line_through, whole_next_level

_WIDTH = 4096


def nearest_miss(board: Board, position: Position, pattern: Position) -> BestLine:
    """The line after which the fewest holes differ from the pattern. Proven if none was dropped."""
    levels = [np.array([position], np.int64)]
    proven = True
    best = (position ^ pattern).bit_count(), 1, position
    while len(level := whole_next_level(board, levels[-1], Budget())):
        wrong = np.bitwise_count(level ^ pattern)
        nearest = np.argsort(wrong, kind="stable")[:_WIDTH]
        proven &= len(level) <= _WIDTH
        levels.append(np.sort(level[nearest]))
        best = min(best, (int(wrong[nearest[0]]), len(levels), int(level[nearest[0]])))
    _, depth, ending = best
    return BestLine(tuple(line_through(board, levels[:depth], ending)), proven)
