"""Work out how many pegs can be left stuck: `python -m assets.tables.make_most_pegs`."""

from assets.tables.writing import write_table
from solver.board import Board
from solver.catalogue import BOARDS
from solver.pars import MOST_PEGS_TABLE
from solver.search.budget import Budget
from solver.search.most_pegs import most_pegs

STARTS = {"triangle": BOARDS["triangle"].hole_names, "english": ("d4",)}


def pegs_left(board: Board, start: str) -> int:
    opening = board.full_but(board.hole_names.index(start))
    best = most_pegs(board, opening, Budget())
    if not best.proven:
        raise SystemExit(f"The most pegs from {start} on the {board.name} board was not proved.")
    return opening.bit_count() - len(best.jumps)


def main() -> None:
    table = {
        name: {start: pegs_left(BOARDS[name], start) for start in starts}
        for name, starts in STARTS.items()
    }
    write_table(MOST_PEGS_TABLE, table)


if __name__ == "__main__":
    main()
