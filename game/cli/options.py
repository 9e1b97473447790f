"""The options that several commands share: the problem, and how long to search."""

import argparse
import math

from solver.catalogue import BOARDS
from solver.notation import UnreadableError
from solver.problem import Problem
from solver.reading import parse_board, parse_hole, parse_position, parse_target, read_file
from solver.starts import recommended_start, start_of

_PROBLEM_OPTIONS = ("board", "start", "position", "position_file", "target")


def add_problem(parser: argparse.ArgumentParser) -> None:
    # Optional to argparse, since a batch names its own boards.
    parser.add_argument("board", nargs="?", metavar="BOARD", help=", ".join(BOARDS))
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--start", metavar="HOLE", help="the one empty hole (default: the recommended start)"
    )
    start.add_argument(
        "--position", metavar="TEXT", help="rows of x (a marble) and . (none), joined by /"
    )
    start.add_argument(
        "--position-file", metavar="FILE", help="the position, from a file (- is standard input)"
    )
    parser.add_argument(
        "--target",
        metavar="HOLE|POSITION|any",
        help="where to end (default: the start's gold ring if it has one, otherwise any)",
    )


def add_seconds(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=60.0,
        metavar="N",
        help="stop searching a problem after this long (default: %(default)g)",
    )


def sets_a_problem(arguments: argparse.Namespace) -> bool:
    return any(getattr(arguments, option) is not None for option in _PROBLEM_OPTIONS)


def problem_from(arguments: argparse.Namespace) -> Problem:
    if arguments.board is None:
        raise UnreadableError(f"Name a board: {', '.join(BOARDS)}.")
    board = parse_board(arguments.board)
    if arguments.position is not None:
        problem = Problem(board, parse_position(board, arguments.position))
    elif arguments.position_file is not None:
        problem = Problem(board, parse_position(board, read_file(arguments.position_file)))
    elif arguments.start is not None:
        problem = start_of(board, parse_hole(board, arguments.start)).problem
    else:
        problem = recommended_start(board).problem
    if arguments.target is None:
        return problem
    return Problem(board, problem.position, parse_target(board, arguments.target))


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2.5")
    return seconds
