"""The first screen: choose a board and start, or continue."""

import pygame

from game.model.games import classic, classic_slot
from game.model.phrases import BOARD_TITLES, counted
from game.model.round import Round
from game.model.sitting import Sitting
from game.scenes.choose_start import ChooseStart
from game.scenes.how_to_play import HowToPlay
from game.scenes.play import Play
from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.ui import theme
from game.ui.controls import Button, Card, Look, choice
from game.ui.layout import Box
from game.ui.painter import Anchor
from game.ui.stage import stage_for
from game.ui.widgets import Icon, Text, Widget
from solver.board import Board
from solver.catalogue import BOARDS
from solver.starts import recommended_start

_WHAT_TO_EXPECT = {
    "triangle": "The friendliest: a few minutes’ play",
    "english": "The classic: centre to centre",
    "european": "The hardest: little room for error",
}


class Menu(Scene):
    first_focus = "Start"

    @property
    def _board(self) -> Board:
        name = self.shell.settings.board
        return BOARDS[name if name in _WHAT_TO_EXPECT else "triangle"]

    def _start(self) -> None:
        shell = self.shell
        if shell.settings.choose_start:
            shell.open(ChooseStart(shell, self._board))
        else:
            game = classic(recommended_start(self._board).problem)
            shell.open(Play(shell, Sitting.begin(shell.store, game)))

    def _continue(self, saved: Round) -> None:
        shell = self.shell
        shell.open(Play(shell, Sitting(shell.store, classic(saved.problem), saved)))

    def _game_to_continue(self) -> Round | None:
        """The chosen board's unfinished game, or else the latest on any board."""
        store = self.shell.store
        classics = {classic_slot(board) for board in BOARDS.values()}
        slots = [classic_slot(self._board), *(slot for slot in store.slots() if slot in classics)]
        return next(
            (saved for saved in map(store.load, slots) if saved and not saved.is_over), None
        )

    def update(self, seconds: float, attended: bool) -> bool:
        shell = self.shell
        shell.solver.want([recommended_start(self._board).problem])
        if not shell.studio.busy:
            shell.studio.prepare(self._board, stage_for(shell.frame).board.width)
        return False

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_ESCAPE:
            self.shell.change(fullscreen=False)
        return bool(event.key == pygame.K_ESCAPE)

    def widgets(self) -> list[Widget]:
        shell, page = self.shell, self.shell.frame.page
        if shell.frame.portrait:
            title, cards, rest = page.band(50, 120), page.band(190, 790).rows(3), page.band(1004)
        else:
            title, cards, rest = (
                page.band(0, 120),
                page.band(140, 486).columns(3, 20),
                page.band(650),
            )
            rest = rest.centred(873, rest.height)
        widgets: list[Widget] = [Text(title, "Last Marble", theme.BANNER, anchor="center")]
        for box, name in zip(cards, _WHAT_TO_EXPECT, strict=True):
            widgets += self._board_card(box, BOARDS[name])
        widgets += choice(
            rest.band(0, 58).centred(620, 58).columns(2),
            {False: "Recommended start", True: "Choose it myself"},
            shell.settings.choose_start,
            lambda own: shell.change(choose_start=own),
        )
        widgets += self._ways_in(rest.band(82, 104))
        links = {
            "How to play": lambda: shell.open(HowToPlay(shell)),
            "Settings": lambda: shell.open(SettingsScene(shell)),
            "Quit": shell.quit,
        }
        places = rest.band(rest.height - 70, 58).centred(620, 58).columns(len(links))
        widgets += [Button(box, *link) for box, link in zip(places, links.items(), strict=True)]
        return widgets + self.corner_buttons()

    def _board_card(self, box: Box, board: Board) -> list[Widget]:
        problem, title = recommended_start(board).problem, BOARD_TITLES[board.name]
        chosen = board == self._board
        anchor: Anchor = "center"
        if self.shell.frame.portrait:
            picture, words, anchor = box.strip(16, 250).inset(0, 8), box.strip(290, 500), "midleft"
            words = words.centred(words.width, 90)
        else:
            picture, words = box.band(14, 366), box.band(380, 90).inset(10)
        widgets: list[Widget] = [
            Card(box, title, lambda: self.shell.change(board=board.name), selected=chosen),
            self.picture(picture, board, problem.position, problem.target),
            Text(words.band(0, 54), title, theme.HEADING, anchor=anchor),
            Text(words.band(54), _WHAT_TO_EXPECT[board.name], theme.SMALL, theme.MIST, anchor),
        ]
        if chosen:
            widgets.append(Icon(Box(box.right - 52, box.y + 18, 32, 32), "tick", theme.GOLD))
        return widgets

    def _ways_in(self, row: Box) -> list[Widget]:
        saved = self._game_to_continue()
        if saved is None:
            return [Button(row.centred(620, 92), "Start", self._start, Look.PRIMARY)]
        start, resume = row.columns(2, 20)
        words = resume.strip(124, resume.width - 134)
        state = f"{BOARD_TITLES[saved.board.name]}, {counted(saved.pegs_left, 'marble')} left"
        return [
            Button(start, "Start", self._start, Look.PRIMARY),
            Card(resume, "Continue", lambda: self._continue(saved), 28),
            self.picture(resume.strip(14, 98), saved.board, saved.position, saved.problem.target),
            Text(words.band(16, 40), "Continue", theme.ACTION),
            Text(words.band(56, 30), state, theme.SMALL, theme.MIST),
        ]
