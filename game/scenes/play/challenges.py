"""The challenges, each with its record."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from game.coach.results import standing_in_words
from game.content.challenges import TITLES, challenges
from game.model.game import Game
from game.model.goals import Stranding
from game.model.round import Round
from game.model.slot import Mode
from game.model.store import Finish
from game.progress.summary import Summary
from game.progress.tour import legs_done
from game.scenes.base.scene import Scene, Shell
from game.scenes.play.grand_tour import GrandTour
from game.text.phrases import (
    board_title,
)
from game.text.translation import later, tr
from game.ui import theme
from game.ui.controls import Card, Offer
from game.ui.layout import Box
from game.ui.widgets import Text, Widget
from solver.catalogue import BOARDS, CLASSICS
from solver.pars import tour_of
from solver.problem import Problem

_BLURBS = {
    Mode.FEWEST_MOVES: later("Chain your jumps, and finish at par."),
    Mode.GO_FOR_BROKE: later("Get stuck with as many marbles as you can."),
    Mode.BACKWARDS: later("Un-jump until the board is full again."),
    Mode.TOUR: later("Win from every start to every possible finish."),
}


class _Tile(NamedTuple):
    offer: Offer
    problem: Problem
    """Pictured on the tile."""
    record: str


class Challenges(Scene):
    first_focus = "fewest-moves/triangle"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rows = Summary(shell.store, self._tiles)

    def _tiles(self, finished: Sequence[Finish]) -> list[list[_Tile]]:
        """In the order of the blurbs."""
        rows = [[self._entry(each, finished) for each in row] for row in challenges().values()]
        legs = legs_done(finished)
        return [*rows, [self._tour(name, legs) for name in CLASSICS]]

    def _tour(self, name: str, won: Collection[Problem]) -> _Tile:
        shell, board = self.shell, BOARDS[name]
        legs = tour_of(board)
        done = sum(leg in won for leg in legs)
        offer = Offer(
            f"tour/{name}", board_title(board), lambda: shell.open(GrandTour(shell, board))
        )
        return _Tile(
            offer, legs[0], tr("{done} of {legs} won", done=done, legs=len(legs)) * bool(done)
        )

    def _entry(self, game: Game, finished: Sequence[Finish]) -> _Tile:
        goal, label = game.goal, board_title(game.problem.board)
        if isinstance(goal, Stranding):
            label = tr("{board}: leave {count}", board=label, count=goal.best_pegs)
        games = [finish for finish in finished if finish.slot == game.slot]
        unaided, best = goal.record(each for each in games if not each.helped), goal.record(games)
        lines = [tr("Best: {record}", record=standing_in_words(goal, unaided))] if unaided else []
        if best and (not unaided or goal.standing(best) < goal.standing(unaided)):
            lines.append(tr("With help: {record}", record=standing_in_words(goal, best)))
        seen = game.problem.at(goal.pegs_seen(Round(game.problem)))
        return _Tile(
            Offer(game.slot, label, partial(self.shell.resume, game)), seen, "\n".join(lines)
        )

    def widgets(self) -> list[Widget]:
        frame, widgets = self.shell.frame, self.heading(tr("Challenges"))
        boxes = frame.page.band(130).rows(len(_BLURBS), 12)
        for box, (mode, blurb), tiles in zip(boxes, _BLURBS.items(), self._rows(), strict=True):
            if frame.portrait:
                words, places = box.band(0, 84), box.band(88)
            else:
                words, places = box.strip(0, 490).centred(490, 92), box.strip(500)
            widgets += [
                Text(
                    words.band(0, 50),
                    tr(TITLES[mode]),
                    theme.HEADING,
                    theme.GOLD,
                ),
                Text(words.band(48), tr(blurb), theme.BODY, theme.MIST),
            ]
            for place, tile in zip(places.columns(3), tiles, strict=False):
                widgets += self._tile(place, tile)
        return widgets

    def _tile(self, box: Box, tile: _Tile) -> list[Widget]:
        problem, record = tile.problem, tile.record
        height = 40 + 27 * len(record.splitlines())
        picture = box.band(8, box.height - height - 12)
        words = box.band(box.height - height - 4, height).inset(8)
        return [
            Card(box, *tile.offer, 16),
            self.picture(picture, problem.board, problem.position, problem.target, thumbnail=True),
            Text(words.band(0, 36), tile.offer.label, theme.LABEL, anchor="center"),
            Text(words.band(34), record, theme.SMALL, theme.GOLD, "midtop"),
        ]
