"""The solver's process: works down the latest agenda and reports each answer."""

import contextlib
import ctypes
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection

from solver.messages import (
    Agenda,
    Answer,
    BestLineFound,
    FewestPegs,
    Question,
    Ready,
    ReasonFound,
    SolutionFound,
    WaysCounted,
    WaysToWin,
    WhyLost,
)
from solver.problem import Problem, Verdict

VERDICT_SECONDS = 30.0
FEWEST_PEGS_SECONDS = 2.0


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


def serve(connection: Connection) -> None:
    """Answer questions until the other end of the pipe closes."""
    # Ctrl+C in a terminal reaches this process too, but ending it is the game's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _leave_room_for_the_window()
    desk = _Desk()
    threading.Thread(target=_listen, args=(connection, desk), daemon=True).start()

    # Imported here because the window's process imports this module, and must not load numba.
    from solver.search.verdict import warm_up

    warm_up()
    with contextlib.suppress(ConnectionError):
        connection.send(Ready())
        while True:
            question = desk.take()
            if (answer := _answer(question, desk.interrupted)) is not None:
                desk.strike_off(question)
                connection.send(answer)


def _leave_room_for_the_window() -> None:
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    if sys.platform == "win32":
        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)


def _listen(connection: Connection, desk: _Desk) -> None:
    try:
        while True:
            desk.replace(connection.recv())
    finally:
        # The system closes the game's end however the game dies. Only this exit also stops a
        # search or a compile on the other thread.
        os._exit(0)


def _answer(question: Question, interrupted: threading.Event) -> Answer | None:
    """None if the search was cut short, since its "unknown" would then be premature."""
    from solver.search.budget import Budget
    from solver.search.fewest_pegs import fewest_pegs
    from solver.search.reasons import short_proof
    from solver.search.verdict import decide
    from solver.search.ways import quick_ways_to_win

    answer: Answer
    match question:
        case Problem():
            solution = decide(question, Budget(VERDICT_SECONDS, interrupted.is_set))
            answer = SolutionFound(question, solution)
            final = solution.verdict is not Verdict.UNKNOWN
        case FewestPegs():
            budget = Budget(FEWEST_PEGS_SECONDS, interrupted.is_set)
            line = fewest_pegs(question.board, question.position, budget)
            answer, final = BestLineFound(question, line), line.proven
        case WhyLost():
            answer, final = ReasonFound(question, short_proof(question.goal)), True
        case WaysToWin():
            ways = quick_ways_to_win(question.problem, interrupted.is_set)
            answer, final = WaysCounted(question, ways), ways is not None
    return answer if final or not interrupted.is_set() else None
