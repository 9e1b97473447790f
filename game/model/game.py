"""What is being played: a problem, with where it is saved and how it is presented."""

from dataclasses import dataclass, field, replace

from game.model.goals import Goal
from game.model.help import HelpLasts
from game.model.slot import Mode, Slot
from game.text.phrases import board_title
from game.text.translation import plural, tr
from solver.board import holes_in
from solver.pars import par_of
from solver.problem import Problem
from solver.starts import start_of


@dataclass(frozen=True)
class Game:
    slot: Slot
    title: str
    aim: str
    problem: Problem
    goal: Goal = field(default_factory=Goal)
    warns: bool = False
    """Whether to say unasked that one peg is no longer possible, which gives a trap away."""
    has_records: bool = False
    help_lasts: HelpLasts = HelpLasts.THIS_ROUND

    @property
    def counts_attempts(self) -> bool:
        return self.slot.mode in (Mode.DAILY, Mode.PRACTICE)


def classic(problem: Problem) -> Game:
    """The ordinary game, from a board that is full but for one hole."""
    board = problem.board
    start = start_of(board, next(holes_in(board.full ^ problem.position)))
    aim = tr("Finish with one marble in the gold ring")
    if start.fewest_pegs is None and problem.target is None:
        aim = tr("Leave as few marbles as you can")
    elif start.fewest_pegs and start.fewest_pegs > 1:
        aim = plural(
            "Leave {spelt} marble, the best from here",
            "Leave {spelt} marbles, the best from here",
            start.fewest_pegs,
        )
    slot, goal = Mode.CLASSIC.slot(board.name), Goal(par_of(problem), start.fewest_pegs or 1)
    winnable = bool(start.undecided or start.finishes)
    return Game(slot, board_title(board), aim, problem, goal, warns=winnable, has_records=True)


def custom(problem: Problem) -> Game:
    """From a position that the player set up, pasted or picked out of another game."""
    aim = tr("Finish with one marble in the gold ring")
    if problem.target is None:
        aim = tr("Finish with one marble")
    elif problem.has_pattern:
        aim = tr("Leave marbles only in the gold rings")
    board = problem.board
    return Game(Mode.CUSTOM.slot(board.name), board_title(board), aim, problem, warns=True)


def game_in(slot: Slot, problem: Problem) -> Game:
    """The game of a round in a classic or custom slot, which can hold any of several problems."""
    game = classic(problem) if slot.mode == Mode.CLASSIC and problem.is_opening else custom(problem)
    return replace(game, slot=slot)
