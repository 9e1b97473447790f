"""Holes, jumps and positions to and from text."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import ClassVar

from solver.board import Board, Hole, Jump, Position, position_of
from solver.catalogue import BOARDS

MOST_BYTES = 1_000_000
_PEG, _EMPTY = "x", "."
_STRAY_MARK = re.compile(r"[^x./\s]")
_MOVE = re.compile(r"\w+(?:-\w+)+")


class InputError(ValueError):
    """Text that cannot be used. The message is a sentence for the person who wrote it."""

    kind: ClassVar[str]


class UnreadableError(InputError):
    kind = "unreadable"


class AmbiguousError(InputError):
    kind = "ambiguous"


class TooLargeError(InputError):
    kind = "too-large"


class IllegalJumpError(InputError):
    kind = "illegal"

    def __init__(self, number: int, text: str, reason: str) -> None:
        super().__init__(f"Jump {number}, {text}, is illegal: {reason}.")
        self.number = number
        """Counted from 1."""


def check_size(text: str) -> None:
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise TooLargeError(f"The input is over the limit of 1 MB ({MOST_BYTES:,} bytes).")


def parse_board(text: str) -> Board:
    board = BOARDS.get(_tidy(text).strip())
    if board is None:
        raise UnreadableError(
            f"There is no board {reprlib.repr(text)}. The boards are {', '.join(BOARDS)}."
        )
    return board


def parse_hole(board: Board, text: str) -> Hole:
    name, names = _tidy(text).strip(), board.hole_names
    if name not in names:
        raise UnreadableError(
            f"The {board.name} board has no hole {reprlib.repr(text)}. "
            f"Its holes run from {names[0]} to {names[-1]}."
        )
    return names.index(name)


def parse_position(board: Board, text: str) -> Position:
    """Rows of `x` and `.`, parted by slashes or line breaks, below an optional title."""
    lines = _numbered_lines(text)
    if not lines:
        raise UnreadableError("The position is empty.")
    clean = (n for n, (_, line) in enumerate(lines) if not _STRAY_MARK.search(line))
    title = next(clean, len(lines) - 1)
    for number, line in lines[title:]:
        _check_marks(number, line)
    rows = [row for _, line in lines[title:] for row in "".join(line.split()).split("/") if row]

    widths = [len(holes) for holes in _rows_of(board)]
    found = [len(row) for row in rows]
    if len(rows) > len(widths) and found == widths * (len(rows) // len(widths)):
        raise AmbiguousError(f"That is {len(rows) // len(widths)} positions. Give only one.")
    if title and len(rows) < len(widths):
        # What passed for a title is more likely a row with a slip in it.
        _check_marks(*lines[title - 1])
    if len(rows) != len(widths):
        raise UnreadableError(
            f"The {board.name} board has {len(widths)} rows, but the position has {len(rows)}."
        )
    for number, (width, marks) in enumerate(zip(widths, found, strict=True), 1):
        if marks != width:
            raise UnreadableError(
                f"Row {number} of the position has {marks} holes, "
                f"but on the {board.name} board it has {width}."
            )
    position = position_of(hole for hole, mark in enumerate("".join(rows)) if mark == _PEG)
    if not position:
        raise UnreadableError("The position has no marbles. Write x for a marble.")
    return position


def parse_target(board: Board, text: str) -> Position | None:
    """A hole, a pattern written as a position, or `any`, which is None."""
    words = _tidy(text).split()
    if words == ["any"]:
        return None
    if len(words) <= 1 and "/" not in text:
        return 1 << parse_hole(board, text)
    try:
        return parse_position(board, text)
    except UnreadableError as error:
        raise UnreadableError(f"The target is not a hole, 'any' or a position. {error}") from None


def parse_jumps(board: Board, position: Position, text: str) -> list[Jump]:
    """Jumps and moves such as `d2-d4, g5-g3-e3`, below an optional title, checked for legality."""
    lines = [(n, re.sub(" ?- ?", "-", " ".join(line.split()))) for n, line in _numbered_lines(text)]
    title = next((n for n, (_, line) in enumerate(lines) if _has_a_move(board, line)), 0)
    jumps: list[Jump] = []
    for number, line in lines[title:]:
        for move in re.findall(r"[^\s,;]+", line.removesuffix(".")):
            if not _MOVE.fullmatch(move):
                example = format_jump(board, board.jumps[0])
                raise UnreadableError(
                    f"Line {number} has {reprlib.repr(move)}, which is not a jump like {example}."
                )
            for start, end in pairwise(parse_hole(board, name) for name in move.split("-")):
                jumps.append(_legal_jump(board, position, start, end, len(jumps) + 1))
                position ^= jumps[-1].mask
    return jumps


def format_position(board: Board, position: Position) -> str:
    return "/".join("".join(_mark(position, hole) for hole in row) for row in _rows_of(board))


def format_target(board: Board, target: Position | None) -> str:
    if target is None:
        return "any"
    if target.bit_count() == 1:
        return board.hole_names[target.bit_length() - 1]
    return format_position(board, target)


def format_jump(board: Board, jump: Jump) -> str:
    return f"{board.hole_names[jump.start]}-{board.hole_names[jump.end]}"


def format_moves(board: Board, jumps: Iterable[Jump]) -> list[str]:
    """One text for each run of jumps by the same peg."""
    moves: list[list[Hole]] = []
    for jump in jumps:
        if not moves or moves[-1][-1] != jump.start:
            moves.append([jump.start])
        moves[-1].append(jump.end)
    return ["-".join(board.hole_names[hole] for hole in move) for move in moves]


def draw(board: Board, position: Position, target: Position | None = None) -> str:
    """The board as it looks, with its holes' names and the target's holes in brackets."""

    def cell(hole: Hole) -> str:
        mark = _mark(position, hole)
        return f"({mark})" if target is not None and target >> hole & 1 else f" {mark} "

    if board.lattice == "triangular":
        # Triangles have no columns to label, so a second triangle gives the numbers.
        numbers = _lay_out(board, [name.center(3) for name in board.hole_names], 4)
        pegs = _lay_out(board, list(map(cell, range(board.size))), 4)
        lines = [f"{left}    {right}" for left, right in zip(pegs, numbers, strict=True)]
    else:
        letters = (chr(ord("a") + column) for column in range(max(map(len, board.rows))))
        pegs = _lay_out(board, list(map(cell, range(board.size))), 3)
        lines = ["    " + "  ".join(letters), *(f"{n:2} {row}" for n, row in enumerate(pegs, 1))]
    return "\n".join(line.rstrip() for line in lines)


def _lay_out(board: Board, cells: list[str], spacing: int) -> list[str]:
    """Lines of equal length, with each hole's text at its place."""
    left = min(x for x, _ in board.points)
    lines = [""] * len(board.rows)
    for (_, row), (x, _), text in zip(board.cells, board.points, cells, strict=True):
        lines[row] = lines[row].ljust(round((x - left) * spacing)) + text
    return [line.ljust(max(map(len, lines))) for line in lines]


