"""Count the wins from every start, for Explore's maps: `python -m assets.tables.make_wins`.

The English board takes a few minutes and about 1 GB.
"""

from assets.tables.writing import write_table
from solver.board import Board, Hole
from solver.catalogue import BOARDS
from solver.problem import Problem
from solver.search.counting.wins import count_solutions
from solver.starts import kinds_of_start
from solver.wins_map import MAPPED, TABLE


def map_of(board: Board) -> dict[str, int]:
    """For each hole, the games that leave one peg when it starts empty."""
    wins: dict[Hole, int] = {}
    for hole in kinds_of_start(board):
        count = count_solutions(Problem(board, board.full_but(hole)), lambda _: None)
        wins |= {turn[hole]: count for turn in board.symmetries}
    return {name: wins[hole] for hole, name in enumerate(board.hole_names)}


def main() -> None:
    table = {name: map_of(BOARDS[name]) for name in MAPPED}
    write_table(TABLE, table)


if __name__ == "__main__":
    main()
