"""Training: one position after another, in each of which to find a jump that still wins."""

import random

from game.coach.advice import Tone
from game.coach.own_losses import OwnLosses
from game.progress import training
from game.progress.training import DAYS_TO_RETURN, FIRST_RATING, Exercise
from game.scenes.base.board_scene import BoardScene
from game.scenes.base.scene import Shell
from game.scenes.play.why import Why
from game.system.input import Pointer
from game.table.hand import Hand
from game.table.marks import Marks
from game.text.dates import short_day
from game.text.translation import number, plural, tr
from game.ui import theme
from game.ui.charts import LineChart
from game.ui.controls import Offer
from game.ui.layout import Box
from game.ui.message import message
from game.ui.widgets import Panel, Text, Widget, figure
from solver.background.supply import Supply
from solver.board import Hole, Jump
from solver.catalogue import BOARDS

_BOARD = BOARDS["english"]
_SECONDS_TO_ENJOY = 1.1
_MOST_POINTS = 80


class Training(BoardScene):
    pointing: Hand

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _BOARD)
        self._supply = Supply(_BOARD, random.getrandbits(32))
        self._own = OwnLosses(shell.store, shell.solver)
        self._history = training.rating_history(shell.store)
        self.exercise: Exercise | None = None
        self._wait, self._answered, self._change = 0.0, 0, 0
        self._remark: tuple[str, Tone] | None = None
        self.pointing = Hand(_BOARD, self.table, shell.sounds, self._answer)

    @property
    def _rating(self) -> int:
        return self._history[-1][1] if self._history else FIRST_RATING

    def _next_exercise(self) -> Exercise | None:
        """Those that are due take turns with fresh ones."""
        if self._answered % 2 == 0 and (again := next(training.due(self.shell.store), None)):
            return again
        level = training.level_for(self._rating)
        return training.exercise_from(self._supply.take(level)) if self._supply.has(level) else None

    def _pose(self, exercise: Exercise) -> None:
        self.exercise, (board, position) = (
            exercise,
            (exercise.problem.board, exercise.problem.position),
        )
        if board != self.board:
            self.lay(board)
            self.pointing = Hand(board, self.table, self.shell.sounds, self._answer)
        self.table.deal(position, keep=False)
        self.pointing.follow(position, {jump: jump for jump in board.legal_jumps(position)}, None)
        if exercise.is_own:
            self._remark = tr("You lost a game from here. What would have won?"), Tone.PLAIN
        elif exercise.rating is None:
            self._remark = tr("You missed this one a few days ago."), Tone.PLAIN

    def _answer(self, jump: Jump) -> None:
        shell, exercise, self.exercise = self.shell, self.exercise, None
        if exercise is None:
            return
        problem, right = exercise.problem, jump in exercise.safe
        self._change = training.answer(shell.store, exercise, right)
        self._history, self._answered = training.rating_history(shell.store), self._answered + 1
        self.pointing.follow(problem.position ^ jump.mask, {}, None)
        shell.sounds.play("finish" if right else "refuse")
        if right:
            self.table.show(problem.position, [jump])
            self._wait, jumps = _SECONDS_TO_ENJOY, len(problem.board.legal_jumps(problem.position))
            text = plural(
                "Right! Of the {jumps} jumps, only that one still won.",
                "Right! Of the {jumps} jumps, {count} still won.",
                len(exercise.safe),
                jumps=jumps,
            )
            self._remark = text, Tone.GOOD
        else:
            text = plural(
                "That one will come back in {count} day.",
                "That one will come back in {count} days.",
                DAYS_TO_RETURN,
            )
            self._remark = text, Tone.PLAIN
            shell.open(
                Why(shell, problem, jump, retry=Offer("next", tr("Next position"), shell.back))
            )

    def update(self, seconds: float) -> bool:
        self._own.work()
        self._wait -= seconds
        if self.exercise is None and self._wait <= 0 and (exercise := self._next_exercise()):
            self._pose(exercise)
        return super().update(seconds) or (self.exercise is None and self.shell.attended)

    def close(self) -> None:
        self._supply.close()

    def point(self, pointer: Pointer) -> None:
        self.pointing.point(pointer)

    def touch(self, hole: Hole) -> None:
        self.pointing.confirm()

    def marks(self) -> Marks:
        return self.pointing.mark(Marks())

    def widgets(self) -> list[Widget]:
        first, second = self.stage.halves
        change = number(self._change, "+#,##0;–#,##0") if self._change else ""
        return [
            self.board_keys(),
            *self.titles(tr("Training"), tr("Find a jump that still wins"), first),
            *(message(first.band(160, 170), *self._remark) if self._remark else []),
            *figure(second.band(0, 100), number(self._rating, "0"), tr("your rating")),
            Text(
                second.band(0, 68),
                change,
                theme.ACTION,
                theme.MINT if self._change > 0 else theme.CORAL,
                "midright",
            ),
            *self._chart(second.band(116, 270)),
        ]

    def _chart(self, box: Box) -> list[Widget]:
        if not self._history:
            return []
        ratings = [FIRST_RATING, *(rating for _, rating in self._history)]
        shown = ratings[:: -(len(ratings) // _MOST_POINTS + 1)][::-1]
        foot = box.band(box.height - 32).inset(6)
        return [
            Panel(box.band(0, box.height - 38), theme.veil(10)),
            LineChart(box.band(0, box.height - 38).inset(14, 14), tuple(shown)),
            Text(foot, short_day(self._history[0][0]), theme.SMALL, theme.MIST),
            Text(foot, tr("Now"), theme.SMALL, theme.MIST, "midright"),
        ]
