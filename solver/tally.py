"""What counting answers. A game is a whole run of jumps, ended only when no jump is left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from solver.board import Hole, Jump

Progress: TypeAlias = Callable[[float], object]
"""Told every so often what share of a long piece of work is done, from 0 to 1."""


@dataclass(frozen=True)
class Tally:
    """Every game from a position. The tables are in order of their keys and leave out zeros."""

    games: int
    by_pegs_left: dict[int, int]
    by_finish: dict[Hole, int]
    """The games that leave one peg, by its hole."""
    solutions: int
    """The ways to reach the target, or to leave one peg if there is no target."""
    luck: float
    """The chance that jumps picked uniformly at random leave one peg."""
    positions: int
    """How many can be reached, the start included, up to the symmetries of the start."""
    example_by_pegs_left: dict[int, tuple[Jump, ...]]
    example_by_finish: dict[Hole, tuple[Jump, ...]]


@dataclass(frozen=True)
class Wins:
    solutions: int
    winning_positions: int
    """How many lie on some solution, both ends included, up to the symmetries of the problem."""
