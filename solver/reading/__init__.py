"""Reading games as people and programs write them. docs/notation.md lists the forms."""

from solver.reading.files import read_file
from solver.reading.games import (
    Reading,
    parse_board,
    parse_hole,
    parse_jumps,
    parse_position,
    parse_target,
    read_game,
)

__all__ = [
    "Reading",
    "parse_board",
    "parse_hole",
    "parse_jumps",
    "parse_position",
    "parse_target",
    "read_file",
    "read_game",
]
