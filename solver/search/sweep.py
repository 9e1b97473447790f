"""The exact search: from both ends, level by level, until the two meet or one dies out.

Taking a jump back is the same as making it on the complement of the position, so the search
from the goals is a second forward search, on their complements.
"""

import numpy as np

from solver.board import Board, Jump, Position
from solver.kernels.compiler import Bytes, Words
from solver.kernels.frontier import raise_peak
from solver.search.budget import Budget
from solver.search.levels import MOST_HELD, line_through, most_compact, next_level
from solver.search.pagodas import Scales, scales_for

_FIRST_WIDTH = 12
_WIDENING = 4
_SWEPT_PER_BEAM_POSITION = 3


class _End:
    """The levels reached from one end."""

    def __init__(self, positions: list[Position], scales: Scales) -> None:
        self.levels = [np.array(positions, np.int64)]
        self._scales = scales
        self._floor: Bytes | None = None

    def add(self, level: Words) -> None:
        self.levels.append(level)
        self._floor = None

    def floor(self) -> Bytes:
        """The least that a position from the other end must weigh to reach this one's frontier.

        It rises with each level, so the two ends keep tightening each other's bounds.
        """
        if self._floor is None:
            peak = np.zeros_like(self._scales.spans)
            raise_peak(self.levels[-1], self._scales.weights, peak)
            self._floor = self._scales.spans - peak
        return self._floor


class Sweep:
    """A search from one position to any of several goals, which have equally many pegs."""

    def __init__(
        self, board: Board, position: Position, goals: list[Position], scales: Scales
    ) -> None:
        self._board = board
        self._scales = scales
        self._pattern = goals[0] if len(goals) == 1 and goals[0].bit_count() > 1 else 0
        self.forward = _End([position], scales)
        self.backward = _End([board.full ^ goal for goal in goals], scales)
        self.gap = position.bit_count() - goals[0].bit_count()
        """How many jumps lie between the two frontiers."""

    @property
    def next_size(self) -> int:
        """How many positions the next step expands. At zero, no goal can be reached."""
        return min(len(self.forward.levels[-1]), len(self.backward.levels[-1]))

    def step(self, budget: Budget) -> None:
        """Take the smaller frontier one jump further."""
        near, far = self.forward, self.backward
        if len(far.levels[-1]) < len(near.levels[-1]):
            near, far = far, near
        room = MOST_HELD - sum(map(len, near.levels + far.levels))
        near.add(next_level(self._board, near.levels[-1], self._scales, far.floor(), budget, room))
        self.gap -= 1

    def beam(self, width: int, budget: Budget) -> list[Jump] | None:
        """Try to cross the gap with only the most promising positions of each level.

        Failing proves nothing unless the gap is closed.
        """
        board = self._board
        levels = list(self.forward.levels)
        for _ in range(self.gap):
            levels[-1] = most_compact(board, levels[-1], width, self._pattern)
            levels.append(
                next_level(board, levels[-1], self._scales, self.backward.floor(), budget)
            )
            if not len(levels[-1]):
                return None
        meeting = _common(levels[-1], board.full ^ self.backward.levels[-1])
        if meeting is None:
            return None
        ending = line_through(board, self.backward.levels, board.full ^ meeting)
        return line_through(board, levels, meeting) + ending[::-1]


def _common(first: Words, second: Words) -> Position | None:
    fewer, more = sorted((first, second), key=len)
    fewer = np.sort(fewer)
    for start in range(0, len(more), 1 << 20):
        some = np.sort(more[start : start + (1 << 20)])
        shared = some[fewer.take(fewer.searchsorted(some), mode="clip") == some]
        if len(shared):
            return int(shared[0])
    return None


def find_line(
    board: Board, position: Position, goals: list[Position], budget: Budget
) -> list[Jump] | None:
    """Jumps from the position to one of the goals, or None, which is a proof that none exist.

    Beams find most wins at once and the sweep proves the losses, so they take turns, each with
    more work to do than the time before.
    """
    if not goals or goals[0].bit_count() >= position.bit_count():
        return [] if position in goals else None
    sweep = Sweep(board, position, goals, scales_for(board, position, goals))
    width = _FIRST_WIDTH
    while True:
        allowance = _SWEPT_PER_BEAM_POSITION * width * sweep.gap
        while sweep.gap and 0 < sweep.next_size <= allowance:
            allowance -= sweep.next_size
            sweep.step(budget)
        if not sweep.next_size:
            return None
        line = sweep.beam(width, budget)
        if line is not None or not sweep.gap:
            return line
        width *= _WIDENING
