"""Playing a game, and its result."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.model.advice import Advice, Tone
from game.model.adviser import Adviser
from game.model.digest import Digest
from game.model.goal import Goal
from game.model.phrases import clock, plural
from game.model.round import Result, Round
from game.model.sitting import Sitting
from game.model.stars import stars_by_slot
from game.scenes.board_scene import BoardScene
from game.scenes.how_to_play import HowToPlay
from game.scenes.review import Review
from game.scenes.scene import COMMAND, Shell
from game.scenes.watch import Watch
from game.ui import theme
from game.ui.charts import star_row
from game.ui.controls import Button, Look
from game.ui.hand import Hand
from game.ui.message import Offer, message
from game.ui.pointers import point_out
from game.ui.table.marks import Marks
from game.ui.table.view import TableView
from game.ui.widgets import Panel, Text, Widget
from solver.board import Jump, Point

_LANDING_SECONDS = 0.35
_KEY_TO_GRADES = (
    "A star keeps the perfect finish, a dot keeps one marble, and a cross loses. "
    "Numbers are ways to win."
)


class Sequel(NamedTuple):
    """What a win offers in the place of Play again."""

    label: str
    action: Callable[[Round], None]
    label_once_done: str | None = None


class Play(BoardScene):
    pointing: Hand

    def __init__(
        self,
        shell: Shell,
        sitting: Sitting,
        table: TableView | None = None,
        sequel: Sequel | None = None,
    ) -> None:
        super().__init__(shell, sitting.round.board, table)
        self._sequel = sequel
        self._grading = False
        self._stars = Digest(shell.store, stars_by_slot)
        self.pointing = Hand(self.board, self.table, shell.sounds, self.make)
        self.sit(sitting, animate=table is not None)

    @property
    def round(self) -> Round:
        return self.sitting.round

    @property
    def goal(self) -> Goal:
        return self.sitting.game.goal

    @property
    def _won(self) -> bool:
        return self.round.result in (Result.PERFECT, Result.SOLVED)

    def sit(self, sitting: Sitting, animate: bool = True) -> None:
        self.sitting = sitting
        self._adviser = Adviser(self.shell.solver, sitting.game, sitting.round)
        self.follow(animate=animate)

    def follow(self, jump: Jump | None = None, animate: bool = True) -> None:
        """Bring the table, the hand and the advice into line with the round."""
        round_, goal = self.round, self.goal
        self.table.show(round_.problem.position, round_.played, animate, goal.backwards)
        legal = [] if round_.is_over else self.board.legal_jumps(round_.position)
        options = {goal.seen(each): each for each in legal}
        self.pointing.follow(goal.pegs_seen(round_), options, goal.seen(jump).end if jump else None)
        self._adviser.moved()
        self._advice: Advice | None = None
        self._sequel_done = False
        self._applause_in = _LANDING_SECONDS if jump and self.round.is_over else None

    def make(self, jump: Jump) -> None:
        self.sitting.play(jump)
        self.follow(jump)
        if (chain := self.goal.chain(self.round.played)) > 1:
            self.table.shout(self.goal.seen(jump).end, f"×{chain}")
            self.shell.sounds.chain(chain)

    def undo(self) -> None:
        if self.round.cursor:
            self.sitting.seek(self.round.cursor - 1)
            self.follow()
        elif displaced := self.sitting.displaced:
            self.sit(self.sitting.reinstated(displaced))
        else:
            return
        self.shell.sounds.play("undo")

    def redo(self) -> None:
        if self.round.cursor < len(self.round.jumps):
            self.make(self.round.jumps[self.round.cursor])

    def restart(self) -> None:
        self.sitting.save()
        self.sit(self.sitting.restarted())

    def _go_back(self, cursor: int) -> None:
        self.sitting.go_back(cursor)
        self.follow()

    def _toggle_grading(self) -> None:
        self._grading = not self._grading

    def _review(self) -> None:
        self.shell.open(Review(self.shell, self.round.problem, self.round.played, self._go_back))

    def _watch(self, line: tuple[Jump, ...]) -> None:
        now = self.round.problem.at(self.round.position)
        self.shell.open(Watch(self.shell, now, line, "The rest", "Your game is waiting", True))

    def _take_sequel(self, sequel: Sequel) -> None:
        self._sequel_done = True
        sequel.action(self.round)

    def ask_for_hint(self) -> None:
        if not self.round.is_over:
            self.pointing.put_down()
            self._adviser.ask()

    def update(self, seconds: float, attended: bool) -> bool:
        if attended:
            self.sitting.pass_time(seconds)
        hints = self.round.hints
        self._advice = self._adviser.advise(self.shell.settings, self._grading)
        if self.round.hints > hints:
            if not self._grading:
                self.shell.sounds.play("hint")
            self.sitting.save()
        if self._applause_in is not None:
            self._applause_in -= max(seconds, 1e-3) * self.shell.animation_speed
            if self._applause_in <= 0:
                self._applause_in = None
                self._applaud()
        return super().update(seconds, attended) or self._applause_in is not None

    def _applaud(self) -> None:
        triumph = self.goal.outcome(self.round).triumph
        self.shell.sounds.play("perfect" if triumph else "best" if self.sitting.best else "finish")
        if triumph:
            self.table.celebrate()
        if self.sitting.best:
            self.table.shout(self.round.played[-1].end, "New best!")

    def pause(self) -> None:
        super().pause()
        self.pointing.let_go()
        self.sitting.save()

    def point(self, event: pygame.Event, pixel: Point) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.pointing.press(pixel)
        elif event.type == pygame.MOUSEBUTTONUP:
            self.pointing.release(pixel)
        else:
            self.pointing.move(pixel)

    def shortcut(self, event: pygame.Event) -> bool:
        command, shift = event.mod & COMMAND, event.mod & pygame.KMOD_SHIFT
        if command and event.key == pygame.K_z and not shift:
            self.undo()
        elif command and event.key in (pygame.K_y, pygame.K_z):
            self.redo()
        elif event.key == pygame.K_h:
            self.ask_for_hint()
        elif event.key == pygame.K_ESCAPE and self.pointing.picked is not None:
            self.pointing.put_down()
        else:
            return super().shortcut(event)
        return True

    def marks(self) -> Marks:
        rings = Marks(rings=self.round.problem.target or 0)
        advice = self._advice
        if advice and advice.jump:
            advice = replace(advice, line=(self.goal.seen(advice.jump),))
        return self.pointing.mark(point_out(rings, advice, self._adviser.grades))

    def widgets(self) -> list[Widget]:
        stage, round_, shell = self.stage, self.round, self.shell
        undo, redo = stage.actions.columns(2)
        restart, safe, rules, menu = stage.links
        over, coached = round_.is_over, self.goal.coached
        can_undo = bool(round_.cursor or self.sitting.displaced)
        can_redo = round_.cursor < len(round_.jumps)
        main = ("Play again", self.restart) if over else ("Hint", self.ask_for_hint)
        afresh = "Restart"
        if (sequel := self._sequel) and self._won:
            label = (self._sequel_done and sequel.label_once_done) or sequel.label
            main, afresh = (label, lambda: self._take_sequel(sequel)), "Play again"
        return [
            self.board_keys(self.pointing.confirm),
            *self._story(),
            Button(stage.main_action, *main, Look.PRIMARY),
            Button(undo, "Undo", self.undo, Look.FILLED, "undo", enabled=can_undo),
            Button(redo, "Review", self._review, Look.FILLED)
            if over and coached
            else Button(redo, "Redo", self.redo, Look.FILLED, "redo", enabled=can_redo),
            Button(restart, afresh, self.restart, enabled=bool(round_.jumps)),
            Button(
                safe, "Safe jumps", self._toggle_grading, selected=self._grading, enabled=coached
            ),
            Button(rules, "Rules", lambda: shell.open(HowToPlay(shell))),
            Button(menu, self.way_out, shell.back),
            *self.corner_buttons(),
        ]

    def _story(self) -> list[Widget]:
        game, round_, advice = self.sitting.game, self.round, self._advice
        titles, count, noun = (
            self.titles(game.title, game.aim),
            self.goal.pegs_seen(round_).bit_count(),
            "marble",
        )
        moves = self.goal.moves(round_.played)
        if round_.is_over:
            title, detail, triumph = self.goal.outcome(round_)
            titles = self.titles(title, detail, colour=theme.GOLD if triumph else theme.CREAM)
            count, noun = round_.hints, "hint"
        if advice and advice.reason:
            return titles + message(
                self.stage.explanation, advice.text, advice.tone, *self._offers()
            )
        figures = self.figures(
            (str(count), plural(count, noun)),
            (str(moves), plural(moves, "move")),
            (clock(round_.seconds), "time"),
        )
        return titles + figures + self._message()

    def _offers(self) -> list[Offer]:
        advice = self._advice or Advice("")
        offers: list[Offer] = []
        if (cursor := advice.way_back) is not None:
            offers.append(("Back to where I could win", lambda: self._go_back(cursor)))
        if advice.lost and self.goal.coached and not (advice.reason or self.round.is_over):
            offers.append(("Why?", self._adviser.ask_why))
        if advice.gentle:
            return offers or [("Show the jump", self.ask_for_hint)]
        if advice.line and not (offers or self.goal.backwards):
            offers.append(("Watch the rest", lambda: self._watch(advice.line)))
        return offers

    def _message(self) -> list[Widget]:
        box, advice, sitting, offers = (
            self.stage.message,
            self._advice,
            self.sitting,
            self._offers(),
        )
        if sitting.game.has_stars and self._won:
            return self._stars_earned()
        if sitting.best:
            return message(box, f"New best: {sitting.best}", Tone.REWARD, *offers)
        if self.round.is_over:
            return message(box, "A win was possible earlier", Tone.PLAIN, *offers) if offers else []
        if advice:
            return message(box, advice.text, advice.tone, *offers)
        if self._grading:
            return [Text(box, _KEY_TO_GRADES, theme.BODY, theme.MIST)]
        if self.round.jumps:
            return []
        if sitting.displaced and not sitting.displaced.is_over:
            return message(box, "A new game. Undo brings back the one you left", Tone.PLAIN)
        return [Text(box, self.goal.tip, theme.BODY, theme.MIST)]

    def _stars_earned(self) -> list[Widget]:
        box = self.stage.message
        row = box.centred(min(box.width - 20, 500), 90)
        captions = zip(
            row.band(58).columns(3, 0), ("Solved", "Ring, no hints", "At par"), strict=True
        )
        return [
            Panel(box),
            *star_row(row.band(0, 56), self._stars()[self.sitting.game.slot], 52),
            *(Text(at, words, theme.SMALL, theme.MIST, "center") for at, words in captions),
        ]
