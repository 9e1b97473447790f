"""How many games win from each start, read from a generated table so that it needs no count."""

from solver.board import Board, Hole
from solver.catalogue import key_of
from solver.places import ASSETS, read_table

TABLE = ASSETS / "tables" / "wins.json"
MAPPED = ("triangle10", "triangle", "english")


def wins_by_start(board: Board) -> dict[Hole, int]:
    """For each hole of a mapped board, the games that leave one peg when it starts empty."""
    wins = read_table(TABLE)[key_of(board)]
    return {hole: wins[name] for hole, name in enumerate(board.hole_names)}
