"""What the game and the solver's process say to each other."""

from dataclasses import dataclass
from typing import TypeAlias

from solver.board import Board, Position
from solver.problem import BestLine, Problem, Solution


@dataclass(frozen=True)
class FewestPegs:
    """Asks for the line that leaves the fewest pegs."""

    board: Board
    position: Position


Question: TypeAlias = Problem | FewestPegs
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


Answer: TypeAlias = SolutionFound | BestLineFound
"""Each answer names its question, so a late one cannot be taken for another position's."""
