"""A progress bar for work that knows how much of it is done."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solver.tally import Progress

_WIDTH = 30
_DELAY_SECONDS = 0.5
_INTERVAL_SECONDS = 0.2


@contextmanager
def meter(label: str) -> Iterator[Progress]:
    """Drawn on standard error if that is a terminal, and wiped at the end."""
    due = time.monotonic() + _DELAY_SECONDS
    shown = ""

    def show(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due and sys.stderr.isatty():
            due = time.monotonic() + _INTERVAL_SECONDS
            shown = f"{label} [{'#' * round(_WIDTH * share):{_WIDTH}}] {share:4.0%}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
