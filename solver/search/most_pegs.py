"""The quickest way to get stuck, which leaves the most pegs."""

import math

import numpy as np
from numpy.typing import NDArray

from solver.board import Board, Jump, Position
from solver.kernels.compiler import Words
from solver.problem import BestLine
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.levels import SLICE, line_through, whole_next_level
from solver.search.tables import jump_tables

_FIRST_WIDTH = 32
_WIDTHS = (1 << 9, 1 << 13, 1 << 16, 1 << 20)


def most_pegs(board: Board, position: Position, budget: Budget) -> BestLine:
    """The shortest game from here, or the best found when the budget runs out."""
    # A narrow beam takes milliseconds, so there is an answer whatever the budget.
    line, proven = _beam(board, position, _FIRST_WIDTH, math.inf, Budget())
    best = line or []
    try:
        for width in _WIDTHS:
            if proven:
                break
            line, proven = _beam(board, position, width, len(best) - 1, budget)
            best = line or best
    except OutOfBudgetError:
        pass
    return BestLine(tuple(best), proven)


def _beam(
    board: Board, position: Position, width: int, most_jumps: float, budget: Budget
) -> tuple[list[Jump] | None, bool]:
    """A game of at most so many jumps, through the positions with the fewest legal jumps.

    Also says whether every shorter game is ruled out; or with no line, every game within the limit.
    """
    levels = [np.array([position], np.int64)]
    earlier_whole = whole = True
    while True:
        choices = _legal_jump_counts(board, levels[-1], budget)
        if not choices.all():
            return line_through(board, levels, int(levels[-1][choices.argmin()])), earlier_whole
        if len(levels) > most_jumps:
            return None, whole
        earlier_whole = whole
        if len(levels[-1]) > width:
            whole = False
            levels[-1] = levels[-1][choices.argsort(kind="stable")[:width]]
        levels.append(whole_next_level(board, levels[-1], budget))


def _legal_jump_counts(board: Board, level: Words, budget: Budget) -> NDArray[np.uint8]:
    counts = np.zeros(len(level), np.uint8)
    for start in range(0, len(level), SLICE):
        some = level[start : start + SLICE]
        values = [some >> shift & 0xFF for shift in range(0, board.size, 8)]
        for word in jump_tables(board).legal.view(np.uint64):
            allowed = [table[value] for table, value in zip(word, values, strict=True)]
            counts[start : start + SLICE] += np.bitwise_count(np.bitwise_and.reduce(allowed))
        budget.spend(0)
    return counts
