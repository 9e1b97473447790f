"""Playing a lesson: a wrong jump is played, shown to fail and taken back."""

from dataclasses import dataclass, replace

from game.coach.advice import Advice, Tone
from game.coach.lesson_judge import LessonJudge, Slip
from game.coach.plain_reasons import as_told, in_plain_words
from game.content.lessons import Cue, Lesson, Step, courses, lessons
from game.model.sitting import Sitting
from game.scenes.base.board_scene import BoardScene
from game.scenes.base.round_scene import RoundScene
from game.scenes.base.scene import Shell
from game.scenes.learn.demonstration import Demonstration
from game.system.input import Phase, Pointer
from game.table.advice_marks import mark_advice
from game.table.marks import Marks
from game.text.translation import tr
from game.ui import theme
from game.ui.controls import Button, Look, Offer
from game.ui.layout import Box
from game.ui.message import message
from game.ui.widgets import Panel, Text, Widget
from solver.background.messages import WhyLost
from solver.board import Hole, Jump, Position, holes_in
from solver.problem import Problem

_TITLE = theme.TITLE._replace(size=50)
_TEXT = theme.BODY._replace(size=28)
_SECONDS_TO_NOTICE = 0.9
_SECONDS_A_JUMP = 0.45
_SECONDS_OF_A_GLIMPSE = 2.0
_SECONDS_TO_READ = 1.9
_SECONDS_FOR_A_REASON = 3.0


@dataclass
class _Showing:
    """A wrong jump on the table. It is no part of the round, so it is never saved."""

    jump: Jump
    problem: Problem
    """The position after it."""
    slip: Slip
    seconds: float = 0.0

    @property
    def jumps(self) -> list[Jump]:
        due = 1 + (self.seconds - _SECONDS_TO_NOTICE) // _SECONDS_A_JUMP
        return [self.jump, *self.slip.sequel[: max(0, int(due))]]

    @property
    def is_played_out(self) -> bool:
        return len(self.jumps) > len(self.slip.sequel)

    @property
    def is_over(self) -> bool:
        playing = _SECONDS_TO_NOTICE + _SECONDS_A_JUMP * len(self.slip.sequel)
        reading = _SECONDS_TO_READ + _SECONDS_FOR_A_REASON * self.slip.wants_reason
        return self.seconds > playing + reading


