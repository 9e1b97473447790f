"""A run of Rush on the table."""

import math
import random
from collections.abc import Callable

from game.model.rush import MISS_SECONDS, RUSH_BOARD, Points, Run
from game.progress.scores import best_score, drop_the_beaten, keep_score
from game.scenes.base.board_scene import BoardScene
from game.scenes.base.scene import Shell
from game.scenes.rush.result import RushResult
from game.scenes.rush.scoreboard import LAST_SECONDS, Scoreboard, bonus_text
from game.system.input import Phase, Pointer
from game.table.hand import Hand
from game.table.marks import Graded, Marks
from game.text.translation import number, plural, tr
from game.ui import theme
from game.ui.controls import Button, Look, choice
from game.ui.layout import Box
from game.ui.widgets import Text, Widget
from solver.background.supply import Supply
from solver.board import Hole, Jump
from solver.problem import Verdict

_TOP = RUSH_BOARD.hole_names.index("d1")
"""Words rise from here, over the rim, where they hide no marble."""
_PACE = 1.5
"""Marbles move this much faster than in a quiet game."""
_LANDING_SECONDS, _BOUNCE_SECONDS, _LAST_LOOK_SECONDS = 0.22, 0.4, 1.3


class Rush(BoardScene):
    pointing: Hand

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, RUSH_BOARD)
        self.pointing = Hand(RUSH_BOARD, self.table, shell.sounds, self._make)
        self._supply = Supply(RUSH_BOARD, random.getrandbits(32))
        self._begin(shell.settings.rush_timed)

    def _begin(self, timed: bool) -> None:
        self.shell.change(rush_timed=timed)
        self.run = Run(self._supply.take, timed)
        self._scoreboard = Scoreboard(self.run)
        self._best: int | None = best_score(self.shell.store, timed)
        self._paused = False
        self._wait: float | None = None
        """Until the table moves on from a last jump, a losing one, or the end of the run."""
        self._ended = False
        self._deal()

    def _deal(self) -> None:
        self.table.deal(self.run.deal.problem.position, keep=self.run.in_groove > 0)
        self._follow()

    def _follow(self, mover: Hole | None = None) -> None:
        round_ = self.run.round
        self.table.show(round_.problem.position, round_.played)
        legal = [] if self.run.is_over else RUSH_BOARD.legal_jumps(round_.position)
        self.pointing.follow(round_.position, {jump: jump for jump in legal}, mover)
        self._wait = None

    def _make(self, jump: Jump) -> None:
        run, round_ = self.run, self.run.round
        multiplier = run.multiplier
        if points := run.play(jump):
            self._follow(jump.end)
            self._reward(jump.end, points)
            self.shell.sounds.chain(multiplier + points.chain)
            if round_.is_over:
                self._wait = _LANDING_SECONDS
                self.table.remarks.append(tr("Cleared. Score: {score}", score=run.score))
                keep_score(self.shell.store, run)
            return
        self._follow()
        self.table.show(round_.problem.position, [*round_.played, jump])
        self._wait = _BOUNCE_SECONDS
        self._scoreboard.alarm()
        self.table.remarks.append(tr("That jump loses"))
        cost = plural("–{count} second", "–{count} seconds", MISS_SECONDS)
        self.table.shout(_TOP, cost if run.timed else tr("A life lost"))
        self.shell.sounds.play("refuse")

    def _reward(self, hole: Hole, points: Points) -> None:
        start, text = self.box_on(hole, 0).centre, tr("+{points}", points=points.jump)
        if points.chain > 1:
            text = tr("Chain of {length}: +{points}", length=points.chain, points=points.jump)
        self._scoreboard.add(text, points.jump, start)
        bonuses = points.clean, points.par, points.groove
        if text := bonus_text(*bonuses):
            self._scoreboard.add(text, sum(bonuses), self.box_on(_TOP, 0).centre, is_bonus=True)
        if points.groove or points.par:
            self.shell.sounds.play("best" if points.groove else "hint")

    def update(self, seconds: float) -> bool:
        run = self.run
        running = run.started and not self._paused
        before = math.ceil(run.seconds_left)
        run.pass_time(seconds if running else 0)
        if before != math.ceil(run.seconds_left) <= LAST_SECONDS:
            self.shell.sounds.play("knock", 1 - run.seconds_left / 20)
        if before > LAST_SECONDS >= run.seconds_left > 0:
            left = math.ceil(run.seconds_left)
            self.table.remarks.append(plural("{count} second left", "{count} seconds left", left))
        if run.is_over and not self._ended:
            self._end()
        elif self._wait is not None and not self._paused:
            self._wait -= seconds
            # A quick hand need not wait for a losing jump to come back.
            if self._wait <= 0 or self.pointing.picked is not None:
                self._move_on()
        self._scoreboard.update(seconds, math.isinf(self.shell.animation_speed))
        self.table.hidden = self._paused
        return super().update(seconds) or running or self._scoreboard.moving

    def _end(self) -> None:
        self.pointing.follow(self.run.round.position, {}, None)
        self._ended, self._wait = True, _LAST_LOOK_SECONDS
        self.table.shout(
            RUSH_BOARD.size // 2, tr("Time!") if self.run.timed else tr("No lives left")
        )
        self.shell.sounds.play("finish")

    def _move_on(self) -> None:
        run, self._wait = self.run, None
        if self._ended:
            self.shell.swap(RushResult(self.shell, run, self._best, Rush))
        elif run.round.is_over:
            run.next_board()
            self._deal()
        else:
            self.table.show(run.round.problem.position, run.round.played)

    @property
    def pace(self) -> float:
        return _PACE * super().pace

    def pause(self) -> None:
        super().pause()
        self.pointing.put_down()
        self._paused = self.run.started and not self._ended
        keep_score(self.shell.store, self.run)

    def _resume(self) -> None:
        self._paused = False

    def go_back(self) -> None:
        """A run is not thrown away by one slip of the hand."""
        if self.run.started and not (self._paused or self._ended):
            self.pause()
        else:
            super().go_back()

    def close(self) -> None:
        self._supply.close()
        drop_the_beaten(self.shell.store, self.run.timed)

    def point(self, pointer: Pointer) -> None:
        if not self._paused:
            self.pointing.point(pointer)
        elif pointer.phase is Phase.RELEASE and self.table.hole_at(pointer.pixel) is not None:
            self._resume()

    def touch(self, hole: Hole) -> None:
        act: Callable[[], None] = self._resume if self._paused else self.pointing.confirm
        act()

    def marks(self) -> Marks:
        now = self.run.round.position
        tried = {miss.jump for miss in self.run.misses[-6:] if miss.problem.position == now}
        crossed = tuple(Graded(jump, Verdict.LOST) for jump in sorted(tried))
        return self.pointing.mark(Marks(graded=crossed))

    def widgets(self) -> list[Widget]:
        first, second = self.stage.halves
        if not self.run.started:
            return [self.board_keys(), *self._invitation()]
        paused = tr("Paused. The marbles come back when you do.") * self._paused
        return [
            self.board_keys(),
            *self._scoreboard.widgets(first),
            *self._facts(second.band(20, 100)),
            Text(second.band(140, 150), paused, anchor="center"),
            self._pause_button(second.band(second.height - 160)),
            *self._scoreboard.flyers(first),
        ]

    def _facts(self, box: Box) -> list[Widget]:
        facts = [(self.run.deal.level, tr("level")), (self.run.deal.par, tr("par"))]
        facts += [(self._best, tr("best"))] if self._best else []
        cells = box.centred(box.width / 3 * len(facts), box.height).columns(len(facts), 0)
        return [
            text
            for cell, (value, caption) in zip(cells, facts, strict=True)
            for text in (
                Text(
                    cell.band(0, 56), number(value), theme.FIGURE._replace(size=44), anchor="center"
                ),
                Text(cell.band(56, 32), caption, theme.SMALL, theme.MIST, "center"),
            )
        ]

    def _invitation(self) -> list[Widget]:
        """The rules, in the place of a scoreboard that has nothing to show yet."""
        stage, cost = self.stage, tr("A jump that loses costs a life.")
        if self.run.timed:
            cost = plural(
                "A jump that loses costs {count} second.",
                "A jump that loses costs {count} seconds.",
                MISS_SECONDS,
            )
        rules = tr("Clear each board to one marble."), cost, tr("Make a jump to begin.")
        best = (
            tr("Best: {score}", score=self._best)
            if self._best
            else tr("Beat the clock") * self.run.timed
        )
        kinds = {True: tr("3 minutes"), False: tr("3 lives")}
        return [
            *self.titles(tr("Rush"), best),
            Text(stage.explanation, "\n".join(rules), theme.BODY._replace(size=28)),
            *choice(stage.buttons[:2], "timed", kinds, self.run.timed, self._begin),
        ]

    def _pause_button(self, box: Box) -> Button:
        if self._paused:
            return Button(box.band(0, 84), "resume", tr("Resume"), self._resume, Look.PRIMARY)
        return Button(
            box.band(0, 66), "pause", tr("Pause"), self.pause, icon="pause", enabled=not self._ended
        )