def _tidy(text: str) -> str:
    check_size(text)
    # NFKC undoes what editors do to plain text, such as turning three full stops into one mark.
    return unicodedata.normalize("NFKC", text).removeprefix("\ufeff").lower()


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    return [(n, line) for n, line in enumerate(_tidy(text).splitlines(), 1) if line.strip()]


def _rows_of(board: Board) -> list[list[Hole]]:
    return [list(row) for _, row in groupby(range(board.size), lambda hole: board.cells[hole][1])]


def _mark(position: Position, hole: Hole) -> str:
    return _PEG if position >> hole & 1 else _EMPTY


def _check_marks(number: int, line: str) -> None:
    if stray := _STRAY_MARK.search(line):
        raise UnreadableError(
            f"Line {number} of the position has the mark {stray[0]!r}. "
            "Write x for a marble and . for an empty hole."
        )


def _has_a_move(board: Board, line: str) -> bool:
    """A dash is not enough, since a title may well hold a date: it must follow a real hole."""
    chains = (word.split("-") for word in re.findall(r"[\w-]+", line))
    return any(len(names) > 1 and names[0] in board.hole_names for names in chains)


def _legal_jump(board: Board, position: Position, start: Hole, end: Hole, number: int) -> Jump:
    names = board.hole_names
    jump = board.jump_between(start, end)
    if jump is None:
        reason = f"{names[end]} is not two holes from {names[start]} in a straight line"
    elif not position >> start & 1:
        reason = f"there is no marble on {names[start]}"
    elif position >> end & 1:
        reason = f"{names[end]} is not empty"
    elif not position >> jump.over & 1:
        reason = f"there is no marble to jump over on {names[jump.over]}"
    else:
        return jump
    raise IllegalJumpError(number, f"{names[start]}-{names[end]}", reason)
