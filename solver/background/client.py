"""The game's side of the solver: say what is wanted, poll once a frame, read what is known."""

import logging
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from solver.background.knowledge import Knowledge
from solver.background.link import Ended, Link
from solver.background.messages import (
    Agenda,
    BestFound,
    Counted,
    Failed,
    FewestMoves,
    FewestPegs,
    Invented,
    MostPegs,
    Question,
    Ready,
    SmallCount,
    WhyLost,
)
from solver.board import Board, Hole, Position
from solver.plans import Plan
from solver.problem import BestLine, Problem, Solution
from solver.reasons import Reason
from solver.wording import sentence

DEATHS_PER_QUESTION = 2
"""A question has failed when the process has died this often while working on it."""
DEATHS_IN_A_ROW = 5
"""The solver is given up when the process has died this often with no answer in between."""
_ASKED_AT_ONCE = 6
"""Enough to keep the process busy until the next poll, and few enough to take in in a frame."""
_FAILED_NOTICE = sentence(
    "The solver failed on a position, so some hints and verdicts will be missing."
)
_UNAVAILABLE_NOTICE = sentence("The solver keeps stopping, so hints and warnings are unavailable.")

_logger = logging.getLogger(__name__)


class SolverClient:
    """Only `close` ever waits. Use it from one thread."""

    def __init__(self) -> None:
        self.ready = False
        """Whether the process is running and has warmed up."""
        self._knowledge = Knowledge()
        self._link: Link | None = None
        self._wanted: Agenda = ()
        self._unanswered: Agenda = ()
        self._paused = False
        self._deaths_in_a_row = 0
        self._deaths_on: Counter[Question] = Counter()
        self._failed: set[Question] = set()

    @property
    def unavailable(self) -> bool:
        """Whether the process kept dying. What was known by then can still be read."""
        return self._deaths_in_a_row >= DEATHS_IN_A_ROW

    @property
    def busy(self) -> bool:
        """Whether answers to wanted questions are still to come."""
        return bool(self._unanswered) and not self.unavailable

    @property
    def paused(self) -> bool:
        """While true, nothing is searched. What is wanted is taken up again afterwards."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._send_agenda()

    @property
    def pid(self) -> int | None:
        return None if self._link is None else self._link.pid

    def start(self) -> None:
        if self._link is None and not self.unavailable:
            self._link = Link()
            self._send_agenda()

    def close(self) -> None:
        if self._link is not None:
            self._link.close()
        self._link = None
        self.ready = False

    def want(self, questions: Iterable[Question]) -> None:
        """Replace the agenda, most urgent first. A search that is no longer first is stopped."""
        wanted = tuple(questions)
        if wanted != self._wanted:
            self._wanted = wanted
            self._update_agenda()

    def poll(self) -> bool:
        """Take in what has arrived. True if anything new is known or the status changed."""
        news = [] if self._link is None else self._link.news()
        for item in news:
            match item:
                case Ready():
                    self.ready = True
                case Ended():
                    self._restart()
                case Failed(question):
                    self._give_up(question)
                case _:
                    self._knowledge.learn(item.question, item.finding)
                    self._deaths_in_a_row = 0
        if news:
            self._update_agenda()
        return bool(news)

    def failed(self, question: Question) -> bool:
        """Whether the search for this crashed. It is not tried again, and stays unanswered."""
        return bool(self._failed) and self._knowledge.still_to_ask(question) in self._failed

    def solution(self, problem: Problem) -> Solution | None:
        """None until it is known."""
        return self._knowledge.solution(problem)

    def fewest_pegs(self, board: Board, position: Position) -> BestLine | None:
        """None until it is known."""
        return self._knowledge.fewest_pegs(FewestPegs(board, position))

    def most_pegs(self, board: Board, position: Position) -> BestLine | None:
        """None until it is known."""
        return self._knowledge.most_pegs(MostPegs(board, position))

    def fewest_moves(self, problem: Problem, mover: Hole | None) -> BestLine | None:
        """None until it is known, which on a stored par line is at once.

        The line has no jumps if the target is out of reach (proven) or none was found (not).
        """
        return self._knowledge.fewest_moves(FewestMoves(problem, mover))

    def plan(self, problem: Problem) -> Plan | None:
        """The answer to `Planned`. None until it is known, and with no steps if there is no win."""
        return self._knowledge.plan(problem)

    def reason(self, problem: Problem, target_only: bool = False) -> Reason | None:
        """The answer to `WhyLost`. None until it is known, and for good unless a loss is proved."""
        return self._knowledge.reason(WhyLost(problem, target_only))

    def invented(self, question: Invented) -> Problem | None:
        """None until it is known. Only the latest is kept."""
        return self._knowledge.invented(question)

    def nearest_miss(self, problem: Problem) -> BestLine | None:
        """None until it is known."""
        return self._knowledge.nearest_miss(problem)

    def best_found(self, problem: Problem) -> BestLine | None:
        """None until it is asked for, or a search from this position has proved slow."""
        return self._knowledge.best_found(BestFound(problem))

    def small_count(self, question: SmallCount) -> Counted | None:
        """None until it has been counted or declined."""
        return self._knowledge.small_count(question)

    @staticmethod
    def think_ahead(problem: Problem) -> list[Problem]:
        """The problem, then every one that the player's next jump could make of it."""
        jumps = problem.board.legal_jumps(problem.position)
        return [problem, *(problem.after(jump) for jump in jumps)]

    def _update_agenda(self) -> None:
        remaining = map(self._knowledge.still_to_ask, self._wanted)
        askable = (question for question in remaining if question and question not in self._failed)
        unanswered = tuple(dict.fromkeys(islice(askable, _ASKED_AT_ONCE)))
        if unanswered != self._unanswered:
            self._unanswered = unanswered
            self._send_agenda()

    def _send_agenda(self) -> None:
        if self._link is not None:
            self._link.send(() if self._paused else self._unanswered)

    def _restart(self) -> None:
        self._link = None
        self._deaths_in_a_row += 1
        # Answers from just before the death must not be blamed for it, or asked for again.
        self._update_agenda()
        if self.ready and self._unanswered and not self._paused:
            self._blame(self._unanswered[0])
            self._update_agenda()
        self.ready = False
        if self.unavailable:
            _logger.error("The solver was given up.", extra={"notice": _UNAVAILABLE_NOTICE})
        self.start()

    def _blame(self, question: Question) -> None:
        self._deaths_on[question] += 1
        if self._deaths_on[question] < DEATHS_PER_QUESTION:
            return
        del self._deaths_on[question]
        self._give_up(question)

    def _give_up(self, question: Question) -> None:
        self._failed.add(question)
        _logger.error("The solver failed on %r.", question, extra={"notice": _FAILED_NOTICE})
