"""What the answers so far say about other positions, so that most need no search."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeAlias, TypeVar, cast

from cachetools import LRUCache

from solver.background.messages import (
    BestFound,
    Counted,
    FewestMoves,
    FewestPegs,
    Finding,
    Invented,
    MostPegs,
    NearestMiss,
    Planned,
    Question,
    SmallCount,
    WhyLost,
)
from solver.board import Board, Hole, Jump, Position, position_after, positions_along
from solver.pars import free_mover, moves_added, par_line
from solver.plans import Plan
from solver.problem import BestLine, Problem, Solution, Verdict
from solver.reasons import Reason, exhausted

MOST_REMEMBERED = 20_000
"""Positions for each kind of fact: hundreds of games, in a few megabytes."""
_FACTS_PER_REASON = 10
"""A reason may carry a badge for every hole, so fewer are kept."""
_MOST_COUNTS = 8

Line: TypeAlias = tuple[Jump, ...]
Fact = TypeVar("Fact")
_NO_LINE = BestLine((), proven=False)


class _Memory(Generic[Fact]):
    """A fact for each problem, forgetting the one that has gone unused for longest.

    A fact about moves also depends on which peg may jump on for nothing: the mover.
    """

    def __init__(self, capacity: int) -> None:
        self._facts: LRUCache[object, Fact] = LRUCache(capacity)

    def get(self, problem: Problem, mover: Hole | None = None) -> Fact | None:
        return self._facts.get(self._key(problem, problem.position, mover))

    def has_any(self, problem: Problem, positions: Iterable[Position]) -> bool:
        """Whether there is a fact about this problem's target from any of these positions."""
        return any(self._key(problem, position) in self._facts for position in positions)

    def put(self, problem: Problem, fact: Fact, mover: Hole | None = None) -> None:
        self._facts[self._key(problem, problem.position, mover)] = fact

    @staticmethod
    def _key(problem: Problem, position: Position, mover: Hole | None = None) -> object:
        return problem.board.drawing, position, problem.target, mover


