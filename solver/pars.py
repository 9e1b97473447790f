"""Pars: the fewest moves from an opening to a finishing hole, read from a generated table."""

import json
from functools import cache
from typing import NamedTuple

from solver.board import Board, Position, image_of
from solver.places import ASSETS
from solver.problem import Problem

TABLE = ASSETS / "tables" / "pars.json"


class Par(NamedTuple):
    moves: int
    proven: bool
    """False if this is only the best that was found."""


def par_of(problem: Problem) -> Par | None:
    """The par of an opening with a target hole that can be reached; None for other problems."""
    return _pars(problem.board).get((problem.position, problem.target))


@cache
def _pars(board: Board) -> dict[tuple[Position, Position | None], Par]:
    pars: dict[tuple[Position, Position | None], Par] = {}
    for entry in json.loads(TABLE.read_text(encoding="utf-8")).get(board.name, []):
        start, finish = (board.hole_names.index(entry[end]) for end in ("start", "finish"))
        for symmetry in board.symmetries:
            ends = board.full_but(symmetry[start]), image_of(1 << finish, symmetry)
            pars[ends] = Par(entry["moves"], entry["proven"])
    return pars
