"""Work out the par of every opening and finish: `python -m assets.tables.make_pars`.

The limit is on positions and not on time, so that a slow machine proves as much as a fast one.
It takes several minutes.
"""

import json
from collections.abc import Iterator

from solver.board import Board, Hole, count_moves
from solver.catalogue import BOARDS
from solver.classes import finishing_holes
from solver.pars import TABLE
from solver.problem import Problem
from solver.search.budget import Budget
from solver.search.shortest import shortest

MOST_POSITIONS = {"triangle": 1e6, "english": 1e8, "european": 5e6}


def pairs_of(board: Board) -> Iterator[tuple[Hole, Hole]]:
    """Each start and each finish that its class allows, up to symmetry."""
    for start in range(board.size):
        for finish in finishing_holes(board, board.full_but(start)):
            if (start, finish) == min((turn[start], turn[finish]) for turn in board.symmetries):
                yield start, finish


def entries_of(board: Board) -> Iterator[dict[str, object]]:
    names = board.hole_names
    for start, finish in pairs_of(board):
        problem = Problem(board, board.full_but(start), 1 << finish)
        if best := shortest(problem, Budget(most_positions=MOST_POSITIONS[board.name])):
            entry = {
                "start": names[start],
                "finish": names[finish],
                "moves": count_moves(best.jumps),
                "proven": best.proven,
            }
            print(board.name, *entry.values(), flush=True)
            line = " ".join(f"{names[jump.start]}-{names[jump.end]}" for jump in best.jumps)
            yield entry | {"line": line}


def main() -> None:
    table = {name: list(entries_of(BOARDS[name])) for name in MOST_POSITIONS}
    TABLE.write_text(json.dumps(table, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
