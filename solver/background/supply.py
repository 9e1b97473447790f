"""Deals kept ready by a process of their own, so that taking one never waits."""

import contextlib
import logging
import threading
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import count

from solver.background.processes import Child, Parent, spawned
from solver.board import Board, Position
from solver.dealing import LEVELS, Deal, deals
from solver.wording import sentence

_IN_STOCK = 3
"""Of each level."""


class Supply:
    def __init__(self, board: Board, seed: int) -> None:
        self._stock: dict[int, deque[Deal]] = {level: deque() for level in LEVELS}
        self._trivial = _endless(board, LEVELS[0], seed)
        self._process: Child | None = None
        self._closed = False
        self._taken = threading.Event()
        self._wanted = LEVELS[0]
        work = partial(_work, board, seed)
        threading.Thread(target=self._live, args=(work,), name="supply", daemon=True).start()

    def has(self, level: int) -> bool:
        return level == LEVELS[0] or bool(self._stock[level])

    def take(self, level: int) -> Deal:
        """Of this level, or else the nearest in stock. The first level is dealt on the spot."""
        self._wanted = level
        nearest = min(filter(self.has, LEVELS), key=lambda each: abs(each - level))
        deal = next(self._trivial) if nearest == LEVELS[0] else self._stock[nearest].popleft()
        self._taken.set()
        return deal

    def close(self) -> None:
        self._closed = True
        self._taken.set()
        if self._process is not None:
            self._process.kill()

    def _live(self, work: "partial[None]") -> None:
        with contextlib.suppress(EOFError, ConnectionError), spawned("dealer", work) as process:
            self._process = process
            while not self._closed:
                self._taken.clear()
                level = min(LEVELS[1:], key=self._need)
                if len(self._stock[level]) < _IN_STOCK:
                    process.send(level)
                    self._stock[level].append(process.receive())
                elif not self._closed:
                    self._taken.wait()
        if not self._closed:
            notice = sentence("Dealing has stopped working, so only easy boards will come.")
            logging.getLogger(__name__).error("The dealer ended.", extra={"notice": notice})

    def _need(self, level: int) -> tuple[bool, int]:
        """Least for the level that is to be stocked next."""
        held = len(self._stock[level])
        return held >= _IN_STOCK, 2 * held + abs(level - self._wanted)


def _endless(board: Board, level: int, seed: int) -> Iterator[Deal]:
    """A shape comes again, however it is turned, only once the board has no other."""
    for round_ in count(seed):
        shapes: set[Position] = set()
        for deal in deals(board, level, round_):
            shape = board.least_image(deal.problem.position)
            if shape not in shapes:
                shapes.add(shape)
                yield deal
        if not shapes:
            raise ValueError(f"The {board.name} board has no puzzle of level {level}.")


def _work(board: Board, seed: int, game: Parent) -> None:
    dealers = {level: _endless(board, level, seed) for level in LEVELS}
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            game.send(next(dealers[game.receive()]))
