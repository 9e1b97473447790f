"""Why a goal is out of reach, as a player is told it."""

from dataclasses import dataclass
from enum import StrEnum

from solver.board import Hole, Position
from solver.problem import Problem
from solver.wording import Sentence, sentence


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
class Shortage:
    """A pagoda function, read as a `supply` that is less than `needs + at_the_end`."""

    needy: Position
    """The pegs on holes of negative weight."""
    sources: Position
    """The holes of positive weight."""
    needs: int
    supply: int
    at_the_end: int
    """The least that a winning ending weighs."""
    one_each: bool
    """Whether the needs and the supply are plain counts of pegs."""


@dataclass(frozen=True)
class Reason:
    kind: Kind
    wording: Sentence
    blamed: Position = 0
    """The pegs or holes that the sentence calls marked."""
    badges: tuple[tuple[Hole, str], ...] = ()
    shortage: Shortage | None = None
    blames_each: bool = False
    """Whether every blamed peg is stranded, rather than at least one."""

    @property
    def sentence(self) -> str:
        return str(self.wording)


def exhausted(goal: Problem) -> Reason:
    """The reason of last resort, for a target that a search has proved out of reach."""
    if goal.target is None:
        wording = sentence("Every continuation was tried, and none leaves one marble.")
    elif goal.has_pattern:
        wording = sentence("Every continuation was tried, and none makes the pattern.")
    else:
        wording = sentence(
            "Every continuation was tried, and none ends with one marble on the ring."
        )
    return Reason(Kind.EXHAUSTED, wording)
