"""Reading pasted text or a dropped file, away from the frame loop."""

import logging
import textwrap
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.model.setup import Setup
from game.text.translation import plural, said, tr
from solver.notation import AmbiguousError, InputError
from solver.reading import Reading, read_file, read_game
from solver.reading.board_lines import is_bare_drawing


@dataclass(frozen=True)
class Pasted:
    readings: dict[str, Reading]
    """More than one if the text can be read in several ways, each under its question."""
    error: str | None = None
    is_drawing: bool = False
    """Whether it gave only a shape, and so leaves the start open."""


def passed_over(lines: Sequence[str]) -> str:
    """Tells of the lines that the reader made nothing of."""
    quoted = ", ".join(
        tr("“{text}”", text=textwrap.shorten(line, 44, placeholder="…")) for line in lines[:3]
    )
    return plural(
        "Passed over {count} line: {lines}",
        "Passed over {count} lines: {lines}",
        len(lines),
        lines=quoted + ", …" * (len(lines) > 3),
    )


def start_reading(source: str | Path, setup: Setup) -> Future[Pasted]:
    thread = ThreadPoolExecutor(1, "reading")
    try:
        return thread.submit(_read, source, setup)
    finally:
        thread.shutdown(wait=False)


def _read(source: str | Path, setup: Setup) -> Pasted:
    try:
        text = read_file(source) if isinstance(source, Path) else source
        return Pasted(_readings(text, setup), is_drawing=is_bare_drawing(text))
    except InputError as error:
        return Pasted({}, said(error.wording))
    except Exception:
        logging.getLogger(__name__).exception("Reading a text failed.")
        return Pasted({}, tr("Reading that text failed, through a fault in the game."))


def _readings(text: str, setup: Setup) -> dict[str, Reading]:
    board, position = setup.board, setup.position or None
    try:
        return {"": read_game(text, board, position)}
    except AmbiguousError as doubt:
        readings = {}
        for mark in doubt.marks:
            with suppress(InputError):
                line = tr("Reading “{mark}” as a marble. Is this your board?", mark=mark)
                readings[line] = read_game(text, board, position, peg=mark)
        for notation in doubt.notations:
            with suppress(InputError):
                line = tr(
                    "Reading the holes as numbered “{name}”. Is this your board?", name=notation
                )
                readings[line] = read_game(text, board, position, notation=notation)
        if not readings:
            raise
        return readings
