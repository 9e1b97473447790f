"""Where a game turned, from the verdicts on its positions: `verdicts[n]` is after `n` jumps.

What is lost stays lost, so a few verdicts settle a whole game. None is a verdict still to come.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from solver.problem import Verdict

Verdicts: TypeAlias = Sequence[Verdict | None]


@dataclass(frozen=True)
class TurningPoints:
    """Each is the number of the jump that did it, from 1, or 0 if it was gone at the start."""

    perfect_lost_at: int | None
    lost_at: int | None
    settled: bool
    """Whether both are proved. Until then, None may mean "not known" as well as "never"."""


class Turn(NamedTuple):
    """What is proved about when one aim went out of reach."""

    open_cursors: range
    """The aim is in reach before these, and out of reach after them."""
    jumps: int

    @property
    def settled(self) -> bool:
        return not self.open_cursors

    @property
    def never(self) -> bool:
        return self.open_cursors.start > self.jumps

    @property
    def at(self) -> int | None:
        return self.open_cursors.stop if self.settled and not self.never else None


def perfect_turn(verdicts: Verdicts) -> Turn:
    return _turn(verdicts, kept={Verdict.PERFECT}, gone={Verdict.SOLVED, Verdict.LOST})


def losing_turn(verdicts: Verdicts) -> Turn:
    return _turn(verdicts, kept={Verdict.PERFECT, Verdict.SOLVED}, gone={Verdict.LOST})


def turning_points(verdicts: Verdicts, has_target: bool = True) -> TurningPoints:
    """With no target, there is no perfect finish to lose."""
    perfect, losing = perfect_turn(verdicts), losing_turn(verdicts)
    if not has_target:
        return TurningPoints(None, losing.at, losing.settled)
    return TurningPoints(perfect.at, losing.at, perfect.settled and losing.settled)


def filled_in(verdicts: Verdicts) -> list[Verdict | None]:
    """The verdicts, with all that follow from them."""
    perfect, losing = perfect_turn(verdicts).open_cursors, losing_turn(verdicts).open_cursors

    def verdict_at(cursor: int) -> Verdict | None:
        if cursor < perfect.start:
            return Verdict.PERFECT
        if cursor >= losing.stop:
            return Verdict.LOST
        return Verdict.SOLVED if perfect.stop <= cursor < losing.start else verdicts[cursor]

    return [verdict_at(cursor) for cursor in range(len(verdicts))]


def next_to_ask(verdicts: Verdicts) -> list[int]:
    """The cursors whose verdicts could still tell something. Ask again after each answer.

    The end comes first, since it is the cheapest and settles a won game. The rest go forwards:
    wins are quick to find, and that way only the first loss has to be proved.
    """
    missing = [cursor for cursor, verdict in enumerate(filled_in(verdicts)) if verdict is None]
    return sorted(missing, key=lambda cursor: cursor != len(verdicts) - 1)


def _turn(verdicts: Verdicts, kept: set[Verdict], gone: set[Verdict]) -> Turn:
    last_kept = max((n for n, verdict in enumerate(verdicts) if verdict in kept), default=-1)
    first_gone = next((n for n, verdict in enumerate(verdicts) if verdict in gone), len(verdicts))
    return Turn(range(last_kept + 1, first_gone), len(verdicts) - 1)
