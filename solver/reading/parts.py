"""A board, a hole, a position or a target, each from a text of its own."""

import math
import reprlib

from solver.board import Board, Hole, Position
from solver.catalogue import BOARDS
from solver.notation import AmbiguousError, UnreadableError
from solver.reading.fields import split_fields
from solver.reading.grids import find_grids, positions_in, rows_in, why_no_grid
from solver.reading.numberings import numberings
from solver.reading.text import tidy

_LONGEST_HOLE = len("(10, 10)")


def parse_board(text: str) -> Board:
    board = BOARDS.get(tidy(text).strip())
    if board is None:
        raise UnreadableError(
            f"There is no board {reprlib.repr(text)}. The boards are {', '.join(BOARDS)}."
        )
    return board


def parse_hole(board: Board, text: str, *, notation: str | None = None) -> Hole:
    """A hole by its own name or, if it has not the form of one, in the given notation."""
    label = "".join(tidy(text).split()).strip("()[].")
    middle = [hole for hole, point in enumerate(board.points) if math.hypot(*point) < 0.01]
    if middle and label in ("centre", "center"):
        return middle[0]
    for numbering in numberings(board, "names") + numberings(board, notation or "names"):
        if (hole := numbering.holes.get(label)) is not None:
            return hole
    raise UnreadableError(
        f"The {board.name} board has no hole {reprlib.repr(text)}. "
        f"Its holes run from {board.hole_names[0]} to {board.hole_names[-1]}."
    )


def parse_position(board: Board, text: str, *, peg: str | None = None) -> Position:
    """One grid, whatever stands above or below it."""
    named, body = split_fields(tidy(text))
    body = named.get("position", body)
    rows = rows_in(body)
    found = find_grids(board, body, rows)
    if not found.grids:
        raise why_no_grid(board, rows)
    if len(found.grids) > 1:
        raise AmbiguousError(f"That is {len(found.grids)} positions. Give only one.")
    return positions_in(found, peg)[0]


def parse_target(
    board: Board, text: str, *, peg: str | None = None, notation: str | None = None
) -> Position | None:
    """A hole, a pattern written as a position, or `any`, which is None."""
    if tidy(text).strip() == "any":
        return None
    if not is_grid(text):
        return 1 << parse_hole(board, text, notation=notation)
    try:
        # The position may be drawn in other marks than the target.
        return parse_position(board, text, peg=peg if peg and tidy(peg) in tidy(text) else None)
    except UnreadableError as error:
        raise UnreadableError(f"The target is not a hole, 'any' or a position. {error}") from None


def is_grid(text: str) -> bool:
    """Whether a text that is either a hole or a position is the latter."""
    return "/" in text or len(tidy(text)) > _LONGEST_HOLE
