"""The solver's process: works down the latest agenda and reports each answer."""

import math
import os
import threading
import time
from collections.abc import Callable

from solver.background.messages import (
    Agenda,
    Answer,
    BestFound,
    Counted,
    Failed,
    FewestMoves,
    FewestPegs,
    Finding,
    Invented,
    MostPegs,
    NearestMiss,
    Planned,
    Question,
    Ready,
    SmallCount,
    WhyLost,
)
from solver.background.processes import Parent
from solver.board import Jump
from solver.problem import BestLine, Problem, Solution, Verdict

VERDICT_SECONDS = 30.0
FEWEST_PEGS_SECONDS = 2.0
CHALLENGE_SECONDS = 1.5
"""Leaves time for a search to stop, and for its hint to arrive within two seconds."""
PATIENCE_SECONDS = 0.35
"""After this a search offers its best game so far. Two in a row still give a hint in a second."""


class _Desk:
    """The agenda, shared by the thread that listens and the thread that searches."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._agenda: list[Question] = []
        self._current: Question | None = None
        self.interrupted = threading.Event()

    def replace(self, agenda: Agenda) -> None:
        with self._changed:
            self._agenda = list(agenda)
            if agenda[:1] != (self._current,):
                self.interrupted.set()
            self._changed.notify()

    def take(self) -> Question:
        """Wait for the most urgent question. It stays on the agenda until it is struck off."""
        with self._changed:
            self._changed.wait_for(lambda: self._agenda)
            self._current = self._agenda[0]
            self.interrupted.clear()
            return self._current

    def strike_off(self, answered: Question) -> None:
        with self._changed:
            self._agenda = [question for question in self._agenda if question != answered]


class _Stopgap:
    """Sends the best game found once a search proves slow, without stopping that search."""

    def __init__(self, problem: Problem, game: Parent, interrupted: Callable[[], bool]) -> None:
        self._problem, self._game, self._interrupted = problem, game, interrupted
        self._due = time.perf_counter() + PATIENCE_SECONDS
        self._win: BestLine | None = None

    def offer(self, win: list[Jump]) -> None:
        self._win = BestLine(tuple(win), proven=False)
        self._due = 0 if self._due == math.inf else self._due

    def interrupted(self) -> bool:
        """This is the one thing that a search keeps asking, so the clock is watched here."""
        from solver.search.best_found import best_found

        if time.perf_counter() >= self._due and not self._interrupted():
            self._due = math.inf
            line = self._win or best_found(self._problem)
            self._game.send(Answer(BestFound(self._problem), line))
        return self._interrupted()


def serve(game: Parent) -> None:
    """Answer questions until the other end of the pipe closes."""
    desk = _Desk()
    threading.Thread(target=_listen, args=(game, desk), daemon=True).start()

    # Imported here because the window's process imports this module, and must not load numba.
    from solver.search.counting import small
    from solver.search.fewest_moves import compile_in_background
    from solver.search.verdict import warm_up

    warm_up()
    game.send(Ready())
    compile_in_background(then=small.warm_up)
    while True:
        question = desk.take()
        try:
            finding = _search(question, game, desk.interrupted.is_set)
        except Exception as error:
            game.log(error)
            desk.strike_off(question)
            game.send(Failed(question))
            continue
        # From a search that was cut short, "unknown" or "best found" would be premature.
        if _is_final(finding) or not desk.interrupted.is_set():
            desk.strike_off(question)
            game.send(Answer(question, finding))


def _listen(game: Parent, desk: _Desk) -> None:
    # Only these exits also stop a search or a compile on the other thread.
    try:
        while True:
            desk.replace(game.receive())
    except (EOFError, OSError):
        # The system closes the game's end however the game dies.
        os._exit(0)
    except Exception as error:
        game.log(error)
        os._exit(1)


def _search(question: Question, game: Parent, interrupted: Callable[[], bool]) -> Finding:
    from solver.search.best_found import best_found
    from solver.search.budget import Budget
    from solver.search.counting.small import if_small
    from solver.search.fewest_moves import fewest_moves
    from solver.search.fewest_pegs import fewest_pegs
    from solver.search.inventing import invent
    from solver.search.most_pegs import most_pegs
    from solver.search.nearest_miss import nearest_miss
    from solver.search.plan import plan_for
    from solver.search.reasons import short_proof
    from solver.search.verdict import decide

    match question:
        case Problem():
            stopgap = _Stopgap(question, game, interrupted)
            return decide(question, Budget(VERDICT_SECONDS, stopgap.interrupted), stopgap.offer)
        case FewestPegs(board, position):
            stopgap = _Stopgap(Problem(board, position), game, interrupted)
            return fewest_pegs(board, position, Budget(FEWEST_PEGS_SECONDS, stopgap.interrupted))
        case MostPegs(board, position):
            return most_pegs(board, position, Budget(CHALLENGE_SECONDS, interrupted))
        case FewestMoves(problem, mover):
            return fewest_moves(problem, mover, Budget(CHALLENGE_SECONDS, interrupted))
        case Planned(problem, known):
            budget = Budget(VERDICT_SECONDS, interrupted)
            plan = plan_for(problem, known or decide(problem, budget), budget)
            return None if interrupted() else plan
        case WhyLost():
            return short_proof(question.goal)
        case NearestMiss(problem):
            return nearest_miss(problem.board, problem.position, problem.target or 0)
        case Invented(size, seed):
            return invent(size, seed, interrupted)
        case SmallCount(task):
            counted = if_small(task.run, interrupted)
            return None if counted is None else Counted(counted)
        case BestFound(problem):
            return best_found(problem)


def _is_final(finding: Finding) -> bool:
    """Whether more time could not have bettered it."""
    if isinstance(finding, Solution):
        return finding.verdict is not Verdict.UNKNOWN
    return finding.proven if isinstance(finding, BestLine) else finding is not None
