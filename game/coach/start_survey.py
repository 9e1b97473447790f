"""Which starts of a board can be won, as the solver finds out."""

from game.coach.advice import Advice, Tone
from game.text.translation import plural, tr
from solver.background.client import SolverClient
from solver.board import Board, position_after
from solver.problem import Problem, Verdict
from solver.starts import kinds_of_start, recommended_start, starts_of


class StartSurvey:
    def __init__(self, solver: SolverClient, board: Board) -> None:
        self._solver, self.board = solver, board
        self.verdicts = {
            start.hole: Verdict.SOLVED if start.finishes else Verdict.LOST
            for start in starts_of(board)
            if board.jumps and not start.undecided
        }
        """A start is missing until it has been searched."""
        self.won: Problem | None = None
        """The first opening that was won, with a ring where its game ended."""
        if board.jumps and (usual := recommended_start(board)).finishes:
            self.won = usual.problem
        self._questions = {
            hole: Problem(board, board.full_but(hole))
            for hole in kinds_of_start(board)
            if board.jumps and hole not in self.verdicts
        }

    def update(self) -> None:
        solver, board = self._solver, self.board
        for hole, problem in list(self._questions.items()):
            solution = solver.solution(problem)
            if solution is None and not (solver.unavailable or solver.failed(problem)):
                continue
            del self._questions[hole]
            verdict = solution.verdict if solution else Verdict.UNKNOWN
            self.verdicts |= {turn[hole]: verdict for turn in board.symmetries}
            if solution and verdict.is_win and self.won is None:
                end = position_after(problem.position, solution.jumps)
                self.won = Problem(board, problem.position, end)
        solver.want(self._questions.values())

    @property
    def advice(self) -> Advice:
        if not self.board.jumps:
            return Advice(tr("Add holes: a jump needs three in a line"))
        verdicts = list(self.verdicts.values())
        won = sum(verdict.is_win for verdict in verdicts)
        if self._questions:
            text = plural(
                "Trying each start. {count} can be won so far.",
                "Trying each start. {count} can be won so far.",
                won,
            )
            return Advice(text if won else tr("Trying each start…"), Tone.WAITING)
        if Verdict.UNKNOWN in verdicts:
            text = plural(
                "{count} start is known to win. Those with a question mark are unknown.",
                "{count} starts are known to win. Those with a question mark are unknown.",
                won,
            )
        elif won == self.board.size:
            text = tr("Every start can be played down to one marble.")
        elif won:
            text = plural(
                "The ticked start can be won. Those with a cross cannot.",
                "The {count} ticked starts can be won. Those with a cross cannot.",
                won,
            )
        else:
            text = tr("No start can be won. Try a hole more or less.")
        return Advice(text, Tone.GOOD if won else Tone.PLAIN)
