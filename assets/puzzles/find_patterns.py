"""List symmetric figures that a game from a full board can end on, as candidates for the ladder.

    python -m assets.puzzles.find_patterns BOARD FEWEST_MARBLES MOST_MARBLES HOW_MANY

Each line holds a figure, the hole that is empty at the start, the figure's marbles and the
positions that the solver looked at to reach it. The most symmetric come first.
"""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from assets.puzzles.find_shapes import read_request, symmetric_shapes
from solver.board import Board, Hole, Position
from solver.notation import format_position
from solver.problem import Problem, Verdict
from solver.search.budget import Budget
from solver.search.verdict import decide

MOST_POSITIONS = 300_000
"""A search this small gives the first hint well within a second."""


class Find(NamedTuple):
    figure: Position
    start: Hole
    positions: int


def with_start(board: Board, figure: Position) -> Find | None:
    """The figure with its start as near the upright axis, and then the centre, as it can be."""
    for start in sorted(
        range(board.size), key=lambda hole: [round(abs(offset), 6) for offset in board.points[hole]]
    ):
        budget = Budget(most_positions=MOST_POSITIONS)
        verdict = decide(Problem(board, board.full_but(start), figure), budget).verdict
        if verdict is Verdict.PERFECT:
            return Find(figure, start, budget.positions)
        if verdict is Verdict.UNKNOWN:
            break
    return None


def patterns(board: Board, sizes: range) -> Iterator[Find]:
    figures = sorted(
        symmetric_shapes(board, sizes, random.Random(0), apart=True),
        key=lambda figure: -len(board.symmetries_of(figure)),
    )
    return filter(None, (with_start(board, figure) for figure in figures))


def main() -> None:
    board, sizes, count = read_request("List figures to end on, for the ladder.")
    for figure, start, positions in islice(patterns(board, sizes), count):
        print(
            format_position(board, figure), board.hole_names[start], figure.bit_count(), positions
        )


if __name__ == "__main__":
    main()
