"""A key to the holes, drawn beside a game: the board with each hole's label in its place."""

import re
from itertools import product
from typing import NamedTuple

from solver.board import Board
from solver.catalogue import BEST_KNOWN
from solver.notation import rows_of
from solver.reading.numberings import Numbering, with_padding
from solver.reading.text import plain

_LABEL = re.compile(r"\b[a-zA-Z]?\d\d?\b|\b[a-zA-Z]\b")
# Smaller boxes are too like a table of jumps.
_NARROWEST_BOX = 7
_BETWEEN = " \t,;|()[]-/\\"


class Key(NamedTuple):
    board: Board
    numbering: Numbering


def split_key(text: str, likeliest: Board | None) -> tuple[Key | None, str]:
    """The first key, and the text without it."""
    lines = [line for line in plain(text).splitlines() if line and not line.isspace()]
    rows = [(n, _labels(line)) for n, line in enumerate(lines) if line.strip(_BETWEEN)]
    counts = [len(labels) for _, labels in rows]
    boards = [likeliest, *BEST_KNOWN.values()] if likeliest else BEST_KNOWN.values()
    for is_box, board, size in product((False, True), boards, (1, 2)):
        # A box numbers the corners too, where there is no board.
        width = max(map(len, board.rows))
        if is_box and width < _NARROWEST_BOX:
            continue
        widths = [size * (width if is_box else len(row)) for row in rows_of(board)]
        for first in (n for n, count in enumerate(counts) if count == widths[0]):
            end = first + len(widths)
            cells = _cells(rows[first:end], size) if counts[first:end] == widths else []
            goes_on = counts[end : end + 1] in ([widths[-1] + size], [widths[-1]] * is_box)
            is_larger = end < len(rows) and goes_on and _cells(rows[first : end + 1], size)
            if not cells or is_larger or (is_box and not all(cell[0].isdigit() for cell in cells)):
                continue
            cells = [cells[x + y * width] for x, y in board.cells] if is_box else cells
            holes = with_padding({cell.lower(): hole for hole, cell in enumerate(cells)})
            key = Key(board, Numbering("of the key", holes, size == 2, False))
            rest = "\n".join(lines[: rows[first][0]] + lines[rows[end - 1][0] + 1 :])
            # Labels that differ only by case are the mirror letters, which need no key.
            return key if len(holes) >= board.size else None, rest
    return None, text


def _labels(line: str) -> list[str]:
    """Those of a line that has nothing else."""
    return [] if _LABEL.sub("", line).strip(_BETWEEN) else _LABEL.findall(line)


def _cells(rows: list[tuple[int, list[str]]], size: int) -> list[str]:
    """Each hole's label, if no two are the same."""
    labels = [label for _, row in rows for label in row]
    if size == 2 and not all(len(label) == 1 and label.isdigit() for label in labels):
        return []
    cells = [",".join(labels[n : n + size]) for n in range(0, len(labels), size)]
    return cells if len(set(cells)) == len(cells) else []
