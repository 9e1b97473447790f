"""The limits of time and memory under which every search runs."""

import math
import time
from collections.abc import Callable


class OutOfBudgetError(Exception):
    """A limit ran out, or the asker lost interest, before the search had an answer."""


class Budget:
    """Searches call `spend` between slices of a few milliseconds, so they stop promptly."""

    def __init__(
        self,
        seconds: float = math.inf,
        cancelled: Callable[[], bool] = lambda: False,
        most_positions: float = math.inf,
    ) -> None:
        self._deadline = time.perf_counter() + seconds
        self._cancelled = cancelled
        self._most_positions = most_positions
        self.positions = 0
        """How many positions have been expanded so far."""

    def spend(self, positions: int) -> None:
        self.positions += positions
        exhausted = time.perf_counter() > self._deadline or self.positions > self._most_positions
        if exhausted or self._cancelled():
            raise OutOfBudgetError
