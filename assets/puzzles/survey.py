"""Every game from a small position, summed level by level: how hard it is and where it ends."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.board import Board, Hole, Jump, Position


@dataclass(frozen=True)
class Survey:
    luck: dict[Hole, float]
    """For each finishing hole, the chance that uniformly random jumps leave one peg there."""
    solutions: dict[Hole, int]
    traps: list[Jump]
    """The first jumps that make one peg impossible."""


def survey(board: Board, position: Position) -> Survey:
    masks = np.array([jump.mask for jump in board.jumps])
    needed = masks ^ [1 << jump.end for jump in board.jumps]
    first_jumps = board.legal_jumps(position)
    level = np.array([position ^ jump.mask for jump in first_jumps], np.int64)
    games: NDArray[np.floating | np.integer] = np.ones(len(level))
    chances: NDArray[np.floating | np.integer] = games / len(level)
    # A bit for each first jump that leads to the position.
    origins = 1 << np.arange(len(level))
    for _ in range(position.bit_count() - 2):
        parents, jumps = np.nonzero(level[:, None] & masks == needed)
        level, children = np.unique(level[parents] ^ masks[jumps], return_inverse=True)
        chances = np.bincount(children, chances[parents] / np.bincount(parents)[parents])
        games = np.bincount(children, games[parents])
        inherited, origins = origins[parents], np.zeros(len(level), np.int64)
        np.bitwise_or.at(origins, children, inherited)
    finishes = [int(last).bit_length() - 1 for last in level]
    winning = int(np.bitwise_or.reduce(origins))
    return Survey(
        dict(zip(finishes, map(float, chances), strict=True)),
        dict(zip(finishes, map(int, games), strict=True)),
        [jump for n, jump in enumerate(first_jumps) if not winning >> n & 1],
    )
