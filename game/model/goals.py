"""How a game is judged. A challenge overrides what it judges differently."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Protocol, TypeVar

from game.model.round import Round
from game.model.slot import Mode, Slot
from solver.board import Jump, Position, count_moves
from solver.pars import Par
from solver.problem import Problem


class Ending(Protocol):
    """A round that is over, or a kept finish."""

    @property
    def on_target(self) -> bool: ...
    @property
    def pegs_left(self) -> int: ...
    @property
    def moves(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    @property
    def helped(self) -> bool: ...


AnyEnding = TypeVar("AnyEnding", bound=Ending)


class Best(Enum):
    """What a finish did better than any before."""

    FIRST_ON_TARGET = auto()
    FIRST_UNAIDED = auto()
    STANDING = auto()
    TIME = auto()


@dataclass(frozen=True)
class Goal:
    """End on the target, or failing that with as few pegs as possible."""

    par: Par | None = None
    best_pegs: int = 1
    """The best that can be done from this opening."""
    needs_a_win: ClassVar[bool] = True
    """Whether the solver's verdicts bear on this goal, and so the warning."""
    coached: ClassVar[bool] = True
    """Whether reviews, reasons and safe jumps make sense for it."""
    backwards: ClassVar[bool] = False

    def seen(self, jump: Jump) -> Jump:
        """The jump as the player sees and makes it."""
        return jump

    def pegs_seen(self, round_: Round) -> Position:
        return round_.position

    def moves(self, jumps: Sequence[Jump]) -> int:
        return count_moves(map(self.seen, jumps))

    def chain(self, jumps: Sequence[Jump]) -> int:
        """How many jumps the last move has."""
        longer = (n for n in range(1, len(jumps)) if self.moves(jumps[-n - 1 :]) > 1)
        return next(longer, len(jumps))

    def is_met(self, round_: Round) -> bool:
        if round_.problem.target is None:
            return round_.pegs_left == self.best_pegs
        return round_.on_target

    def counts(self, ending: Ending) -> bool:
        """Whether a game that ended so is kept."""
        return True

    def shortfall(self, ending: Ending) -> tuple[int, ...]:
        """How far from the goal a game ended. Every ranking of finishes begins with this."""
        return not ending.on_target, ending.pegs_left

    def standing(self, ending: Ending) -> tuple[int, ...]:
        """What a record is kept by. Less is better."""
        return *self.shortfall(ending), ending.moves * ending.on_target

    def record(self, endings: Iterable[AnyEnding]) -> AnyEnding | None:
        return min(endings, key=self.standing, default=None)

    def new_best(self, earlier: Sequence[Ending], round_: Round) -> Best | None:
        """A round played without help need only beat the others played without it."""
        rivals = [old for old in earlier if round_.helped or not old.helped]
        times = [int(old.seconds) for old in rivals if old.on_target]
        if round_.on_target and not times:
            helped_before = any(old.on_target for old in earlier)
            return Best.FIRST_UNAIDED if helped_before else Best.FIRST_ON_TARGET
        record = self.record(rivals)
        # A first game beats nothing, and is no best unless it is a win.
        if self.standing(round_) < self.standing(record) if record else round_.pegs_left == 1:
            return Best.STANDING
        return Best.TIME if round_.on_target and int(round_.seconds) < min(times) else None


class Challenge(Goal):
    """A goal with a single measure of how well a game went."""

    def standing(self, ending: Ending) -> tuple[int, ...]:
        return self.shortfall(ending)

    def new_best(self, earlier: Sequence[Ending], round_: Round) -> Best | None:
        record = self.record(old for old in earlier if round_.helped or not old.helped)
        if record is None:
            return Best.STANDING if self.is_met(round_) else None
        beats = self.record([round_]) and self.standing(round_) < self.standing(record)
        return Best.STANDING if beats else None


class AtPar(Challenge):
    def is_met(self, round_: Round) -> bool:
        return round_.on_target and self.over_par(round_.moves) <= 0

    def standing(self, ending: Ending) -> tuple[int, ...]:
        return (ending.moves,)

    def record(self, endings: Iterable[AnyEnding]) -> AnyEnding | None:
        return super().record(ending for ending in endings if ending.on_target)

    def over_par(self, moves: int) -> int:
        return moves - self.par.moves if self.par else 0


class Stranding(Challenge):
    """Get stuck with as many pegs as possible."""

    needs_a_win: ClassVar[bool] = False
    coached: ClassVar[bool] = False

    def shortfall(self, ending: Ending) -> tuple[int, ...]:
        return (-ending.pegs_left,)


class Backwards(Challenge):
    """An ordinary game on the complement: what the round calls a peg, the player sees as a hole."""

    backwards: ClassVar[bool] = True
    coached: ClassVar[bool] = False

    def seen(self, jump: Jump) -> Jump:
        return Jump(jump.end, jump.over, jump.start)

    def pegs_seen(self, round_: Round) -> Position:
        return round_.board.full ^ round_.position

    @staticmethod
    def forwards(round_: Round) -> tuple[Problem, list[Jump]]:
        """The ordinary game that this one undid."""
        full = round_.board.full
        problem = Problem(round_.board, full ^ round_.position, full ^ round_.problem.position)
        return problem, round_.played[::-1]


def ranking_goal(slot: str) -> Goal:
    """Enough of a slot's goal to rank its finishes."""
    return Stranding() if Slot(slot).mode == Mode.GO_FOR_BROKE else Goal()
