"""What is being played: a problem, with where it is saved and how it is presented."""

from dataclasses import dataclass

from game.model.phrases import BOARD_TITLES, in_words
from solver.board import Board, holes_in
from solver.pars import Par, par_of
from solver.problem import Problem
from solver.starts import start_of


@dataclass(frozen=True)
class Game:
    slot: str
    title: str
    problem: Problem
    par: Par | None = None
    fewest_pegs: int = 1
    """The best that can be done from this opening."""

    @property
    def aim(self) -> str:
        if self.fewest_pegs > 1:
            return f"Leave {in_words(self.fewest_pegs)} marbles, the best from here"
        return "Finish with one marble in the gold ring"


def classic_slot(board: Board) -> str:
    return f"classic/{board.name}"


def classic(problem: Problem) -> Game:
    """The ordinary game, from a board that is full but for one hole."""
    board = problem.board
    start = start_of(board, next(holes_in(board.full ^ problem.position)))
    title = BOARD_TITLES[board.name]
    return Game(classic_slot(board), title, problem, par_of(problem), start.fewest_pegs)
