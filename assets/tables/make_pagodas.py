"""Choose the shipped pagoda functions: `python -m assets.tables.make_pagodas [BOARD ...]`.

Each round plays random games, searches them with the functions chosen so far, and samples the
dead positions that still cost work. Linear programming finds functions that refute some of the
sample, and those that refute the most of it are kept. A board takes a few minutes.
"""

import contextlib
import random
import sys

import numpy as np
from scipy.optimize import LinearConstraint, milp

from solver.board import Board, Position, holes_in, image_of, position_of
from solver.catalogue import BOARDS
from solver.classes import finishing_holes
from solver.kernels.compiler import Words
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.pagodas import FOLDER, is_pagoda, scales_of
from solver.search.sweep import Sweep
from solver.search.tables import jump_tables, pegs_of

KEPT_PER_ROUND = (24, 32, 40, 48, 56, 56)
GAMES_PER_ROUND = 80
SAMPLES_PER_GAME = 200
PROGRAMS_PER_ROUND = 500


def goal_sets(board: Board) -> dict[Position, list[Position]]:
    """Each finishing hole and each class of them, up to symmetry, with its opening positions."""
    openings: dict[Position, list[Position]] = {}
    for start in range(board.size):
        holes = finishing_holes(board, board.full_but(start))
        for goal in {position_of(holes), *(1 << hole for hole in holes)} - {0}:
            if goal == min(image_of(goal, symmetry) for symmetry in board.symmetries):
                openings.setdefault(goal, []).append(board.full_but(start))
    return dict(sorted(openings.items()))


def costly_dead_positions(
    board: Board, openings: list[Position], goals: list[Position], chosen: Words, rng: random.Random
) -> Words:
    scales = scales_of(board, chosen)
    samples: list[int] = []
    for _ in range(GAMES_PER_ROUND * 40):
        position = rng.choice(openings)
        for _ in range(rng.randint(board.size // 8, board.size * 2 // 5)):
            if jumps := board.legal_jumps(position):
                position ^= rng.choice(jumps).mask
        sweep, budget = Sweep(board, position, goals, scales), Budget(most_positions=400_000)
        if sweep.beam(64, Budget()):
            continue
        with contextlib.suppress(OutOfBudgetError):
            while sweep.gap and sweep.next_size:
                sweep.step(budget)
        visited = np.concatenate(sweep.forward.levels)
        if len(visited) > 500:
            samples += [visited[rng.randrange(len(visited))] for _ in range(SAMPLES_PER_GAME)]
        if len(samples) >= GAMES_PER_ROUND * SAMPLES_PER_GAME:
            break
    return np.array(samples, np.int64)


def refutation(board: Board, position: Position, goals: list[Position]) -> Words | None:
    """Small whole weights under which the position is lighter than every goal, if any exist."""
    losses = jump_tables(board).losses
    gaps = pegs_of(board, goals) - pegs_of(board, position)
    rows = np.vstack([losses, gaps])
    least = np.r_[np.zeros(len(losses)), np.ones(len(gaps))]
    # Weights are split into positive and negative parts, to minimise their total size.
    constraints = LinearConstraint(np.hstack([rows, -rows]), least, np.inf)
    parts = milp(np.ones(2 * board.size), constraints=constraints).x
    if parts is None:
        return None
    for scale in range(1, 13):
        weights: Words = np.rint(scale * (parts[: board.size] - parts[board.size :])).astype(int)
        if is_pagoda(board, weights[None])[0] and (gaps @ weights > 0).all():
            return weights
    return None


def most_useful(
    board: Board, candidates: Words, dead: Words, goals: list[Position], count: int
) -> Words:
    """Greedily, the functions that refute the most positions that the others leave."""
    lightest_goal = (candidates @ pegs_of(board, goals).T).min(axis=1, keepdims=True)
    weights = candidates.astype(np.float32) @ pegs_of(board, dead).T.astype(np.float32)
    refutes = weights < lightest_goal
    gains, left = refutes.sum(axis=1), np.ones(len(dead), bool)
    picked: list[int] = []
    while len(picked) < count and gains.any():
        picked.append(int(gains.argmax()))
        newly = refutes[picked[-1]] & left
        left &= ~newly
        gains -= refutes[:, newly].sum(axis=1)
    return candidates[picked]


def choose(board: Board, holes: Position, openings: list[Position]) -> Words:
    rng = random.Random(holes)
    goals = [1 << hole for hole in holes_in(holes)]
    chosen = candidates = np.zeros((0, board.size), np.int64)
    for count in KEPT_PER_ROUND:
        dead = costly_dead_positions(board, openings, goals, chosen, rng)
        if not len(dead):
            break
        found = (refutation(board, rng.choice(dead), goals) for _ in range(PROGRAMS_PER_ROUND))
        images = [w[list(s)] for w in found if w is not None for s in board.symmetries]
        candidates = np.unique(np.vstack([candidates, *images]), axis=0)
        chosen = np.vstack([chosen, most_useful(board, candidates, dead, goals, count)])
    return chosen


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for board in (BOARDS[name] for name in names):
        tables = {}
        for holes, openings in goal_sets(board).items():
            tables[str(holes)] = choose(board, holes, openings).astype(np.int8)
            finishes = " ".join(board.hole_names[hole] for hole in holes_in(holes))
            print(f"{board.name} to {finishes}: {len(tables[str(holes)])} functions", flush=True)
        np.savez_compressed(FOLDER / f"{board.name}.npz", allow_pickle=False, **tables)


if __name__ == "__main__":
    main(sys.argv[1:] or ["english", "european"])
