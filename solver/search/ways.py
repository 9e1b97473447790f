"""The number of ways to win, where it is quick to count.

It runs on the verdict's own kernels, so the resident worker never stops to compile for it.
"""

from collections.abc import Callable

import numpy as np

from solver.board import Board
from solver.kernels.compiler import Words
from solver.problem import Problem
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.sweep import sweep_for
from solver.search.tables import jump_tables
from solver.search.verdict import goals_of

MOST_POSITIONS = 150_000
"""About 50 ms of work. A count of positions gives the same answers on every machine."""
_SWEPT_PER_FOLLOWED = 4
"""How many positions the sweep expands in the time that following one takes."""


def quick_ways_to_win(
    problem: Problem, cancelled: Callable[[], bool] = lambda: False
) -> int | None:
    """How many games end on the target, or with none, on one peg. None if that is not quick."""
    try:
        return _count(problem, Budget(cancelled=cancelled, most_positions=MOST_POSITIONS))
    except OutOfBudgetError:
        return None


def _count(problem: Problem, budget: Budget) -> int:
    board, goals = problem.board, goals_of(problem)
    if not goals or goals[0].bit_count() >= problem.position.bit_count():
        return int(problem.position in goals)

    # 1. Sweep from both ends until they meet. Every win runs through the levels kept.
    sweep = sweep_for(board, problem.position, goals)
    while sweep.gap and sweep.next_size:
        sweep.step(budget)
    if sweep.gap:
        return 0

    # 2. Walk back from the meeting, to drop the positions of the first half that lead nowhere.
    first_half = [np.intersect1d(board.full ^ sweep.forward.frontier, sweep.backward.frontier)]
    for level in reversed(sweep.forward.levels[:-1]):
        last = first_half[-1]
        first_half.append(_follow(board, last, np.ones_like(last), board.full ^ level, budget)[0])

    # 3. Carry the counts from the start to the goals.
    positions, ways = board.full ^ first_half.pop(), np.ones(1, np.int64)
    for complements in first_half[::-1] + sweep.backward.levels[-2::-1]:
        positions, ways = _follow(board, positions, ways, board.full ^ complements, budget)
    return sum(map(int, ways))


def _follow(
    board: Board, positions: Words, ways: Words, allowed: Words, budget: Budget
) -> tuple[Words, Words]:
    """The allowed positions that lie one jump on, and the ways to reach each."""
    budget.spend(_SWEPT_PER_FOLLOWED * len(positions))
    if int(ways.max(initial=0)) * len(board.jumps) >> 63:
        raise OutOfBudgetError
    tables = jump_tables(board)
    # Jump by jump, so that the children come in sorted runs, which are faster to look up.
    jumps, parents = np.nonzero(positions & tables.masks[:, None] == tables.movers[:, None])
    children = positions[parents] ^ tables.masks[jumps]
    allowed = np.sort(allowed)
    places = allowed.searchsorted(children)
    found = allowed.take(places, mode="clip") == children
    totals = np.zeros_like(allowed)
    np.add.at(totals, places[found], ways[parents[found]])
    return allowed[totals > 0], totals[totals > 0]
