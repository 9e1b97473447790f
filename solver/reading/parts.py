"""A board, a hole, a position or a target, each from a text of its own."""

import math
import re
import reprlib

from solver.board import Board, Hole, Position, image_of, position_of
from solver.drawings import board_of
from solver.notation import AmbiguousError, UnreadableError, check_size
from solver.reading.blanks import grid_with_blanks
from solver.reading.fields import split_fields
from solver.reading.grids import find_grids, rows_in, why_no_grid
from solver.reading.numberings import numberings
from solver.reading.peg_mark import check_way_round, positions_in
from solver.reading.text import tidy
from solver.reading.words import EMPTY_WORDS, MARBLE_WORDS
from solver.wording import plural_sentence, sentence

_LONGEST_HOLE = len("(10, 10)")
_LIST_WORDS = re.compile(rf"\b(?:{MARBLE_WORDS}|{EMPTY_WORDS}|holes?|at|on|in|and|are|all|left)\b")


def parse_board(text: str) -> Board:
    """By its name or its drawing."""
    check_size(text)
    return board_of(text.strip().lower())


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
        sentence(
            "The {board} board has no hole {text}. Its holes run from {first} to {last}.",
            board=board.name,
            text=reprlib.repr(text),
            first=board.hole_names[0],
            last=board.hole_names[-1],
        )
    )


def parse_position(
    board: Board, text: str, *, peg: str | None = None, notation: str | None = None
) -> Position:
    """One grid, whatever stands above or below it, or a list of holes."""
    return _position(board, text, peg, notation, is_target=False)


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
        peg = peg if peg and tidy(peg) in tidy(text) else None
        return _position(board, text, peg, notation, is_target=True)
    except UnreadableError as error:
        raise UnreadableError(
            sentence("The target is not a hole, 'any' or a position. {cause}", cause=error.wording)
        ) from None


def is_grid(text: str) -> bool:
    """Whether a text that is either a hole or a position is the latter."""
    return "/" in text or len(tidy(text)) > _LONGEST_HOLE


def _position(
    board: Board, text: str, peg: str | None, notation: str | None, is_target: bool
) -> Position:
    named, body, _ = split_fields(tidy(text))
    body = named.get("position", body)
    rows = rows_in(body)
    found = find_grids(board, body, rows)
    if not found.grids:
        found = grid_with_blanks(board, text, body) or found
    if not found.grids:
        if listed := _listed(board, body, notation):
            return listed
        raise why_no_grid(board, rows)
    if len(found.grids) > 1:
        raise AmbiguousError(
            plural_sentence(
                "That is {count} position. Give only one.",
                "That is {count} positions. Give only one.",
                len(found.grids),
            )
        )
    if not is_target:
        check_way_round(board, found, peg)
    return positions_in(found, peg)[0]


def _listed(board: Board, text: str, notation: str | None) -> Position | None:
    """The holes that have marbles, or those that are said to be empty. None if it is no list."""
    are_empty = re.search(rf"\b(?:{EMPTY_WORDS})\b", text) is not None
    labels = re.findall(r"[^\s,;:=.()\[\]{}\"']+", _LIST_WORDS.sub(" ", text))
    if len(labels) < 2 - are_empty or not all(
        re.fullmatch(r"[a-w]?\d\d?|[a-u]", n) for n in labels
    ):
        return None
    if len(labels) > 2 and set("".join(labels)) <= set("01oeh") and len(set(labels)) < len(labels):
        return None  # a grid with a slip in it
    if re.search(rf"\b(?:{MARBLE_WORDS})\b", text) and are_empty:
        return None
    if re.search(r"\bholes?\b", text) and not are_empty and not re.search(MARBLE_WORDS, text):
        raise AmbiguousError(
            sentence("The holes in the list may be full or empty. Write 'pegs' or 'empty'.")
        )
    pairs = [",".join(labels[n : n + 2]) for n in range(0, len(labels), 2)]
    fitting: dict[str, Position] = {}
    for numbering in numberings(board, notation):
        holes = [
            numbering.holes.get(label, -1) for label in (pairs if numbering.in_pairs else labels)
        ]
        if -1 in holes or len(set(holes)) < len(holes) or (numbering.is_rare and fitting):
            continue
        position = position_of(holes) ^ (board.full if are_empty else 0)
        if numbering.name == (notation or "names"):
            return position
        if not any(image_of(position, turn) in fitting.values() for turn in board.symmetries):
            fitting[numbering.name] = position
    if len(fitting) > 1:
        raise AmbiguousError(
            sentence(
                "The holes fit more than one numbering: {notations}. Choose one with --notation.",
                notations=", ".join(fitting),
            ),
            notations=tuple(fitting),
        )
    if not fitting:
        raise UnreadableError(
            sentence(
                "The list {text} repeats a hole, or has one that the {board} board has not.",
                text=reprlib.repr(text),
                board=board.name,
            )
        )
    return next(iter(fitting.values()))
