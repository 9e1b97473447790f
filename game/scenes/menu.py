"""The first screen: choose a board and start, or continue."""

from collections.abc import Callable

import pygame

from game.model.games import CONTINUED_FROM_THE_MENU, classic, game_in
from game.model.phrases import BOARD_TITLES, counted
from game.model.sitting import Sitting
from game.scenes.choose_start import ChooseStart
from game.scenes.daily import Daily
from game.scenes.explore import Explore
from game.scenes.how_to_play import HowToPlay
from game.scenes.puzzles import Puzzles
from game.scenes.records import Records
from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.ui import theme
from game.ui.controls import Button, Card, Look, button_row, choice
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
            shell.play(Sitting.begin(shell.store, game))

    def _game_to_continue(self) -> Sitting | None:
        """The chosen board's unfinished game, or else the latest on any board."""
        store = self.shell.store
        slots = (slot for slot in store.slots() if slot.startswith(CONTINUED_FROM_THE_MENU))
        for slot in sorted(slots, key=lambda slot: not slot.endswith(f"/{self._board.name}")):
            if (saved := store.load(slot)) and not saved.is_over:
                return Sitting(store, game_in(slot, saved.problem), saved)
        return None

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
            title, cards, rest = page.band(50, 120), page.band(186, 770).rows(3), page.band(976)
        else:
            title, cards = page.band(0, 112), page.band(122, 446).columns(3, 20)
            rest = page.band(588).inset(223)
        widgets: list[Widget] = [Text(title, "Last Marble", theme.BANNER, anchor="center")]
        for box, name in zip(cards, _WHAT_TO_EXPECT, strict=True):
            widgets += self._board_card(box, BOARDS[name])
        widgets += choice(
            rest.band(0, 54).centred(620, 54).columns(2),
            {False: "Recommended start", True: "Choose it myself"},
            shell.settings.choose_start,
            lambda own: shell.change(choose_start=own),
        )
        pastimes: dict[str, Callable[[], None]] = {
            "Daily": lambda: shell.open(Daily(shell)),
            "Puzzles": lambda: shell.open(Puzzles(shell)),
            "Explore": lambda: shell.open(Explore(shell)),
        }
        links: dict[str, Callable[[], None]] = {
            "How to play": lambda: shell.open(HowToPlay(shell)),
            "Records": lambda: shell.open(Records(shell, self._board)),
            "Settings": lambda: shell.open(SettingsScene(shell)),
            "Quit": shell.quit,
        }
        return [
            *widgets,
            *self._ways_in(rest.band(72, 100)),
            *button_row(rest.band(rest.height - 144, 66), pastimes, Look.FILLED),
            *button_row(rest.band(rest.height - 64, 54), links),
            *self.corner_buttons(),
        ]

    def _board_card(self, box: Box, board: Board) -> list[Widget]:
        problem, title = recommended_start(board).problem, BOARD_TITLES[board.name]
        chosen = board == self._board
        anchor: Anchor = "center"
        if self.shell.frame.portrait:
            picture, words, anchor = box.strip(16, 250).inset(0, 8), box.strip(290, 500), "midleft"
            words = words.centred(words.width, 90)
        else:
            picture, words = box.band(12, 332), box.band(342, 90).inset(10)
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
        sitting = self._game_to_continue()
        if sitting is None:
            return [Button(row.centred(620, 92), "Start", self._start, Look.PRIMARY)]
        saved = sitting.round
        start, resume = row.columns(2, 20)
        words = resume.strip(124, resume.width - 134)
        state = f"{BOARD_TITLES[saved.board.name]}, {counted(saved.pegs_left, 'marble')} left"
        return [
            Button(start, "Start", self._start, Look.PRIMARY),
            Card(resume, "Continue", lambda: self.shell.play(sitting), 28),
            self.picture(resume.strip(14, 98), saved.board, saved.position, saved.problem.target),
            Text(words.band(16, 40), "Continue", theme.ACTION),
            Text(words.band(56, 30), state, theme.SMALL, theme.MIST),
        ]
