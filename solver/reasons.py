"""Why a goal is out of reach, as a player is told it."""

from dataclasses import dataclass
from enum import StrEnum

from solver.board import Hole, Position
from solver.problem import Problem


class Kind(StrEnum):
    NO_JUMP = "no-jump"
    TOO_FEW = "too-few"
    """A pattern has as many pegs as the position, or more."""
    COLOURING = "colouring"
    """The badges are every hole's colour: A, B or C."""
    STRANDED = "stranded"
    """In every game, the blamed pegs, or at least one of them, never jump and are never jumped."""
    PAGODA = "pagoda"
    """The badges are the holes' weights, or with none, each blamed hole weighs one."""
    EXHAUSTED = "exhausted"
    """Only the search's own proof is known."""


@dataclass(frozen=True)
class Reason:
    kind: Kind
    sentence: str
    blamed: Position = 0
    """The pegs or holes that the sentence calls marked."""
    badges: tuple[tuple[Hole, str], ...] = ()


def exhausted(goal: Problem) -> Reason:
    """The reason of last resort, for a target that a search has proved out of reach."""
    if goal.target is None:
        ending = "leaves one marble"
    else:
        ending = "makes the pattern" if goal.has_pattern else "ends with one marble on the ring"
    return Reason(Kind.EXHAUSTED, f"Every continuation was tried, and none {ending}.")
