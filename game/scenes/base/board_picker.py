"""The ground shared by screens on which a board is chosen and started."""

from functools import partial
from typing import NamedTuple

from game.coach.results import best_result
from game.model.game import classic, game_in
from game.model.sitting import Sitting
from game.model.slot import Mode, Slot
from game.model.store import Finish
from game.scenes.base.scene import Scene
from game.scenes.play.choose_start import ChooseStart
from game.text.phrases import (
    board_title,
)
from game.text.translation import plural, tr
from game.ui import theme
from game.ui.controls import Button, Card, Look, Offer
from game.ui.layout import Box
from game.ui.painter import Anchor
from game.ui.stage import stage_for
from game.ui.widgets import Icon, Panel, Text, Widget
from solver.board import Board
from solver.problem import Problem
from solver.starts import recommended_start


class Invitation(NamedTuple):
    offer: Offer
    line: str
    problem: Problem


def diagonal_sign(card: Box, board: Board) -> list[Widget]:
    """In the card's corner, if marbles may jump diagonally."""
    if board.lattice != "diagonal":
        return []
    corner = Box(card.x + 8, card.y + 8, 46, 46)
    return [Panel(corner, theme.NIGHT, theme.GOLD, 12), Icon(corner, "diagonal", theme.GOLD, 32)]


class BoardPicker(Scene):
    first_focus = "start"

    @property
    def board(self) -> Board:
        raise NotImplementedError

    @property
    def problem(self) -> Problem:
        return recommended_start(self.board).problem

    def choose(self, board: Board) -> None:
        raise NotImplementedError

    def start(self) -> None:
        shell = self.shell
        if shell.settings.choose_start:
            shell.open(ChooseStart(shell, self.board))
        else:
            shell.play(Sitting.begin(shell.store, classic(self.problem)))

    def game_to_continue(self) -> Sitting | None:
        """The chosen board's unfinished game, or else the latest on any board."""
        store = self.shell.store
        slots = (
            slot for slot in map(Slot, store.slots()) if slot.mode in (Mode.CLASSIC, Mode.CUSTOM)
        )
        for slot in sorted(slots, key=lambda slot: slot != Mode(slot.mode).slot(self.board.name)):
            if (saved := store.load(slot)) and not saved.is_over:
                return Sitting(store, game_in(slot, saved.problem), saved)
        return None

    def _is_on_this_board(self, sitting: Sitting | None) -> bool:
        return sitting is not None and sitting.round.board == self.board

    def update(self, seconds: float) -> bool:
        shell = self.shell
        # Enter presses the gold button.
        if not self.focus.visible and self.focus.key in ("start", "continue"):
            self.focus.key = (
                "continue" if self._is_on_this_board(self.game_to_continue()) else "start"
            )
        shell.solver.want([self.problem])
        if not shell.renderer.busy:
            shell.renderer.prepare(self.board, stage_for(shell.frame).board.width)
        return False

    def card(self, box: Box, board: Board, line: str, best: Finish | None) -> list[Widget]:
        offer = Offer(board.name, board_title(board), partial(self.choose, board))
        problem = recommended_start(board).problem
        return self.exhibit(box, offer, problem, board == self.board, line, best)

    def exhibit(
        self, box: Box, offer: Offer, problem: Problem, chosen: bool, line: str, best: Finish | None
    ) -> list[Widget]:
        """The player's best on the board, if there is one, takes the place of the line."""
        line, colour = (best_result(best), theme.GOLD) if best else (line, theme.MIST)
        board, style = problem.board, theme.HEADING if box.width > 300 else theme.SUBHEADING
        anchor: Anchor = "center"
        picture, words = box.band(12, box.height - 114), box.band(box.height - 104, 90).inset(10)
        if box.width <= 300:
            picture = box.band(10, box.height - 102).inset(10)
            words = box.band(box.height - 96, 86).inset(10)
        elif box.width > 1.8 * box.height:
            picture, words = box.strip(16, box.height).inset(0, 8), box.strip(box.height + 36)
            words, anchor = words.centred(words.width - 8, 90), "midleft"
        widgets: list[Widget] = [
            Card(box, *offer, selected=chosen),
            self.picture(picture, board, problem.position, problem.target),
            Text(words.band(0, 54), offer.label, style, anchor=anchor),
            Text(words.band(54), line, theme.SMALL, colour, anchor),
            *diagonal_sign(box, board),
        ]
        if chosen:
            widgets.append(Icon(Box(box.right - 46, box.y + 12, 32, 32), "tick", theme.GOLD))
        return widgets

    def ways_in(self, row: Box, other: Invitation | None = None) -> list[Widget]:
        """Start, and beside it Continue or the other invitation. Gold plays the chosen board."""
        if sitting := self.game_to_continue():
            saved = sitting.round
            state = plural(
                "{board}, {count} marble left",
                "{board}, {count} marbles left",
                saved.pegs_left,
                board=board_title(saved.board),
            )
            offer = Offer("continue", tr("Continue"), partial(self.shell.play, sitting))
            other = Invitation(offer, state, saved.problem.at(saved.position))
        if other is None:
            return [Button(row, "start", tr("Start"), self.start, Look.PRIMARY)]
        (start, card), problem = row.columns(2), other.problem
        words, label = card.strip(120, card.width - 130), other.offer.label
        if self._is_on_this_board(sitting):
            ink, soft = theme.INK, theme.INK
            buttons: list[Widget] = [
                Button(start, "start", tr("New game"), self.start, Look.FILLED),
                Card(card, *other.offer, gold=True),
            ]
        else:
            ink, soft = theme.CREAM, theme.MIST
            buttons = [
                Button(start, "start", tr("Start"), self.start, Look.PRIMARY),
                Card(card, *other.offer, 28),
            ]
        return [
            *buttons,
            self.picture(card.strip(14, 92), problem.board, problem.position, problem.target),
            Text(words.band(14, 40), label, theme.ACTION, ink),
            Text(words.band(54, 30), other.line, theme.SMALL, soft),
        ]
