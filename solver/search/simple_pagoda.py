"""A pagoda function for one position, with weights small enough for a person to check.

Linear programming finds the lightest weights that refute the position. A solver library would add
a hundred megabytes to the game, and nothing rests on this one: its result is checked exactly.
"""

import numpy as np
from numpy.typing import NDArray

from solver.board import Board, Position
from solver.kernels.compiler import Words
from solver.search.tables import jump_tables, pegs_of

HEAVIEST = 9
_MOST_PIVOTS = 600
_TOLERANCE = 1e-7


def simple_pagoda(board: Board, position: Position, goals: list[Position]) -> list[int] | None:
    """Whole weights whose total no jump raises, and is less for the position than for any goal."""
    starts, overs, ends = np.eye(board.size, dtype=np.int64)[jump_tables(board).holes]
    pegs = pegs_of(board, np.array([position, *goals], np.int64))
    rows = np.vstack([starts + overs - ends, pegs[1:] - pegs[0]])
    least = np.repeat([0, 1], [len(starts), len(goals)])
    # Weights are split into positive and negative parts, to minimise their total size.
    parts = _smallest_solution(np.hstack([rows, -rows]), least)
    if parts is None:
        return None
    shape = parts[: board.size] - parts[board.size :]
    for heaviest in range(1, HEAVIEST + 1):
        weights = np.rint(shape * heaviest / np.abs(shape).max()).astype(np.int64)
        if (rows @ weights >= least).all():
            return [int(weight) for weight in weights]
    return None


def _smallest_solution(rows: Words, least: Words) -> NDArray[np.float64] | None:
    """The x >= 0 of least sum with `rows @ x >= least`, by the dual simplex method."""
    height, width = rows.shape
    # Slightly unequal costs break the ties on which the method could cycle.
    costs = 1 + np.sqrt(np.arange(width)) / 1000
    table = np.block([[-rows, np.eye(height), -least[:, None]], [costs, np.zeros(height + 1)]])
    basis = np.arange(width, width + height)
    for _ in range(_MOST_PIVOTS):
        row = table[:-1, -1].argmin()
        if table[row, -1] > -_TOLERANCE:
            solution = np.zeros(width + height)
            solution[basis] = table[:-1, -1]
            return solution[:width]
        columns = np.flatnonzero(table[row, :-1] < -_TOLERANCE)
        if not len(columns):
            return None
        column = basis[row] = columns[(table[-1, columns] / table[row, columns]).argmax()]
        pivot_row = table[row] / table[row, column]
        table -= np.outer(table[:, column], pivot_row)
        table[row] = pivot_row
    return None
