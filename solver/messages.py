"""What the game and the solver's process say to each other."""

from dataclasses import dataclass
from typing import TypeAlias

from solver.board import Board, Position
from solver.problem import BestLine, Problem, Solution
from solver.reasons import Reason


@dataclass(frozen=True)
class FewestPegs:
    """Asks for the line that leaves the fewest pegs."""

    board: Board
    position: Position


@dataclass(frozen=True)
class WhyLost:
    """Asks why one peg, or the pattern, is out of reach; or with `target_only`, why the ring is."""

    problem: Problem
    target_only: bool = False

    @property
    def goal(self) -> Problem:
        """The problem whose own target is said to be out of reach."""
        if self.target_only or self.problem.has_pattern:
            return self.problem
        return Problem(self.problem.board, self.problem.position)


@dataclass(frozen=True)
class WaysToWin:
    """Asks how many games end on the target, or with none, on one peg."""

    problem: Problem


Question: TypeAlias = Problem | FewestPegs | WhyLost | WaysToWin
Agenda: TypeAlias = tuple[Question, ...]
"""The game's only message: all that it wants, most urgent first, in place of the last."""


@dataclass(frozen=True)
class Ready:
    """The searches are compiled."""


@dataclass(frozen=True)
class SolutionFound:
    problem: Problem
    solution: Solution


@dataclass(frozen=True)
class BestLineFound:
    question: FewestPegs
    line: BestLine


@dataclass(frozen=True)
class ReasonFound:
    question: WhyLost
    reason: Reason | None
    """None if there is no short proof."""


@dataclass(frozen=True)
class WaysCounted:
    question: WaysToWin
    ways: int | None
    """None if they are not quick to count."""


Answer: TypeAlias = SolutionFound | BestLineFound | ReasonFound | WaysCounted
"""Each answer names its question, so a late one cannot be taken for another position's."""
