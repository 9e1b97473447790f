"""Holes, positions, jumps and whole games from text."""

import re
import reprlib
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from solver.board import Board, Hole, Jump, Position, position_of
from solver.catalogue import BOARDS
from solver.notation import (
    AmbiguousError,
    IllegalJumpError,
    UnreadableError,
    check_size,
    format_jump,
    rows_of,
)
from solver.problem import Problem
from solver.starts import recommended_start, start_of

_STRAY_MARK = re.compile(r"[^x./\s]")
_MOVE = re.compile(r"\w+(?:-\w+)+")
_FIELD = re.compile(r"^(board|start|position|target|jumps):(.*)", re.MULTILINE)


@dataclass(frozen=True)
class Reading:
    problem: Problem
    jumps: tuple[Jump, ...]


def read_game(
    text: str,
    board: Board,
    position: Position | None = None,
    *,
    peg: str | None = None,
    notation: str | None = None,
) -> Reading:
    fields = dict(_FIELD.findall(_tidy(text))) or {"jumps" if "-" in text else "position": text}
    board = parse_board(fields.get("board", board.name))
    if "start" in fields:
        problem = start_of(board, parse_hole(board, fields["start"])).problem
    elif "position" in fields:
        problem = Problem(board, parse_position(board, fields["position"]))
    else:
        problem = Problem(board, position) if position else recommended_start(board).problem
    if "target" in fields:
        problem = Problem(board, problem.position, parse_target(board, fields["target"]))
    return Reading(problem, tuple(parse_jumps(board, problem.position, fields.get("jumps", ""))))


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

    widths = [len(holes) for holes in rows_of(board)]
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
    position = position_of(hole for hole, mark in enumerate("".join(rows)) if mark == "x")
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


def _tidy(text: str) -> str:
    check_size(text)
    # NFKC undoes what editors do to plain text, such as turning three full stops into one mark.
    return unicodedata.normalize("NFKC", text).removeprefix("\ufeff").lower()


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    return [(n, line) for n, line in enumerate(_tidy(text).splitlines(), 1) if line.strip()]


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
