"""The play screen: the panel beside the board, during a game and at its result."""

from dataclasses import replace

from game.coach.advice import Advice, Tone
from game.coach.analysis import verdict_on
from game.coach.first_game import first_tip, moves_explained
from game.coach.results import best_in_words, outcome
from game.content.lessons import the_method
from game.model import days
from game.model.attempts import attempts_at
from game.model.help import HelpLasts
from game.model.sitting import Sitting
from game.model.slot import Mode
from game.progress.rewards import rewards_between
from game.progress.stars import stars_by_slot, total_stars
from game.progress.streak import DailyHistory
from game.progress.summary import Summary
from game.scenes.base.round_scene import RoundScene
from game.scenes.base.scene import Shell
from game.scenes.learn.how_to_play import HowToPlay
from game.scenes.learn.method import method_blocks
from game.scenes.play.choose_start import ChooseStart
from game.scenes.play.next_steps import next_step
from game.scenes.play.review import Review
from game.scenes.play.watch import Preview
from game.scenes.play.why import Why, another_jump
from game.table.marks import Marks, Numbered
from game.table.motion import origins_after
from game.table.view import TableView
from game.text.dates import clock
from game.text.translation import later, number, plural, tr
from game.ui import theme
from game.ui.charts import star_row
from game.ui.controls import Button, Look, Offer
from game.ui.message import message
from game.ui.widgets import Panel, Text, Widget
from solver.board import Jump
from solver.problem import Verdict

_KEY_TO_GRADES = later(
    "Red jumps lose. Dashed gold ones lose only the ring. Thin green ones are safe."
)
_HELP_REMINDERS = {
    HelpLasts.TODAY: later(
        "You had help with this today. The star for no help can be won tomorrow"
    ),
    HelpLasts.FOR_GOOD: later("You have had help with this one, and your result will say so"),
}


