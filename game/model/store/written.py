"""A round as it is stored: hole names, which stay true however the code numbers the holes."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from game.model.round import Round
from solver.board import Board, Jump, Position, holes_in, position_of, positions_along
from solver.catalogue import BOARDS
from solver.notation import format_jump
from solver.problem import Problem


class WrittenRound(NamedTuple):
    """The fields are columns of the database, so one read from there may hold anything."""

    id: str
    board: str
    position: str
    target: str | None
    jumps: str
    cursor: int
    seconds: float
    hints: int
    went_back: bool

    @classmethod
    def of(cls, round: Round) -> "WrittenRound":
        board, target = round.board, round.problem.target
        return cls(
            round.id,
            board.name,
            _write_pegs(board, round.problem.position),
            None if target is None else _write_pegs(board, target),
            " ".join(format_jump(board, jump) for jump in round.jumps),
            round.cursor,
            round.seconds,
            round.hints,
            round.went_back,
        )

    def problem(self) -> Problem | None:
        """None if any field is not valid. The jumps are not read, so this is quick."""
        is_sound = (
            all(isinstance(text, str) for text in (self.id, self.position, self.jumps))
            and isinstance(self.target, str | None)
            and all(isinstance(count, int) and count >= 0 for count in (self.cursor, self.hints))
            and isinstance(self.seconds, int | float)
            and 0 <= self.seconds < math.inf
        )
        return _read_problem(self.board, self.position, self.target) if is_sound else None

    def round(self) -> Round | None:
        """None unless this is a game that could have been played."""
        if (problem := self.problem()) is None:
            return None
        by_name = _jumps_by_name(problem.board)
        names = self.jumps.split()
        if self.cursor > len(names) or not by_name.keys() >= set(names):
            return None
        jumps = [by_name[name] for name in names]
        if not all(map(Jump.is_legal, jumps, positions_along(problem.position, jumps))):
            return None
        went_back = bool(self.went_back)
        return Round(problem, jumps, self.cursor, self.seconds, self.hints, went_back, self.id)


def _write_pegs(board: Board, position: Position) -> str:
    return " ".join(board.hole_names[hole] for hole in holes_in(position))


def _read_pegs(board: Board, text: str) -> Position:
    return position_of(map(board.hole_names.index, text.split()))


@cache
def _jumps_by_name(board: Board) -> dict[str, Jump]:
    return {format_jump(board, jump): jump for jump in board.jumps}


# Thousands of kept games share a few openings.
@lru_cache(maxsize=256)
def _read_problem(board_name: str, position: str, target: str | None) -> Problem | None:
    try:
        board = BOARDS[board_name]
        goal = None if target is None else _read_pegs(board, target)
        return Problem(board, _read_pegs(board, position), goal)
    except (KeyError, ValueError):
        return None
