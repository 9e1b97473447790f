"""Finding pagoda functions for the positions that a search cannot yet refute.

If jumps could be made in fractions and in any order, reaching a goal would be a linear program.
Where even that fails, the program's prices are a pagoda function that says why. Nothing rests on
the arithmetic: a function is rounded to whole weights, and then checked exactly like any other.
"""

import numpy as np
from numpy.typing import NDArray

from solver.board import Board
from solver.kernels.compiler import Words
from solver.kernels.simplex import price
from solver.search.pagodas import is_pagoda
from solver.search.tables import jump_tables, pegs_of

_HEAVIEST = np.arange(1, 35)[:, None]
"""The sizes that are tried for the heaviest weight, in rounding."""


def learn(board: Board, positions: Words, goals: Words) -> Words:
    """Functions under each of which one of the positions is lighter than every goal."""
    pegs, goal_pegs = pegs_of(board, positions), pegs_of(board, goals)
    table, basis = _program(board, goal_pegs), np.arange(board.size + 1)
    prices = np.empty(board.size + 1)
    left = np.ones(len(positions), bool)
    learnt = []
    # The bits above the board ask for one whole goal.
    for index, wanted in enumerate((positions | ~board.full).tolist()):
        if left[index] and price(table, basis, wanted, prices):
            shape = prices[:-1] / (np.abs(prices[:-1]).max() or 1)
            rounded = np.rint(_HEAVIEST * shape).astype(np.int64)
            floors = (goal_pegs @ rounded.T).min(axis=0)
            fits = is_pagoda(board, rounded) & (rounded @ pegs[index] < floors)
            if fits[lightest := fits.argmax()]:
                learnt.append(rounded[lightest])
                left &= pegs @ rounded[lightest] >= floors[lightest]
    return np.array(learnt, np.int64).reshape(-1, board.size)


def _program(board: Board, goal_pegs: Words) -> NDArray[np.float64]:
    """A position as a blend of the goals, plus what jumps take away, less a loan.

    Only the loan costs anything. It is the same share of every jump, which favours functions that
    are tight at many jumps, and those refute many positions besides the one they were made for.
    """
    rows = board.size + 1
    starts, overs, ends = np.eye(rows + 1)[jump_tables(board).holes]
    jumps = starts + overs - ends
    goals = np.pad(goal_pegs, ((0, 0), (0, 2)), constant_values=1)
    columns = np.vstack([jumps, goals, -jumps.sum(axis=0) / 64])
    # Slightly unequal costs break the ties on which the method could cycle.
    columns[:, -1] = 1e-6 * (1 + np.arange(len(columns)) * 0.618034 % 1)
    columns[-1, -1] = 1
    return np.hstack([np.eye(rows + 1, rows), columns.T, np.zeros((rows + 1, 1))]).copy()
