"""Exhaustive searches of a few jumps, which a lesson can afford without the solver's process.

That process may still be compiling when a new player makes their first jump.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solver.board import Board, Jump, Position
from solver.problem import Problem

FEW_PEGS = 8
"""Every continuation from this many pegs can be tried within a frame."""


class Outlook(NamedTuple):
    line: tuple[Jump, ...]
    """It leaves the fewest pegs, and ends on the target if any line does."""
    stranded: Position
    """Pegs that neither jump nor are jumped, whatever is played."""


@lru_cache(maxsize=64)
def positions_between(
    board: Board, start: Position, goal: Position, barred: frozenset[Jump] = frozenset()
) -> frozenset[Position]:
    """Every position on any way from start to goal, found by meeting in the middle."""
    jumps = [jump for jump in board.jumps if jump not in barred]
    # Taking a jump back is making it with pegs and holes exchanged.
    ahead, behind = [{start}], [{board.full ^ goal}]
    for _ in range(start.bit_count() - goal.bit_count()):
        side = min(ahead, behind, key=lambda levels: len(levels[-1]))
        side.append(_after_one_of(jumps, side[-1]))
    met = ahead[-1] & _exchanged(board, behind[-1])
    first_half = _leading_to(board, jumps, ahead, met)
    second_half = _leading_to(board, jumps, behind, _exchanged(board, met))
    return frozenset(first_half | _exchanged(board, second_half))


@lru_cache(maxsize=64)
def outlook(problem: Problem) -> Outlook:
    """The best and the worst of a position with few pegs."""
    lines: dict[Position, tuple[Jump, ...]] = {problem.position: ()}
    stranded, level = problem.position, lines
    while lines:
        level = lines
        lines = {
            position ^ mask: (*line, jump)
            for position, line in level.items()
            for jump, mask, pegs in problem.board.jump_tests
            if position & mask == pegs
        }
        for position in lines:
            stranded &= position
    return Outlook(level.get(problem.target or 0, next(iter(level.values()))), stranded)


def _after_one_of(jumps: list[Jump], positions: set[Position]) -> set[Position]:
    tests = [(jump.mask, jump.pegs) for jump in jumps]
    return {each ^ mask for mask, pegs in tests for each in positions if each & mask == pegs}


def _exchanged(board: Board, positions: Iterable[Position]) -> set[Position]:
    return {board.full ^ position for position in positions}


def _leading_to(
    board: Board, jumps: list[Jump], levels: list[set[Position]], ends: set[Position]
) -> set[Position]:
    """These positions of the last level, and those of earlier levels that lead to them."""
    kept = set(ends)
    for level in reversed(levels[:-1]):
        ends = level & _exchanged(board, _after_one_of(jumps, _exchanged(board, ends)))
        kept |= ends
    return kept
