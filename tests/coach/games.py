"""Random games and a slow count, for the coach's tests and benchmark."""

from functools import cache

from solver.board import positions_along
from tests.reference import reference_for


def random_game(problem, rng):
    jumps, position = [], problem.position
    while legal := problem.board.legal_jumps(position):
        jumps.append(rng.choice(legal))
        position ^= jumps[-1].mask
    return jumps


def problems_along(problem, jumps):
    return [problem.at(position) for position in positions_along(problem.position, jumps)]


def ways_by_reference(problem):
    reference = reference_for(problem.board)

    @cache
    def ways(position):
        if position == problem.target or (problem.target is None and position.bit_count() == 1):
            return 1
        return sum(ways(child) for *_, child in reference.children(position))

    return ways(problem.position)
