"""Work out the pars: `python -m assets.tables.make_pars [--unproven] [BOARD...]`. It needs SciPy.

The limits are on positions and not on time, so that a slow machine proves as much as a fast one.
A stored line stays unless it is beaten. All the boards together take about ten minutes.
"""

import argparse
import json
from collections.abc import Iterator
from functools import partial

from assets.tables.make_starts import written
from assets.tables.move_weights import MoveWeights
from assets.tables.writing import write_table
from solver.board import Board, count_moves
from solver.catalogue import BOARDS, CLASSICS
from solver.pars import TABLE, par_line, tour_of
from solver.problem import Problem
from solver.search.budget import Budget
from solver.search.shortest import shortest
from solver.starts import recommended_start

_TO_PROVE = (1 << 9, 1 << 13, 1 << 24)
_TO_FIND = (1 << 9, 1 << 13, 1 << 15)
WIDTHS = {
    "triangle": _TO_PROVE,
    "english": _TO_PROVE,
    "european": _TO_PROVE,
    "triangle10": _TO_PROVE,
    "triangle21": _TO_PROVE,
    "square36": (*_TO_FIND, 1 << 22),
    "asymmetric39": _TO_FIND,
    "diamond41": _TO_FIND,
    "wiegleb45": _TO_FIND,
}
"""How many positions each pass of the search keeps in a level."""
OWN_HOLE_TOO = {"square36": ("a1",)}
"""Further starts whose par, back to the same hole, is well known."""


def problems_of(board: Board) -> Iterator[Problem]:
    if board.name in CLASSICS:
        yield from tour_of(board)
        return
    yield recommended_start(board).problem
    for hole in map(board.hole_names.index, OWN_HOLE_TOO.get(board.name, ())):
        yield Problem(board, board.full_but(hole), 1 << hole)


def entries_of(board: Board, unproven_only: bool) -> Iterator[dict[str, object]]:
    names, weights = board.hole_names, MoveWeights(board)
    for problem in problems_of(board):
        assert problem.target is not None
        stored = par_line(problem, None)
        if unproven_only and stored and stored.proven:
            continue
        known = list(stored.jumps) if stored else None
        sharper = partial(weights.bounds, problem.target)
        best = shortest(problem, Budget(), None, WIDTHS[board.name], sharper, known)
        assert best is not None, "the table of starts has a win"
        entry = {
            "start": names[best.jumps[0].end],
            "finish": names[best.jumps[-1].end],
            "moves": count_moves(best.jumps),
            "proven": best.proven,
        }
        print(board.name, *entry.values(), flush=True)
        yield entry | {"line": written(board, best.jumps)}


def store(name: str, entry: dict[str, object]) -> None:
    """At once, so that a run which is stopped keeps what it has found."""
    table = json.loads(TABLE.read_text(encoding="utf-8"))
    entries = {(each["start"], each["finish"]): each for each in [*table.get(name, []), entry]}
    table[name] = list(entries.values())
    write_table(TABLE, table)


def main() -> None:
    parser = argparse.ArgumentParser(description="Work out the pars.")
    parser.add_argument("--unproven", action="store_true", help="skip those already proved")
    parser.add_argument("boards", nargs="*", default=list(WIDTHS))
    arguments = parser.parse_args()
    for name in arguments.boards:
        for entry in entries_of(BOARDS[name], arguments.unproven):
            store(name, entry)


if __name__ == "__main__":
    main()
