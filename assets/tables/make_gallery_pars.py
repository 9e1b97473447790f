"""Work out the gallery's pars: `python -m assets.tables.make_gallery_pars [BOARD ...]`.

Each is for the board's recommended start and its ring, so run `make_starts` first. The limit is on
positions and not on time, so that a slow machine proves as much as a fast one.
"""

import json
import sys

from assets.tables.make_starts import written
from assets.tables.writing import write_table
from solver.board import Board, count_moves
from solver.catalogue import BOARDS, CLASSICS, GROUP_OF
from solver.pars import GALLERY_TABLE
from solver.search.budget import Budget
from solver.search.shortest import shortest
from solver.starts import recommended_start

MOST_POSITIONS = 6_000_000
GALLERY = [name for name in GROUP_OF if name not in CLASSICS]


def entry_for(board: Board) -> dict[str, object]:
    start = recommended_start(board)
    best = shortest(start.problem, Budget(most_positions=MOST_POSITIONS))
    if best is None or start.ring is None:
        raise ValueError(f"The recommended start of {board.name} is not known to be winnable.")
    return {
        "start": board.hole_names[start.hole],
        "finish": board.hole_names[start.ring],
        "moves": count_moves(best.jumps),
        "proven": best.proven,
        "line": written(board, best.jumps),
    }


def main(names: list[str]) -> None:
    table = json.loads(GALLERY_TABLE.read_text(encoding="utf-8"))
    table |= {name: [entry_for(BOARDS[name])] for name in names}
    in_order = {name: table[name] for name in GALLERY}
    write_table(GALLERY_TABLE, in_order)


if __name__ == "__main__":
    main(sys.argv[1:] or GALLERY)