class Knowledge:
    """Verdicts, kept as the two simpler facts that they are made of.

    A target either has a known line or is proved out of reach. The first holds all along that
    line, and the second after any jump. "One peg anywhere" is a target like the others.
    """

    def __init__(self, capacity: int = MOST_REMEMBERED) -> None:
        self._lines = _Memory[Line](capacity)
        self._out_of_reach = _Memory[bool](capacity)
        self._undecided = _Memory[bool](capacity)
        self._fewest_pegs = _Memory[BestLine](capacity)
        self._most_pegs = _Memory[BestLine](capacity)
        self._fewest_moves = _Memory[BestLine](capacity)
        self._plans = _Memory[Plan](capacity)
        self._reasons = _Memory[Reason](capacity // _FACTS_PER_REASON)
        self._invented: dict[Invented, Problem] = {}
        self._nearest_misses = _Memory[BestLine](capacity)
        self._counts: LRUCache[SmallCount, Counted] = LRUCache(_MOST_COUNTS)
        self._best_found = _Memory[BestLine](capacity)

    def solution(self, problem: Problem) -> Solution | None:
        if problem.target is not None and (line := self._lines.get(problem)) is not None:
            return Solution(Verdict.PERFECT, line)
        widest = _widest(problem)
        if self._is_out_of_reach(widest):
            return Solution(Verdict.LOST)
        remaining = self._remaining(problem)
        if remaining.target is None and (line := self._lines.get(remaining)) is not None:
            return Solution(Verdict.SOLVED, line)
        if not self._undecided.get(remaining):
            return None
        elsewhere = None if problem.has_pattern else self._lines.get(widest)
        return Solution(Verdict.UNKNOWN, best_found=elsewhere or ())

    def fewest_pegs(self, question: FewestPegs) -> BestLine | None:
        anywhere = Problem(question.board, question.position)
        if (line := self._lines.get(anywhere)) is not None:
            return BestLine(line, proven=True)
        best = self._fewest_pegs.get(anywhere)
        leaves_two = best is not None and question.position.bit_count() - len(best.jumps) == 2
        if best is not None and leaves_two and self._is_out_of_reach(anywhere):
            return BestLine(best.jumps, proven=True)
        return best

    def most_pegs(self, question: MostPegs) -> BestLine | None:
        return self._most_pegs.get(Problem(question.board, question.position))

    def fewest_moves(self, question: FewestMoves) -> BestLine | None:
        problem = question.problem
        mover = free_mover(problem, question.mover)
        best = self._fewest_moves.get(problem, mover)
        if best is not None and best != _NO_LINE:
            return best
        if (stored := par_line(problem, mover)) is not None:
            return stored
        if self._is_hopeless(problem):
            return BestLine((), proven=True)
        # A verdict has longer to search, and its line is better than none.
        if best is not None and (line := self._lines.get(problem)) is not None:
            return BestLine(line, proven=False)
        return best

    def plan(self, problem: Problem) -> Plan | None:
        solution = self.solution(problem)
        if solution is None:
            return None
        return self._plans.get(problem) if solution.jumps else Plan()

    def reason(self, question: WhyLost) -> Reason | None:
        return self._reasons.get(question.goal)

    def nearest_miss(self, problem: Problem) -> BestLine | None:
        return self._nearest_misses.get(problem)

    def best_found(self, question: BestFound) -> BestLine | None:
        widest = _widest(question.problem)
        best = self._best_found.get(widest)
        if best is not None and (line := self._lines.get(widest)) is not None:
            return BestLine(line, proven=False)
        return best

    def invented(self, question: Invented) -> Problem | None:
        return self._invented.get(question)

    def small_count(self, question: SmallCount) -> Counted | None:
        return self._counts.get(question)

    def still_to_ask(self, question: Question) -> Question | None:
        """The least that must be searched to answer this, or None if the answer is known."""
        known: object
        match question:
            case Problem():
                return self._remaining(question) if self.solution(question) is None else None
            case FewestPegs():
                known = self.fewest_pegs(question)
            case MostPegs():
                known = self.most_pegs(question)
            case FewestMoves():
                known = self.fewest_moves(question)
            case Planned(problem):
                # The verdict comes first, so only a win is ever planned.
                if (solution := self.solution(problem)) is None:
                    return self.still_to_ask(problem)
                known, question = self.plan(problem), Planned(problem, solution)
            case WhyLost():
                known = self.reason(question)
                # The verdict comes first, so only a proved loss is ever explained.
                if known is None and not self._is_hopeless(question.goal):
                    return self.still_to_ask(question.goal)
            case NearestMiss(problem):
                known = self.nearest_miss(problem)
            case Invented():
                known = self.invented(question)
            case SmallCount():
                known = self.small_count(question)
            case BestFound():
                known = self.best_found(question)
        return question if known is None else None

    def learn(self, question: Question, finding: Finding) -> None:
        """With no finding, the question is settled as well as it can be without one."""
        line = finding if isinstance(finding, BestLine) else _NO_LINE
        match question:
            case Problem():
                self.learn_solution(question, cast(Solution, finding or Solution(Verdict.UNKNOWN)))
            case Invented() if isinstance(finding, Problem):
                self._invented = {question: finding}
            case FewestPegs(board, position):
                _learn_pegs(self._fewest_pegs, Problem(board, position), line, max)
            case MostPegs(board, position):
                _learn_pegs(self._most_pegs, Problem(board, position), line, min)
            case FewestMoves():
                self._learn_moves(question, line)
            case Planned(problem):
                self._learn_plan(problem, cast(Plan, finding or Plan()))
            case WhyLost(goal=goal):
                self._reasons.put(goal, cast(Reason, finding or exhausted(goal)))
            case NearestMiss(problem):
                self._nearest_misses.put(problem, line)
            case SmallCount():
                self._counts[question] = cast(Counted, finding or Counted(None))
            case BestFound(problem):
                self._learn_best_found(problem, line.jumps)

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
                if solution.best_found:
                    self._learn_best_found(problem, solution.best_found)

    def _learn_best_found(self, problem: Problem, jumps: Line) -> None:
        """The rest of the game found a jump earlier stands unless this one beats it."""
        widest, lines = _widest(problem), []
        for parent in _parents(problem.board, problem.position):
            known = self._best_found.get(widest.at(parent))
            if known and known.jumps[1:] and parent ^ known.jumps[0].mask == problem.position:
                lines.append(known.jumps[1:])
        best = min([*lines, jumps], key=lambda line: _wrong_holes(widest, line))
        self._best_found.put(widest, BestLine(best, proven=False))
        for goal in (widest, problem):
            if not _wrong_holes(goal, best):
                self._learn_line(goal, best)

    def _learn_plan(self, problem: Problem, plan: Plan) -> None:
        """What is left of a plan after each step is the plan from there."""
        self._plans.put(problem, plan)
        if plan.steps and (solution := self.solution(problem)) and solution.jumps:
            # So the verdict is known at once all along the plan.
            self.learn_solution(problem, Solution(solution.verdict, plan.jumps))
        for done, step in enumerate(plan.steps, 1):
            problem = problem.at(position_after(problem.position, step.jumps))
            self._plans.put(problem, Plan(plan.steps[done:]))

    def _learn_moves(self, question: FewestMoves, found: BestLine) -> None:
        """The rest of a shortest line is the shortest from there on, and as well proved."""
        movers = [question.mover, *(jump.end for jump in found.jumps)]
        rest: Line = ()
        for problem, step in _backwards(question.problem, found.jumps):
            mover = free_mover(problem, movers.pop())
            rest, proven = step + rest, found.proven
            known = self._fewest_moves.get(problem, mover) or par_line(problem, mover)
            if known and known.jumps:
                saved = moves_added(known.jumps, mover) - moves_added(rest, mover)
                if saved <= 0 or not rest:
                    rest, proven = known.jumps, proven or known.proven
            self._fewest_moves.put(problem, BestLine(rest, proven), mover)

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


def _learn_pegs(
    memory: _Memory[BestLine], start: Problem, found: BestLine, better: Callable[[int, int], int]
) -> None:
    """The rest of a best line is the best from there on, and as well proved.

    `better` picks between two numbers of jumps. In a tie, the line already known stays.
    """
    rest: Line = ()
    for problem, step in _backwards(start, found.jumps):
        rest, proven = step + rest, found.proven
        known = memory.get(problem)
        # No jumps may only mean that the search came to nothing.
        if known and known.jumps:
            length = len(known.jumps)
            if not rest or better(length, len(rest)) == length:
                rest, proven = known.jumps, proven or known.proven
        memory.put(problem, BestLine(rest, proven))


def _wrong_holes(problem: Problem, jumps: Line) -> int:
    """By how many holes the line's end misses the target."""
    end = position_after(problem.position, jumps)
    return end.bit_count() - 1 if problem.target is None else (end ^ problem.target).bit_count()


def _widest(problem: Problem) -> Problem:
    """The problem with the easiest target that still counts as a win."""
    return problem if problem.has_pattern else Problem(problem.board, problem.position)


@lru_cache(maxsize=256)
def _parents(board: Board, position: Position) -> tuple[Position, ...]:
    """Cached, since the frame loop looks again at each open question after every answer."""
    return tuple(board.positions_before(position))


def _backwards(start: Problem, jumps: Line) -> list[tuple[Problem, Line]]:
    """Each position of a line from last to first, with the jump made there, if any."""
    positions = enumerate(positions_along(start.position, jumps))
    return [(start.at(position), jumps[n : n + 1]) for n, position in positions][::-1]
