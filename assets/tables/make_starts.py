"""Work out where each opening can end: `python -m assets.tables.make_starts [BOARD ...]`.

Every claim that something can be reached comes with a game that reaches it. The limit is on
positions and not on time, so that a slow machine proves as much as a fast one.
"""

import json
import sys
from collections.abc import Iterable

from assets.tables.writing import write_table
from solver.board import Board, Hole, Jump
from solver.catalogue import BEST_KNOWN, BOARDS, GROUP_OF
from solver.classes import finishing_holes
from solver.notation import format_jumps
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.fewest_pegs import fewest_pegs
from solver.search.sweep import find_line
from solver.starts import TABLE

MOST_POSITIONS = 200_000_000
MOST_IN_THE_GALLERY = 20_000_000
"""Its boards are many, and nothing is published about most of them to compare with."""


def written(board: Board, jumps: Iterable[Jump]) -> str:
    return " ".join(format_jumps(board, jumps))


def _one_of_each_kind(board: Board, holes: Iterable[Hole], position: int) -> list[Hole]:
    """The first of each set of holes that are alike as seen from this position."""
    symmetries = board.symmetries_of(position)
    return [hole for hole in holes if hole == min(symmetry[hole] for symmetry in symmetries)]


def row_for(board: Board, hole: Hole, most_positions: int) -> dict[str, object]:
    """What can be proved of one start. Empty entries are left out."""
    position = board.full_but(hole)
    finishes, unsettled = {}, []
    for end in _one_of_each_kind(board, finishing_holes(board, position), position):
        try:
            line = find_line(board, position, [1 << end], Budget(most_positions=most_positions))
        except OutOfBudgetError:
            unsettled.append(board.hole_names[end])
        else:
            if line is not None:
                finishes[board.hole_names[end]] = written(board, line)

    fewest, best_game = 1 if finishes else None, ""
    if not finishes and not unsettled:
        best = fewest_pegs(board, position, Budget(most_positions=most_positions))
        if best.proven:
            fewest, best_game = position.bit_count() - len(best.jumps), written(board, best.jumps)
    evidence = {"finishes": finishes, "unsettled": unsettled, "best_game": best_game}
    return {"fewest_pegs": fewest} | {key: value for key, value in evidence.items() if value}


def rows_for(board: Board) -> dict[str, dict[str, object]]:
    holes = _one_of_each_kind(board, range(board.size), board.full)
    limit = MOST_POSITIONS if board.name in BEST_KNOWN else MOST_IN_THE_GALLERY
    return {board.hole_names[hole]: row_for(board, hole, limit) for hole in holes}


def main(names: list[str]) -> None:
    table = json.loads(TABLE.read_text(encoding="utf-8"))
    table |= {name: rows_for(BOARDS[name]) for name in names}
    in_order = {name: table[name] for name in GROUP_OF}
    write_table(TABLE, in_order)


if __name__ == "__main__":
    main(sys.argv[1:] or list(BOARDS))
