"""What the solver has to say about a round: hints, the warning, and the way back."""

from dataclasses import dataclass
from enum import Enum, auto

from game.model.games import Game
from game.model.phrases import in_words
from game.model.round import Round
from solver.board import Jump, Position
from solver.client import SolverClient
from solver.messages import FewestPegs, Question
from solver.problem import Problem, Verdict


class Tone(Enum):
    GOOD = auto()
    PLAIN = auto()
    WAITING = auto()
    REWARD = auto()


@dataclass(frozen=True)
class Advice:
    text: str
    tone: Tone = Tone.PLAIN
    jump: Jump | None = None
    way_back: int | None = None
    """The cursor of the last position that could be won."""


class Adviser:
    def __init__(self, solver: SolverClient, game: Game, round_: Round) -> None:
        self._solver, self._game, self._round = solver, game, round_
        self._asked_at: Position | None = None
        self._counted = False

    def ask(self) -> None:
        """The player wants a hint for the present position."""
        if self._asked_at != self._round.position:
            self._asked_at, self._counted = self._round.position, False

    def moved(self) -> None:
        self._asked_at = None

    def advise(self, warn: bool) -> Advice | None:
        """Set the solver's agenda, and give what can be said so far. Counts each hint once."""
        problems = [self._round.problem.at(position) for position in self._round.positions]
        lost = self._verdict(problems[-1]) is Verdict.LOST
        way_back, unsettled = self._look_back(problems) if lost else (None, [])
        agenda: list[Question] = [*unsettled, *self._solver.think_ahead(problems[-1])]
        if lost and not self._round.is_over:
            fewest = FewestPegs(self._round.board, problems[-1].position)
            agenda.insert(len(agenda) if self._asked_at is None else 0, fewest)
        self._solver.want(agenda)

        if self._asked_at is not None:
            hint = self._hint(problems[-1], way_back)
            if hint.jump is not None and not self._counted:
                self._round.hints += 1
                self._counted = True
            return hint
        if lost and warn and self._game.fewest_pegs == 1:
            return Advice("One marble is no longer possible", way_back=way_back)
        return None

    def _verdict(self, problem: Problem) -> Verdict | None:
        solution = self._solver.solution(problem)
        return None if solution is None else solution.verdict

    def _look_back(self, problems: list[Problem]) -> tuple[int | None, list[Problem]]:
        """The last position that could be won, or else the verdicts still needed to tell."""
        unsettled: list[Problem] = []
        for cursor, problem in reversed(list(enumerate(problems))):
            verdict = self._verdict(problem)
            if verdict is None:
                unsettled.append(problem)
            elif verdict.is_win:
                return None if unsettled else cursor, unsettled[::-1]
        # Earliest first: one loss settles every position after it.
        return None, unsettled[::-1]

    def _hint(self, problem: Problem, way_back: int | None) -> Advice:
        solution = self._solver.solution(problem)
        if solution is None:
            return self._waiting()
        match solution.verdict:
            case Verdict.PERFECT:
                return Advice("A perfect finish is still possible", Tone.GOOD, solution.jumps[0])
            case Verdict.SOLVED:
                where = "" if problem.target is None else ", but not in the ring"
                return Advice(f"One marble is still possible{where}", Tone.GOOD, solution.jumps[0])
            case Verdict.LOST:
                return self._hint_when_lost(problem, way_back)
        return Advice("Unknown: the solver reached its limit before it found an answer")

    def _hint_when_lost(self, problem: Problem, way_back: int | None) -> Advice:
        line = self._solver.fewest_pegs(problem.board, problem.position)
        if line is None:
            return self._waiting()
        if not line.jumps:
            return Advice("One marble is no longer possible", way_back=way_back)
        left = problem.position.bit_count() - len(line.jumps)
        text = (
            f"This way leaves {in_words(left)}, the best {'possible' if line.proven else 'found'}"
        )
        tone = Tone.GOOD if left == self._game.fewest_pegs else Tone.PLAIN
        return Advice(text, tone, line.jumps[0], way_back)

    def _waiting(self) -> Advice:
        if self._solver.unavailable:
            return Advice("Hints are unavailable: the solver keeps stopping")
        return Advice("Thinking…", Tone.WAITING)
