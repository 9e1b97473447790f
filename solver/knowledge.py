"""What the answers so far say about other positions, so that most need no search."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeAlias, TypeVar

from solver.board import Board, Jump, Position, positions_along
from solver.messages import FewestPegs, Question, WaysToWin, WhyLost
from solver.problem import BestLine, Problem, Solution, Verdict
from solver.reasons import Reason, exhausted

MOST_REMEMBERED = 20_000
"""Positions for each kind of fact: hundreds of games, in a few megabytes."""
_FACTS_PER_REASON = 10
"""A reason may carry a badge for every hole, so fewer are kept."""

Line: TypeAlias = tuple[Jump, ...]
Fact = TypeVar("Fact")


class _Memory(Generic[Fact]):
    """A fact for each problem, forgetting the one that has gone unused for longest."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._facts: OrderedDict[object, Fact] = OrderedDict()

    def get(self, problem: Problem) -> Fact | None:
        key = self._key(problem, problem.position)
        if key in self._facts:
            self._facts.move_to_end(key)
        return self._facts.get(key)

    def has_any(self, problem: Problem, positions: Iterable[Position]) -> bool:
        """Whether there is a fact about this problem's target from any of these positions."""
        return any(self._key(problem, position) in self._facts for position in positions)

    def put(self, problem: Problem, fact: Fact) -> None:
        self._facts[self._key(problem, problem.position)] = fact
        if len(self._facts) > self._capacity:
            self._facts.popitem(last=False)

    @staticmethod
    def _key(problem: Problem, position: Position) -> object:
        # Not the problem itself: each one from the pipe would keep its own copy of the board.
        return problem.board.rows, problem.board.lattice, position, problem.target


class Knowledge:
    """Verdicts, kept as the two simpler facts that they are made of.

    A target either has a known line or is proved out of reach. The first holds all along that
    line, and the second after any jump. "One peg anywhere" is a target like the others.
    """

    def __init__(self, capacity: int = MOST_REMEMBERED) -> None:
        self._lines = _Memory[Line](capacity)
        self._out_of_reach = _Memory[bool](capacity)
        self._undecided = _Memory[bool](capacity)
        self._best_lines = _Memory[BestLine](capacity)
        self._reasons = _Memory[Reason](capacity // _FACTS_PER_REASON)
        self._ways = _Memory[int](capacity)
        self._uncountable = _Memory[bool](capacity)

    def solution(self, problem: Problem) -> Solution | None:
        if problem.target is not None and (line := self._lines.get(problem)) is not None:
            return Solution(Verdict.PERFECT, line)
        widest = _widest(problem)
        if self._is_out_of_reach(widest):
            return Solution(Verdict.LOST)
        remaining = self._remaining(problem)
        if remaining.target is None and (line := self._lines.get(remaining)) is not None:
            return Solution(Verdict.SOLVED, line)
        return Solution(Verdict.UNKNOWN) if self._undecided.get(remaining) else None

    def fewest_pegs(self, question: FewestPegs) -> BestLine | None:
        anywhere = Problem(question.board, question.position)
        if (line := self._lines.get(anywhere)) is not None:
            return BestLine(line, proven=True)
        best = self._best_lines.get(anywhere)
        leaves_two = best is not None and question.position.bit_count() - len(best.jumps) == 2
        if best is not None and leaves_two and self._is_out_of_reach(anywhere):
            return BestLine(best.jumps, proven=True)
        return best

    def reason(self, question: WhyLost) -> Reason | None:
        return self._reasons.get(question.goal)

    def ways_to_win(self, problem: Problem) -> int | None:
        return 0 if self._is_hopeless(problem) else self._ways.get(problem)

    def still_to_ask(self, question: Question) -> Question | None:
        """The least that must be searched to answer this, or None if the answer is known."""
        if isinstance(question, FewestPegs):
            return question if self.fewest_pegs(question) is None else None
        if isinstance(question, WaysToWin):
            known = self.ways_to_win(question.problem) is not None
            return None if known or self._uncountable.get(question.problem) else question
        if isinstance(question, WhyLost):
            if self.reason(question) is not None:
                return None
            # The verdict comes first, so only a proved loss is ever explained.
            return (
                question if self._is_hopeless(question.goal) else self.still_to_ask(question.goal)
            )
        return self._remaining(question) if self.solution(question) is None else None

    def learn_solution(self, problem: Problem, solution: Solution) -> None:
        match solution.verdict:
            case Verdict.PERFECT:
                self._learn_line(problem, solution.jumps)
                if not problem.has_pattern:
                    self._learn_line(_widest(problem), solution.jumps)
            case Verdict.SOLVED:
                self._learn_line(_widest(problem), solution.jumps)
                if problem.target is not None:
                    for position in positions_along(problem.position, solution.jumps):
                        self._out_of_reach.put(problem.at(position), True)
            case Verdict.LOST:
                self._out_of_reach.put(_widest(problem), True)
            case Verdict.UNKNOWN:
                self._undecided.put(problem, True)

    def learn_best_line(self, question: FewestPegs, found: BestLine) -> None:
        """The rest of a best line is the best from there on, and as well proved."""
        rest: Line = ()
        for problem, step in _backwards(Problem(question.board, question.position), found.jumps):
            rest = step + rest
            known = self._best_lines.get(problem)
            proven = found.proven
            if known is not None and len(known.jumps) >= len(rest):
                rest, proven = known.jumps, proven or known.proven
            self._best_lines.put(problem, BestLine(rest, proven))

    def learn_reason(self, question: WhyLost, reason: Reason | None) -> None:
        self._reasons.put(question.goal, reason or exhausted(question.goal))

    def learn_ways(self, question: WaysToWin, ways: int | None) -> None:
        if ways is None:
            self._uncountable.put(question.problem, True)
        else:
            self._ways.put(question.problem, ways)

    def _learn_line(self, start: Problem, jumps: Line) -> None:
        """A new line joins an old one where they meet, so that a hint never changes its mind."""
        rest: Line = ()
        for problem, step in _backwards(start, jumps):
            known = self._lines.get(problem)
            rest = step + rest if known is None else known
            self._lines.put(problem, rest)

    def _is_hopeless(self, problem: Problem) -> bool:
        """Whether the target is proved out of reach, by itself or along with every other hole."""
        return self._is_out_of_reach(_widest(problem)) or self._is_out_of_reach(problem)

    def _is_out_of_reach(self, problem: Problem) -> bool:
        if self._out_of_reach.get(problem):
            return True
        inherited = self._out_of_reach.has_any(problem, _parents(problem.board, problem.position))
        if inherited:
            self._out_of_reach.put(problem, True)
        return inherited

    def _remaining(self, problem: Problem) -> Problem:
        """Once the target hole is out of reach, only "anywhere" is left to decide."""
        widest = _widest(problem)
        return widest if widest != problem and self._is_out_of_reach(problem) else problem


def _widest(problem: Problem) -> Problem:
    """The problem with the easiest target that still counts as a win."""
    return problem if problem.has_pattern else Problem(problem.board, problem.position)


@lru_cache(maxsize=256)
def _parents(board: Board, position: Position) -> tuple[Position, ...]:
    """Cached, since the frame loop looks again at each open question after every answer."""
    return tuple(position ^ jump.mask for jump in board.legal_jumps(board.full ^ position))


def _backwards(start: Problem, jumps: Line) -> list[tuple[Problem, Line]]:
    """Each position of a line from last to first, with the jump made there, if any."""
    positions = enumerate(positions_along(start.position, jumps))
    return [(start.at(position), jumps[n : n + 1]) for n, position in positions][::-1]
