"""Playing a game, and its result."""

import pygame

from game.model.adviser import Advice, Adviser, Tone
from game.model.games import classic
from game.model.outcome import outcome_of
from game.model.phrases import clock, plural
from game.model.round import Round
from game.model.sitting import Sitting
from game.scenes.board_scene import BoardScene
from game.scenes.how_to_play import HowToPlay
from game.scenes.scene import Shell
from game.ui import theme
from game.ui.controls import Button, Look
from game.ui.hand import Hand
from game.ui.message import message
from game.ui.table.marks import Marks
from game.ui.table.view import TableView
from game.ui.widgets import Text, Widget
from solver.board import Jump, Point

_LANDING_SECONDS = 0.35
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class Play(BoardScene):
    pointing: Hand

    def __init__(self, shell: Shell, sitting: Sitting, table: TableView | None = None) -> None:
        super().__init__(shell, sitting.round.board, table)
        self.pointing = Hand(
            self.board, self.table, shell.sounds, sitting.round.position, self._play
        )
        self._sit(sitting, animate=table is not None)

    @property
    def round(self) -> Round:
        return self.sitting.round

    def _sit(self, sitting: Sitting, animate: bool = True) -> None:
        self.sitting = sitting
        self._adviser = Adviser(self.shell.solver, sitting.game, sitting.round)
        self._follow(animate=animate)

    def _follow(self, jump: Jump | None = None, animate: bool = True) -> None:
        """Bring the table, the hand and the advice into line with the round."""
        self.table.show(self.round.problem.position, self.round.played, animate)
        self.pointing.follow(self.round.position, jump.end if jump else None)
        self._adviser.moved()
        self._advice: Advice | None = None
        self._applause_in = _LANDING_SECONDS if jump and self.round.is_over else None

    def _play(self, jump: Jump) -> None:
        self.sitting.play(jump)
        self._follow(jump)
        if (chain := self.round.chain) > 1:
            self.table.shout(jump.end, f"×{chain}")
            self.shell.sounds.chain(chain)

    def _undo(self) -> None:
        if self.round.cursor:
            self.sitting.seek(self.round.cursor - 1)
            self._follow()
        elif displaced := self.sitting.displaced:
            self._sit(Sitting(self.shell.store, classic(displaced.problem), displaced))
            self.sitting.save()
        else:
            return
        self.shell.sounds.play("undo")

    def _redo(self) -> None:
        if self.round.cursor < len(self.round.jumps):
            self._play(self.round.jumps[self.round.cursor])

    def _restart(self) -> None:
        self.sitting.save()
        self._sit(self.sitting.restarted())

    def _go_back(self, cursor: int) -> None:
        self.sitting.go_back(cursor)
        self._follow()

    def _hint(self) -> None:
        if not self.round.is_over:
            self.pointing.put_down()
            self._adviser.ask()

    def update(self, seconds: float, attended: bool) -> bool:
        if attended:
            self.sitting.pass_time(seconds)
        hints = self.round.hints
        self._advice = self._adviser.advise(self.shell.settings.warn_when_lost)
        if self.round.hints > hints:
            self.shell.sounds.play("hint")
            self.sitting.save()
        if self._applause_in is not None:
            self._applause_in -= max(seconds, 1e-3) * self.shell.animation_speed
            if self._applause_in <= 0:
                self._applause_in = None
                self._applaud()
        return super().update(seconds, attended) or self._applause_in is not None

    def _applaud(self) -> None:
        triumph = outcome_of(self.sitting.game, self.round).triumph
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
        command, shift = event.mod & _COMMAND, event.mod & pygame.KMOD_SHIFT
        if command and event.key == pygame.K_z and not shift:
            self._undo()
        elif command and event.key in (pygame.K_y, pygame.K_z):
            self._redo()
        elif event.key == pygame.K_h:
            self._hint()
        elif event.key == pygame.K_ESCAPE and self.pointing.picked is not None:
            self.pointing.put_down()
        else:
            return super().shortcut(event)
        return True

    def marks(self) -> Marks:
        hint = self._advice.jump if self._advice else None
        return self.pointing.mark(Marks(rings=self.round.problem.target or 0, hint=hint))

    def widgets(self) -> list[Widget]:
        stage, round_, shell = self.stage, self.round, self.shell
        undo, redo = stage.actions.columns(2)
        restart, rules, menu = stage.links.columns(3)
        over = round_.is_over
        can_undo = bool(round_.cursor or self.sitting.displaced)
        can_redo = round_.cursor < len(round_.jumps)
        main = ("Play again", self._restart) if over else ("Hint", self._hint)
        return [
            self.board_keys(self.pointing.confirm),
            *(self._result() if over else self._progress()),
            *self._message(),
            Button(stage.main_action, *main, Look.PRIMARY),
            Button(undo, "Undo", self._undo, Look.FILLED, "undo", enabled=can_undo),
            Button(redo, "Redo", self._redo, Look.FILLED, "redo", enabled=can_redo),
            Button(restart, "Restart", self._restart, enabled=bool(round_.jumps)),
            Button(rules, "Rules", lambda: shell.open(HowToPlay(shell))),
            Button(menu, "Menu", shell.back),
            *self.corner_buttons(),
        ]

    def _progress(self) -> list[Widget]:
        game, round_ = self.sitting.game, self.round
        return self.titles(game.title, game.aim) + self._figures(round_.pegs_left, "marble")

    def _result(self) -> list[Widget]:
        title, detail, triumph = outcome_of(self.sitting.game, self.round)
        colour = theme.GOLD if triumph else theme.CREAM
        return self.titles(title, detail, colour) + self._figures(self.round.hints, "hint")

    def _figures(self, count: int, noun: str) -> list[Widget]:
        return self.figures(
            (str(count), plural(count, noun)),
            (str(self.round.moves), plural(self.round.moves, "move")),
            (clock(self.round.seconds), "time"),
        )

    def _message(self) -> list[Widget]:
        box, advice, sitting = self.stage.message, self._advice, self.sitting
        offer = None
        if advice and (cursor := advice.way_back) is not None:
            offer = "Go back to where it was winnable", lambda: self._go_back(cursor)
        if sitting.best:
            return message(box, f"New best: {sitting.best}", Tone.REWARD, offer)
        if advice and self.round.is_over:
            return (
                message(box, "One marble was possible earlier", Tone.PLAIN, offer) if offer else []
            )
        if advice:
            return message(box, advice.text, advice.tone, offer)
        if self.round.jumps:
            return []
        if sitting.displaced and not sitting.displaced.is_over:
            return message(box, "A new game. Undo brings back the one you left", Tone.PLAIN)
        tip = "Jump a marble over its neighbour into an empty hole. Click or drag."
        return [Text(box, tip, theme.BODY, theme.MIST)]
