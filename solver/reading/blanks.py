"""A grid that draws only its marbles, so that where each stands is all there is to go by."""

import re
from functools import lru_cache

from solver.board import Board
from solver.catalogue import BEST_KNOWN
from solver.notation import rows_of
from solver.reading.grids import Grids
from solver.reading.text import plain, tidy
from solver.reading.words import PEG_MARKS, RING_MARKS

_WIDEST_CELL = 6
_LONGEST_ROW = 200
_ROW_NUMBER = re.compile(r"(?<![^ |])\d(?![^ |])")
_MARBLES = PEG_MARKS | RING_MARKS - {"0"}
_FRAME = " \t,;|[]()\"'"


def grid_with_blanks(board: Board, written: str, body: str) -> Grids | None:
    """The grid, if the marbles fit the board in just one way. `body` is the text tidied."""
    mark, lines, as_written = _drawing(written)
    if not 1 < len(lines) <= len(board.rows):
        return None
    counts = [line.count(mark) for line in lines]
    if any(counts == list(map(len, rows_of(other))) for other in BEST_KNOWN.values()):
        return None  # the whole of another board
    marbles = [(x, y) for y, line in enumerate(lines) for x in _columns(line, mark)]
    (first_x, first_y), fits = marbles[0], set()
    for places in ([x for x, _ in board.points], [x for x, _ in board.cells]):
        for step in range(1, _WIDEST_CELL + 1):
            cells = [
                ((x - min(places)) * step, y) for x, (_, y) in zip(places, board.cells, strict=True)
            ]
            holes = {(round(x, 1), y): hole for hole, (x, y) in enumerate(cells)}
            for left, top in holes:
                found = [holes.get((left + x - first_x, top + y - first_y)) for x, y in marbles]
                if None not in found:
                    fits.add(frozenset(found))
    drawn = tidy("\n".join(as_written)).splitlines()
    rest = body.splitlines()
    if len(fits) != 1 or drawn[0] not in rest:
        return None
    first, full = rest.index(drawn[0]), fits.pop()
    below = [line for line in rest[first:] if line not in drawn]
    grid = [mark if hole in full else " " for hole in range(board.size)]
    return Grids([grid], set(), "\n".join(rest[:first]), "\n".join(below), False)


@lru_cache(maxsize=1)
def _drawing(written: str) -> tuple[str, list[str], list[str]]:
    """The one mark, and the lines from the first that is made of it to the last.

    They are given twice: with their numbers blanked, and as they were written.
    """
    text = plain(written).lower()
    lines = as_written = text.splitlines()
    if re.search(r"(?m)^ {0,9}3[ |]", text):
        lines = [line and _ROW_NUMBER.sub(" ", line.rstrip()) for line in lines]
    marks = [set(line).difference(_FRAME) if line.strip() else None for line in lines]
    rows = [n for n, each in enumerate(marks) if each and len(each) == 1 and each <= _MARBLES]
    if not rows:
        return "", [], []
    lines = lines[rows[0] : rows[-1] + 1]
    used = set("".join(lines)).difference(_FRAME)
    # A row beside them that has other marks too makes it an ordinary grid, with a slip in it.
    beside = marks[max(rows[0] - 1, 0) : rows[0]] + marks[rows[-1] + 1 : rows[-1] + 2]
    is_part = any(each and len(each) < 4 and each & (used | set(".o0_·")) for each in beside)
    if len(used) > 1 or is_part or max(map(len, lines)) > _LONGEST_ROW:
        return "", [], []
    return used.pop(), lines, as_written[rows[0] : rows[-1] + 1]


def _columns(line: str, mark: str) -> list[int]:
    cells = re.split("[\t,;]", line) if re.search("[\t,;]", line.strip(" ")) else list(line)
    return [column for column, cell in enumerate(cells) if mark in cell]