class Play(RoundScene):
    def __init__(self, shell: Shell, sitting: Sitting, table: TableView | None = None) -> None:
        self._stars = Summary(shell.store, stars_by_slot)
        self._dailies = Summary(shell.store, DailyHistory)
        self._finishes = Summary(shell.store, len)
        super().__init__(shell, sitting, table)

    @property
    def _won(self) -> bool:
        round_ = self.round
        one_left = round_.pegs_left == 1 and not round_.problem.has_pattern
        return round_.is_over and (self.goal.is_met(round_) or (one_left and self.goal.needs_a_win))

    def follow(self, jump: Jump | None = None, animate: bool = True) -> None:
        super().follow(jump, animate)
        # A marble outside the ring moves a puzzle on, but leaves a full game still to be won.
        moves_on = self.goal.is_met(self.round) or not self.sitting.game.has_records
        self._next = next_step(self.shell, self.sitting) if self._won and moves_on else None

    def make(self, jump: Jump) -> None:
        before = total_stars(self._stars()) if self.sitting.game.slot.mode == Mode.PUZZLE else None
        super().make(jump)
        for reward in () if before is None else rewards_between(before, total_stars(self._stars())):
            form = later("Your stars have earned a new wood: {name}. It is yours now.")
            if reward.setting == "marbles":
                form = later("Your stars have earned new marbles: {name}. They are yours now.")
            choose: dict[str, str] = {reward.setting: reward.id}
            self.shell.tell(tr(form, name=tr(reward.title)), choose)

    def _go_back(self, cursor: int) -> None:
        self.sitting.go_back(cursor)
        self.follow()

    def _why(self, cursor: int) -> None:
        round_, offer = self.round, another_jump(self.shell, lambda: self._go_back(cursor))
        before = round_.problem.at(round_.positions[cursor])
        origins = origins_after(self.board, round_.jumps[:cursor])
        self.shell.open(
            Why(self.shell, before, round_.jumps[cursor], self.sitting.note_help, offer, origins)
        )

    def _toggle_grading(self) -> None:
        self.grading = not self.grading

    def sit(self, sitting: Sitting, animate: bool = True) -> None:
        # A new round has had no help, so it must not begin with the method showing.
        self._shows_method = False
        super().sit(sitting, animate)

    def _toggle_method(self) -> None:
        self._shows_method = not self._shows_method
        if self._shows_method:
            self.sitting.note_help()

    def _method_blocks(self) -> tuple[Numbered, ...]:
        """Only the block in hand has its helper marked, and a hint has the board to itself."""
        hinted = self.advice and (self.advice.line or self.advice.block)
        if self.round.is_over or hinted or not self._shows_method:
            return ()
        blocks = method_blocks(self.round.positions)
        return blocks[:1] + tuple(block._replace(helper=0) for block in blocks[1:])

    def marks(self) -> Marks:
        return replace(super().marks(), blocks=self._method_blocks())

    def _review(self) -> None:
        problem, jumps = self.round.problem, self.round.played
        self.shell.open(Review(self.shell, problem, jumps, self.sitting.note_help, self._go_back))

    def _watch(self, line: tuple[Jump, ...]) -> None:
        now, titles = (
            self.round.now,
            (tr("The rest"), tr("Your game is waiting")),
        )
        origins = origins_after(self.board, self.round.played)
        self.shell.open(Preview(self.shell, now, line, *titles, playing=True, origins=origins))

    def widgets(self) -> list[Widget]:
        round_, stage = self.round, self.stage
        undo = stage.looking_back[0] if round_.is_over else stage.buttons[0]
        if round_.is_over and not self.goal.coached:
            undo = undo.joined(stage.looking_back[1])
        can_undo = bool(round_.cursor or self.sitting.displaced)
        return [
            self.board_keys(),
            *self._story(),
            Button(undo, "undo", tr("Undo"), self.undo, Look.FILLED, "undo", enabled=can_undo),
            *(self._ways_on() if round_.is_over else self._buttons()),
        ]

    def _ways_on(self) -> list[Widget]:
        stage, again = self.stage, Offer("play-again", tr("Play again"), self.restart)
        review = Button(stage.looking_back[1], "review", tr("Review"), self._review, Look.FILLED)
        onward = stage.next_step
        if self.shell.frame.portrait and not self._next:
            onward = onward.joined(stage.play_again)
        return [
            *[review] * self.goal.coached,
            Button(onward, *(self._next or again), Look.PRIMARY),
            *[Button(stage.play_again, *again)] * bool(self._next),
        ]

    def _buttons(self) -> list[Widget]:
        round_, shell = self.round, self.shell
        _, redo, hint, safe, restart, rules = self.stage.buttons
        can_grade = self.goal.coached and self.goal.best_pegs == 1
        if not can_grade and shell.frame.portrait:
            restart = restart.joined(safe)
        elif not can_grade:
            hint = hint.joined(safe)
        can_redo = round_.cursor < len(round_.jumps)
        is_classic = self.sitting.game.slot.mode == Mode.CLASSIC
        afresh = Button(restart, "restart", tr("Restart"), self.restart, enabled=bool(round_.jumps))
        if is_classic and not round_.jumps:
            afresh = Button(
                restart,
                "other-start",
                tr("Other start"),
                lambda: shell.open(ChooseStart(shell, self.board)),
            )
        guide = Button(rules, "rules", tr("Rules"), lambda: shell.open(HowToPlay(shell)))
        if is_classic and round_.problem == the_method().problem:
            guide = Button(
                rules, "method", tr("Method"), self._toggle_method, selected=self._shows_method
            )
        grade = Button(
            safe, "safe-jumps", tr("Safe jumps"), self._toggle_grading, selected=self.grading
        )
        return [
            Button(redo, "redo", tr("Redo"), self.redo, Look.FILLED, "redo", enabled=can_redo),
            Button(hint, "hint", tr("Hint"), self.ask_for_hint, Look.FILLED, "bulb"),
            *[grade] * can_grade,
            afresh,
            guide,
        ]

    def _story(self) -> list[Widget]:
        game, round_, advice = self.sitting.game, self.round, self.advice
        titles, count = self.titles(game.title, game.aim), self.goal.pegs_seen(round_).bit_count()
        first = number(count), plural("marble", "marbles", count)
        moves = self.goal.moves(round_.played)
        last = (clock(round_.seconds), tr("time")) if self.shell.settings.show_clock else ("", "")
        if round_.is_over:
            colour = theme.GOLD if self.goal.is_met(round_) else theme.CREAM
            titles = self.titles(*outcome(self.goal, round_), colour=colour)
        if round_.is_over and round_.hints:
            first = number(round_.hints), plural("hint", "hints", round_.hints)
        if game.counts_attempts:
            tries = attempts_at(self.shell.store, game.slot).made
            last = number(tries), plural("try", "tries", tries)
        if advice and advice.reason:
            box = self.stage.explanation
            return titles + message(box, advice.text, advice.tone, *self._offers())
        figures = self.figures(first, (number(moves), plural("move", "moves", moves)), last)
        return titles + figures + (self._result() if round_.is_over else self._guidance())

    def _offers(self) -> list[Offer]:
        advice = self.advice or Advice("")
        offers: list[Offer] = []
        if (cursor := advice.way_back) is not None:
            offers.append(
                Offer("way-back", tr("Back to where I could win"), lambda: self._go_back(cursor))
            )
            if self.goal.coached:
                offers.append(Offer("why", tr("Why?"), lambda: self._why(cursor)))
        elif advice.lost and self.goal.coached and not (advice.reason or self.round.is_over):
            hopeless = verdict_on(self.shell.solver, self.round.problem) is Verdict.LOST
            offers += [Offer("why", tr("Why?"), self.coach.ask_why)] * hopeless
        if advice.gentle:
            return offers or [Offer("show-the-jump", tr("Show the jump"), self.ask_for_hint)]
        if advice.line and not (offers or self.goal.backwards):
            offers.append(
                Offer("watch-the-rest", tr("Watch the rest"), lambda: self._watch(advice.line))
            )
        return offers

    def _guidance(self) -> list[Widget]:
        box, sitting = self.stage.message, self.sitting
        if advice := self.advice:
            return message(box, advice.text, advice.tone, *self._offers())
        if self.grading:
            tip = tr(_KEY_TO_GRADES)
        elif (blocks := self._method_blocks()) and blocks[0].helper:
            tip = tr(
                "Clear block {number} next. Its helper, H{number}, jumps out and later back.",
                number=blocks[0].number,
            )
        elif self.round.jumps:
            tip = "" if self._finishes() else moves_explained(self.goal, self.round.played)
        elif sitting.helped and (reminder := _HELP_REMINDERS.get(sitting.game.help_lasts)):
            return message(box, tr(reminder))
        elif sitting.displaced:
            return message(box, tr("A new game. Undo brings back the one you left"))
        else:
            tip = first_tip(sitting.game, self.shell.store.slots())
        if self.board.lattice == "diagonal":
            tip = tip or tr("On this board, marbles also jump diagonally.")
        return [Text(box, tip, theme.BODY, theme.MIST)]

    def _result(self) -> list[Widget]:
        box, offers = self.stage.message, self._offers()
        if self.sitting.game.slot.mode == Mode.PUZZLE and self._won:
            return self._stars_earned()
        if self.sitting.game.slot.mode == Mode.DAILY and self._won:
            streak = self._dailies().streak(days.today())
            text = plural("Streak: {count} day", "Streak: {count} days", streak)
            return message(box, text, Tone.REWARD)
        if best := self.sitting.best:
            return message(box, best_in_words(self.goal, self.round, best), Tone.REWARD, *offers)
        return message(box, tr("A win was possible earlier"), Tone.PLAIN, *offers) if offers else []

    def _stars_earned(self) -> list[Widget]:
        box = self.stage.message
        row = box.centred(min(box.width - 20, 500), min(box.height - 8, 120))
        words = tr("Solved"), tr("Perfect, no help"), tr("At par")
        captions = zip(row.band(58).columns(3, 0), words, strict=True)
        return [
            Panel(box),
            *star_row(row.band(0, 56), self._stars()[self.sitting.game.slot], 52),
            *(Text(at, words, theme.SMALL, theme.MIST, "center") for at, words in captions),
        ]
