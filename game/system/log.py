"""The window's log of failures, and the sentences that tell the player of them.

Any module writes to it through `logging`. A record with `extra={"notice": sentence}` is also
shown to the player, once.
"""

import logging
import platform
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.text.translation import said, tr
from game.version import VERSION
from solver.places import data_folder
from solver.wording import Sentence, sentence

MOST_BYTES = 200_000
"""For the file, and again for the one older file that is kept."""

_logger = logging.getLogger(__name__)


class _Log(RotatingFileHandler):
    """Touches the disk only when there is something to write, and never raises."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            path, "a", MOST_BYTES, 1, encoding="utf-8", delay=True, errors="backslashreplace"
        )
        system = f"{platform.system()} {platform.release()}, Python {platform.python_version()}"
        system += f", Last Marble {VERSION}"
        layout = "{asctime} {levelname} in {name} on {system}\n{message}"
        self.setFormatter(logging.Formatter(layout, style="{", defaults={"system": system}))
        self.notices: deque[Sentence] = deque()
        self.trouble: BaseException | None = None
        """What kept the last record from being written."""
        self._noticed: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        self.trouble = None
        super().emit(record)
        notice = getattr(record, "notice", None)
        if notice and str(notice) not in self._noticed:
            self._noticed.add(str(notice))
            self.notices.append(notice)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self.trouble = sys.exception()

    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


@contextmanager
def keeping_log() -> Iterator[None]:
    """Within the block, all that is logged and whatever ends a thread goes to the file."""
    log, root = _Log(data_folder() / "errors.log"), logging.getLogger()
    hooks = threading.excepthook, sys.unraisablehook
    root.addHandler(log)
    threading.excepthook, sys.unraisablehook = _thread_failed, _could_not_raise
    try:
        yield
    finally:
        threading.excepthook, sys.unraisablehook = hooks
        root.removeHandler(log)
        # A full disk refuses the last flush too.
        with suppress(OSError):
            log.close()


def report(notice: Sentence, error: BaseException | None) -> None:
    """Log the error, and tell the player in this sentence what stopped working. From any thread."""
    _logger.error(notice, exc_info=error, extra={"notice": notice})


def take_notice() -> str | None:
    """The next sentence about a failure that the player has not yet been given."""
    log = _current()
    return said(log.notices.popleft()) if log and log.notices else None


def whereabouts() -> str:
    """Where the last record went, as the player is told it."""
    log = _current()
    if log is None:
        return tr("No log is being kept.")
    if log.trouble is None:
        return tr("The details are in:\n{path}", path=log.baseFilename)
    cause = getattr(log.trouble, "strerror", None) or log.trouble
    return tr("The log {path} could not be written: {cause}.", path=log.baseFilename, cause=cause)


def _current() -> _Log | None:
    return next((log for log in logging.getLogger().handlers if isinstance(log, _Log)), None)


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    name = failure.thread.name if failure.thread else "?"
    report(sentence("Part of the game has stopped working ({name}).", name=name), failure.exc_value)


def _could_not_raise(failure: "sys.UnraisableHookArgs") -> None:
    _logger.error(failure.err_msg or "An error in a finaliser", exc_info=failure.exc_value)
