"""Pagoda functions: weights on the holes whose total no jump can raise.

A position that weighs less than a goal can never reach it. The shipped functions are only
suggestions: each is checked here against every jump, so a table cannot make a verdict wrong.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from solver.board import Board, Position, image_of
from solver.kernels.compiler import Bytes, Words
from solver.kernels.machine import LANES
from solver.places import ASSETS
from solver.search.tables import byte_values, jump_tables, pegs_of

FOLDER = ASSETS / "tables" / "pagodas"
WIDEST_SPAN = 255
"""A function's weights must add up to no more than this in size, to fit a byte."""


@dataclass(frozen=True)
class Scales:
    """Up to LANES pagoda functions, each shifted so that the lightest position weighs 0."""

    weights: Bytes
    """[byte of the position, its value, lane]"""
    costs: Bytes
    """[jump, lane]: how much weight the jump loses."""
    spans: Bytes
    """[lane]: the weight of any position plus that of its complement."""


def is_pagoda(board: Board, functions: Words) -> np.ndarray:
    never_rises = (functions @ jump_tables(board).losses.T >= 0).all(axis=1)
    return np.asarray(never_rises & (np.abs(functions).sum(axis=1) <= WIDEST_SPAN))


def scales_of(board: Board, functions: Words) -> Scales:
    sound = functions[is_pagoda(board, functions)][:LANES]
    lanes = np.pad(sound, ((0, LANES - len(sound)), (0, 0)))
    by_hole = np.pad(lanes.T, ((0, -board.size % 8), (0, 0))).astype(np.uint8)
    weights = _aligned((len(byte_values(board)), 256, LANES))
    weights[:, 0] = 0
    weights[0, 0] = -np.minimum(lanes, 0).sum(axis=1)
    for bit in range(8):
        weights[:, 1 << bit : 2 << bit] = weights[:, : 1 << bit] + by_hole[bit::8, None]
    costs = _aligned((len(board.jumps), LANES))
    costs[:] = jump_tables(board).losses @ lanes.T
    return Scales(weights, costs, np.abs(lanes).sum(axis=1).astype(np.uint8))


def _aligned(shape: tuple[int, ...]) -> Bytes:
    """Rows that start on a cache line load twice as fast."""
    size = int(np.prod(shape))
    spare = np.empty(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size].reshape(shape)


@cache
def library(board: Board) -> dict[Position, Words]:
    """The shipped functions, by the set of finishing holes that they were chosen for."""
    path = FOLDER / f"{board.name}.npz"
    if not path.exists():
        return {}
    with np.load(path) as shipped:
        tables = {int(holes): functions.astype(np.int64) for holes, functions in shipped.items()}
    return {
        image_of(holes, symmetry): functions[:, np.argsort(symmetry)]
        for holes, functions in tables.items()
        if functions.shape[1] == board.size
        for symmetry in reversed(board.symmetries)
    }


@lru_cache(maxsize=64)
def _shipped_scales(board: Board, holes: Position) -> Scales:
    return scales_of(board, library(board).get(holes, np.zeros((0, board.size), np.int64)))


def no_scales(board: Board) -> Scales:
    """Scales that rule nothing out."""
    return _shipped_scales(board, 0)


@cache
def _whole_library(board: Board) -> np.ndarray:
    return np.unique(np.concatenate(list(library(board).values())), axis=0).astype(np.float32)


def scales_for(board: Board, position: Position, goals: list[Position]) -> Scales:
    """The functions most likely to cut short a search from this position to these goals."""
    if not library(board):
        return no_scales(board)
    if goals[0].bit_count() == 1 and sum(goals) in library(board):
        return _shipped_scales(board, sum(goals))
    # No table was made for these goals: take the functions with the least weight to spare.
    functions = _whole_library(board)
    sample = goals[:: len(goals) // 64 + 1]
    lightest_goal = (functions @ pegs_of(board, sample).T.astype(np.float32)).min(axis=1)
    spare = functions @ pegs_of(board, position).astype(np.float32) - lightest_goal
    tightest = np.argsort(spare / np.abs(functions).sum(axis=1), kind="stable")[:LANES]
    return scales_of(board, functions[tightest].astype(np.int64))