class LessonScene(RoundScene):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        self.lesson = lesson
        self._judge = LessonJudge(lesson=lesson)
        self._step: Step | None = None
        self._seconds_in_step = 0.0
        self._slipped = False
        """Whether a jump went wrong in this step, which brings a faded outline back."""
        self._watched: set[Step] = set()
        self._demonstration: Demonstration | None = None
        sitting = Sitting.resume(shell.store, self._judge.game)
        # A round left from another version of the lesson is not worth bringing back.
        sitting.displaced = None
        super().__init__(shell, sitting)

    def follow(self, jump: Jump | None = None, animate: bool = True) -> None:
        self._showing: _Showing | None = None
        self._afterword: str | None = None
        self._cleared = False
        self._stop_demonstration()
        super().follow(jump, animate)
        step = self.lesson.step_at(self.round.position)
        if step is self._step:
            return
        self._step, self._seconds_in_step, self._slipped = step, 0.0, False
        is_new = self.round.position == step.start and step not in self._watched
        if is_new and self._can_demonstrate and self.shell.settings.animation != "reduced":
            self._watched.add(step)
            self._demonstration = Demonstration(step, wait=_SECONDS_TO_READ)

    @property
    def _can_demonstrate(self) -> bool:
        drilled = self.lesson.step_at(self.round.position).drilled
        return drilled and self.lesson.cue is Cue.ALL and not self.round.is_over

    def _demonstrate(self) -> None:
        self.follow()
        self.pointing.put_down()
        self._demonstration = Demonstration(self.lesson.step_at(self.round.position))

    def _stop_demonstration(self) -> None:
        """The marbles are put back at once, so that the click that stopped it can take one."""
        if self._demonstration and self._demonstration.has_the_table:
            self.table.show(self.round.problem.position, self.round.played, animate=False)
        self._demonstration = None

    def _played_before(self, step: Step) -> list[Jump]:
        return self.round.played[: self.round.problem.position.bit_count() - step.start.bit_count()]

    def point(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self._stop_demonstration()
        super().point(pointer)

    def touch(self, hole: Hole) -> None:
        self._stop_demonstration()
        super().touch(hole)

    def make(self, jump: Jump) -> None:
        before = self.round.position
        if self._judge.accepts(self.shell.solver, before, jump) is False:
            self._show_slip(jump)
            return
        super().make(jump)
        step = self.lesson.step_at(before)
        if self.lesson.guided and self.round.position == step.goal and not self.round.is_over:
            # The next step has another helper, so the hand must not hold on to this one.
            self.pointing.put_down()
            self._cleared = bool(step.block)

    def undo(self) -> None:
        if self._showing:
            self._take_back(self._showing)
        else:
            super().undo()

    def ask_for_hint(self) -> None:
        if self._showing:
            self._take_back(self._showing)
        self._stop_demonstration()
        super().ask_for_hint()

    def _show_slip(self, jump: Jump) -> None:
        before = self.round.position
        if not self.lesson.guided:
            self.sitting.note_help()
        self.follow()
        self._slipped = True
        problem = self.round.problem.at(before ^ jump.mask)
        self._showing = _Showing(jump, problem, self._judge.slip(before, jump))

    def _take_back(self, showing: _Showing) -> None:
        """The hand is left alone, since it may just have picked up a peg."""
        self._showing = None
        self._afterword = showing.slip.afterword
        self.table.show(self.round.problem.position, self.round.played)
        self.shell.sounds.play("undo")

    def _heed_late_verdicts(self) -> None:
        """Play never waits for the solver, so a jump may prove wrong after more were made."""
        round_, first_wrong = self.round, None
        for cursor, position in reversed(list(enumerate(round_.positions[:-1]))):
            accepted = self._judge.accepts(self.shell.solver, position, round_.jumps[cursor])
            if accepted:
                break
            if accepted is False:
                first_wrong = cursor
        if first_wrong is not None:
            jump = round_.jumps[first_wrong]
            self.sitting.take_back(first_wrong)
            self._show_slip(jump)

    def update(self, seconds: float) -> bool:
        if showing := self._showing:
            showing.seconds += seconds
            if showing.is_over or self.pointing.picked is not None:
                self._take_back(showing)
        self._heed_late_verdicts()
        self._seconds_in_step += seconds
        if demonstration := self._demonstration:
            if demonstration.advance(seconds, self.pace):
                self._demonstration, self._afterword = None, tr("Your turn")
                self._cleared = False
                self.table.show(self.round.problem.position, self.round.played)
            elif demonstration.has_the_table:
                line = self._played_before(demonstration.step) + demonstration.jumps
                self.table.show(self.round.problem.position, line)
        if (showing := self._showing) is None:
            return super().update(seconds) or self._demonstration is not None
        self.table.show(self.round.problem.position, self.round.played + showing.jumps)
        if showing.slip.wants_reason:
            # The jump before may not have been judged yet, and may be the real culprit.
            before = self.round.now
            self.shell.solver.want([before, WhyLost(showing.problem, target_only=True)])
        BoardScene.update(self, seconds)
        return True

    def _explanation(self, showing: _Showing) -> Advice:
        reason = self.shell.solver.reason(showing.problem, target_only=True)
        if reason and showing.slip.wants_reason:
            reason = as_told(reason, showing.problem)
            # A reason with nothing to point at leaves the mark on the peg that jumped.
            return Advice(
                in_plain_words(reason, showing.problem),
                reason=reason if reason.blamed or reason.badges else None,
            )
        return Advice(showing.slip.text)

    def marks(self) -> Marks:
        round_, showing = self.round, self._showing
        step = self.lesson.step_at(round_.position)
        if showing:
            blamed = showing.slip.blamed if showing.is_played_out else 0
            marks = Marks(
                rings=round_.problem.target or 0, outline=self._outline(step), blamed=blamed
            )
            return mark_advice(marks, self._explanation(showing))
        if round_.is_over:
            return super().marks()
        if self._demonstration and self._demonstration.has_the_table:
            return replace(self._demonstration.marks(), rings=round_.problem.target or 0)
        marked = step.marked_after(round_.played[len(self._played_before(step)) :])
        helpers = tuple((hole, "H") for hole in holes_in(marked if step.block else 0))
        return replace(super().marks(), outline=self._outline(step), choices=marked, badges=helpers)

    def _outline(self, step: Step) -> Position:
        cue = self.lesson.cue
        glimpsed = cue is Cue.GLIMPSE and self._seconds_in_step < _SECONDS_OF_A_GLIMPSE
        recalled = self.lesson.guided and (self._slipped or self.advice is not None)
        return step.outline if cue in (Cue.ALL, Cue.OUTLINE) or glimpsed or recalled else 0

    def widgets(self) -> list[Widget]:
        round_ = self.round
        above, below = self.stage.halves
        undo, restart = below.band(194, 70).columns(2)
        can_undo = bool(round_.cursor or self._showing or self.sitting.displaced)
        return [
            self.board_keys(),
            *self._teaching(above),
            *self._remark(below.band(0, 176)),
            Button(undo, "undo", tr("Undo"), self.undo, Look.FILLED, "undo", enabled=can_undo),
            Button(restart, "restart", tr("Restart"), self.restart, enabled=bool(round_.jumps)),
            *(
                [Button(below.band(368, 84), *self._next_step(), Look.PRIMARY)]
                if round_.is_over
                else self._help(below.band(278, 70))
            ),
        ]

    def _help(self, box: Box) -> list[Widget]:
        hint = Offer("hint", tr("Hint"), self.ask_for_hint)
        if not self._can_demonstrate:
            return [Button(box, *hint, Look.FILLED, "bulb")]
        watch = Offer("show-me", tr("Show me"), self._demonstrate)
        if self._demonstration:
            watch = Offer("show-me", tr("Skip"), self._stop_demonstration)
        left, right = box.columns(2)
        return [Button(left, *hint, Look.FILLED, "bulb"), Button(right, *watch)]

    def _next_step(self) -> Offer:
        shell, following = self.shell, lessons()[lessons().index(self.lesson) + 1 :]
        if not self._judge.counts(self.round):
            return Offer("play-again", tr("Play again"), self.restart)
        if following:
            return Offer(
                "next-lesson",
                tr("Next lesson"),
                lambda: shell.swap(LessonScene(shell, following[0])),
            )
        return Offer("finish", tr("Finish"), shell.back)

    def _teaching(self, box: Box) -> list[Widget]:
        lesson, done = self.lesson, self.round.is_over
        step = lesson.step_at(self.round.position)
        moral = (self.round.helped and lesson.moral_with_help) or lesson.moral
        course = next(course for course in courses() if lesson in course.lessons)
        place = tr(
            "{course}: lesson {number} of {lessons}",
            course=tr(course.title),
            number=course.lessons.index(lesson) + 1,
            lessons=len(course.lessons),
        )
        widgets: list[Widget] = [
            Text(box.band(16, 34), place, theme.SMALL, theme.MIST),
            Text(box.band(48, 72), tr(lesson.title), _TITLE, theme.GOLD if done else theme.CREAM),
            Text(box.band(154), tr(moral) if done else step.words, _TEXT, anchor="topleft"),
        ]
        if lesson.guided and len(lesson.steps) > 1:
            reached = len(lesson.steps) if done else lesson.steps.index(step)
            for number, bar in enumerate(box.band(126, 8).columns(len(lesson.steps), 8)):
                widgets.append(
                    Panel(bar, theme.GOLD if number < reached else theme.veil(46), radius=4)
                )
        return widgets

    def _remark(self, box: Box) -> list[Widget]:
        if self._showing:
            return message(box, self._explanation(self._showing).text)
        if self.round.is_over:
            learnt = self._judge.counts(self.round)
            return message(box, tr("Lesson complete"), Tone.REWARD) if learnt else []
        if advice := self.advice:
            offers = [
                Offer("show-the-jump", tr("Show the jump"), self.ask_for_hint)
            ] * advice.gentle
            return message(box, advice.text, advice.tone, *offers)
        if self._demonstration and (self._demonstration.has_the_table or not self._cleared):
            return message(box, tr("Watch, or just begin"))
        if self._cleared:
            return message(box, tr("Cleared!"), Tone.REWARD)
        return message(box, self._afterword) if self._afterword else []
