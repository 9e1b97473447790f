"""A finished game: a summary for the records, with the whole game behind it."""

from dataclasses import dataclass, field
from datetime import datetime

from game.model.goals import ranking_goal
from game.model.round import Round
from game.model.store.written import WrittenRound
from solver.board import Position


@dataclass(frozen=True, slots=True)
class Finish:
    slot: str
    finished_at: datetime
    """The player's local time, with its offset: `.date()` is the day on their calendar."""
    position: Position
    """The opening position."""
    target: Position | None
    on_target: bool
    moves: int
    written: WrittenRound = field(repr=False)

    @classmethod
    def of(cls, slot: str, round: Round, finished_at: datetime) -> "Finish":
        opening, target = round.problem.position, round.problem.target
        written = WrittenRound.of(round)
        return cls(slot, finished_at, opening, target, round.on_target, round.moves, written)

    @property
    def id(self) -> str:
        return self.written.id

    @property
    def board(self) -> str:
        """The board's name."""
        return self.written.board

    @property
    def pegs_left(self) -> int:
        return self.position.bit_count() - self.written.cursor

    @property
    def seconds(self) -> float:
        return self.written.seconds

    @property
    def hints(self) -> int:
        return self.written.hints

    @property
    def helped(self) -> bool:
        return self.written.helped

    def round(self) -> Round | None:
        """The whole game, or None if its stored jumps cannot be played."""
        return self.written.round()

    def beats(self, other: "Finish | None") -> bool:
        """On target, then pegs, then unaided, then moves."""
        return other is None or (
            (self._shortfall, self.helped, self.moves)
            < (other._shortfall, other.helped, other.moves)
        )

    def makes_needless(self, other: "Finish") -> bool:
        """Whether this earns every best and star that the other, of the same game, could."""
        timed = other.on_target and ranking_goal(self.slot).needs_a_win
        return (
            (self._shortfall, self.moves) <= (other._shortfall, other.moves)
            and (other.helped or not self.helped)
            and (not timed or int(self.seconds) <= int(other.seconds))
        )

    @property
    def _shortfall(self) -> tuple[int, ...]:
        return ranking_goal(self.slot).shortfall(self)
