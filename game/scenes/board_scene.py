"""The ground shared by screens that have a board on the table."""

from collections.abc import Callable
from dataclasses import replace

from game.scenes.scene import Scene, Shell
from game.ui import theme
from game.ui.controls import BoardKeys
from game.ui.hand import Pointing
from game.ui.layout import Box
from game.ui.stage import Stage, stage_for
from game.ui.table.marks import Marks
from game.ui.table.view import TableView
from game.ui.widgets import Text, Widget, figure
from solver.board import Board

_BOARD = "Board"


class BoardScene(Scene):
    table: TableView
    pointing: Pointing
    first_focus = _BOARD

    def __init__(self, shell: Shell, board: Board, table: TableView | None = None) -> None:
        """A table handed on from the screen before carries on with its animation."""
        super().__init__(shell)
        self.board = board
        self.table = table or TableView(shell.studio, board)
        self.table.place(self.stage.board)
        self.table.speed = shell.animation_speed

    @property
    def stage(self) -> Stage:
        return stage_for(self.shell.frame)

    def marks(self) -> Marks:
        raise NotImplementedError

    def update(self, seconds: float, attended: bool) -> bool:
        has_keyboard = self.focus.visible and self.focus.label == _BOARD
        self.table.place(self.stage.board)
        self.table.speed = self.shell.animation_speed
        self.table.marks = replace(
            self.marks(),
            labels=self.shell.settings.labels,
            focus=self.pointing.focus if has_keyboard else None,
        )
        for cue in self.table.update(seconds):
            self.shell.sounds.play(cue.name, cue.strength)
        return self.table.moving

    def board_keys(self, confirm: Callable[[], object]) -> BoardKeys:
        box = Box(*(length / self.shell.frame.scale for length in self.stage.board))
        return BoardKeys(box, _BOARD, confirm, self.pointing.step)

    def titles(self, title: str, subtitle: str, colour: theme.Colour = theme.CREAM) -> list[Widget]:
        return [
            Text(self.stage.title, title, theme.TITLE, colour),
            Text(self.stage.subtitle, subtitle, theme.BODY, theme.MIST),
        ]

    def figures(self, *figures: tuple[str, str]) -> list[Widget]:
        """Up to three values with their captions. The last has room for a clock."""
        area = self.stage.figures
        narrow = area.width * 0.29
        boxes = [area.strip(0, narrow), area.strip(narrow, narrow), area.strip(2 * narrow)]
        return [
            part for box, each in zip(boxes, figures, strict=False) for part in figure(box, *each)
        ]
