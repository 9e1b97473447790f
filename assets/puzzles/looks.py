"""How a position or a jump looks to a player, before any thinking ahead."""

import math
from functools import cache

from solver.board import Board, Jump, Position, holes_in, position_of

_BESIDE = 1.1
_CORNERWISE = 1.8
"""Takes in the second-nearest holes on both lattices, but not the hole a jump away."""


@cache
def _within(board: Board, reach: float) -> tuple[Position, ...]:
    """For each hole, the other holes no further away than this."""
    return tuple(
        position_of(n for n, there in enumerate(board.points) if 0 < math.dist(here, there) < reach)
        for here in board.points
    )


def lone_pegs(board: Board, position: Position) -> Position:
    """The pegs with no peg beside them."""
    beside = _within(board, _BESIDE)
    return position_of(hole for hole in holes_in(position) if not beside[hole] & position)


def neighbouring_pairs(board: Board, position: Position) -> int:
    beside = _within(board, _BESIDE)
    return sum((beside[hole] & position).bit_count() for hole in holes_in(position)) // 2


def is_one_group(board: Board, position: Position) -> bool:
    """Whether all the pegs hang together, side to side or corner to corner."""
    touching = _within(board, _CORNERWISE)
    group, fresh = 0, position & -position
    while fresh:
        group |= fresh
        for hole in holes_in(fresh):
            fresh |= touching[hole] & position
        fresh &= ~group
    return group == position


def looks_natural(board: Board, position: Position, jump: Jump) -> bool:
    """The peg lands beside another, no more pegs stand alone than before, and play goes on."""
    after = position ^ jump.mask
    alone = lone_pegs(board, after)
    return (
        not alone >> jump.end & 1
        and alone.bit_count() <= lone_pegs(board, position).bit_count()
        and bool(board.legal_jumps(after))
    )
