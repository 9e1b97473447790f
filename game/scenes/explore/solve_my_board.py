"""Solve my board: the editor of boards and positions, by hand or by pasting."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from game.coach.advice import Advice, Tone
from game.coach.start_survey import StartSurvey
from game.model.draft import Cell, Draft
from game.model.pasting import Pasted, passed_over, start_reading
from game.model.setup import SETUP_SLOT, Setup
from game.progress.own_boards import OwnBoard, kept_as
from game.scenes.base.board_scene import BoardScene
from game.scenes.base.scene import Shell
from game.scenes.explore.answer_panel import AnswerPanel
from game.scenes.explore.board_panel import board_panel, copy_line
from game.scenes.explore.sketch import Sketch
from game.scenes.explore.tally import TallyScene
from game.scenes.play.review import Review
from game.system import clipboard
from game.system.input import Command, Phase, Pointer
from game.table.marks import Marks
from game.table.view import TableView
from game.text.phrases import board_title
from game.text.translation import number, plural, said, tr
from game.ui import theme
from game.ui.controls import Button, Look, Offer, button_row, choice, stepper
from game.ui.layout import Box
from game.ui.message import message
from game.ui.widgets import Text, Widget
from solver.board import Board, Hole, Lattice, position_after
from solver.catalogue import BEST_KNOWN
from solver.notation import InputError
from solver.reading import Reading
from solver.reading.board_lines import name_so_far
from solver.starts import recommended_start


class Tool(StrEnum):
    MARBLES = auto()
    RING = auto()
    SHAPE = auto()


class SolveMyBoard(BoardScene):
    slot = SETUP_SLOT

    def __init__(self, shell: Shell, drawing: bool = False) -> None:
        setup = Setup.load(shell.store)
        kept = setup.problem and kept_as(shell.store, setup.problem)
        self._history = [Draft(setup, kept.name if kept else "")]
        super().__init__(shell, setup.board)
        self.tool = self._first_tool = Tool.SHAPE if drawing else Tool.MARBLES
        self.sketch = Sketch(shell.renderer, self.draft)
        self._sketched = drawing
        """The sketch stays up until the table that replaces it has been shaded."""
        self._adding: bool | None = None
        """What a stroke of the pointer does to the places that it passes."""
        self._survey: StartSurvey | None = None
        self._reading: Future[Pasted] | None = None
        self._doubts: list[tuple[str, Reading]] = []
        """The ways to read what was pasted. The first is on the board, until it is accepted."""
        self._remark: str | None = None
        """Shown in place of the solver's word, until the next edit."""
        self._show()

    @property
    def draft(self) -> Draft:
        return self._history[-1]

    @property
    def setup(self) -> Setup:
        return self.draft.setup

    @property
    def shown_table(self) -> TableView | None:
        return None if self._sketched else self.table

    def _show(self) -> None:
        self.sketch.show(self.draft)
        if self.tool is not Tool.SHAPE:
            if self.setup.board != self.board:
                self.lay(self.setup.board)
            self.table.show(self.setup.position, [], animate=False)
            self.focus.writing = False
        if len(self._history) > 1 or self.shell.store.load(SETUP_SLOT):
            self.setup.save(self.shell.store)
        self._remark, self._doubts = None, []
        self._shows_more = False
        self._answer = AnswerPanel(self.shell, self.setup)

    def _take(self, draft: Draft) -> None:
        self._history.append(draft)
        self._show()

    def take_up(self, own: OwnBoard) -> None:
        """Undo brings back what was here."""
        self._take(Draft(Setup.of(own.problem), own.name))

    def _edit(self, setup: Setup) -> None:
        self._take(self.draft._replace(setup=setup))

    def _undo(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._show()

    def _say(self, remark: str | None) -> None:
        self._remark, self._shows_more = remark, False

    def _rename(self, name: str) -> None:
        # A name is no step of its own, so Undo leaves it as far back as the old one went.
        old = self.draft.name
        for index in reversed(range(len(self._history))):
            if self._history[index].name != old:
                break
            self._history[index] = self._history[index]._replace(name=name_so_far(name))

    def touch(self, hole: Hole) -> None:
        setup = self.setup
        toggle = setup.with_ring_toggled if self.tool is Tool.RING else setup.with_peg_toggled
        self.shell.sounds.play("land")
        self._edit(toggle(hole))

    def point(self, pointer: Pointer) -> None:
        self.sketch.move(pointer.pixel)
        if self.tool is not Tool.SHAPE:
            if not self._sketched:
                super().point(pointer)
            return
        cell = self.sketch.hover
        if pointer.phase is not Phase.MOVE:
            begins = pointer.phase is Phase.PRESS and cell is not None
            self._adding = cell not in self.draft.holes if begins else None
        if cell is not None and self._adding == (cell not in self.draft.holes):
            self._toggle_hole(cell)

    def pause(self) -> None:
        super().pause()
        self._adding = None

    def _toggle_hole(self, cell: Cell) -> None:
        if self._reshape(partial(self.draft.with_hole_toggled, cell)):
            self.shell.sounds.play("land")

    def _set_lattice(self, lattice: Lattice) -> None:
        if lattice != self.setup.board.lattice:
            self._reshape(partial(self.draft.on_lattice, lattice))

    def _reshape(self, change: Callable[[], Draft]) -> bool:
        try:
            self._take(change())
        except InputError as error:
            self._say(said(error.wording))
            return False
        return True

    def _use(self, tool: Tool) -> None:
        self.tool = tool
        self._sketched |= tool is Tool.SHAPE
        self._show()

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more

    def go_back(self) -> None:
        if self._shows_more:
            self._toggle_more()
        elif self.tool is not self._first_tool:
            self._use(self._first_tool)
        else:
            super().go_back()

    def _count_games(self) -> None:
        self._shows_more = False
        if problem := self.setup.problem:
            self.shell.open(TallyScene(self.shell, problem))

    def _switch(self, board: Board) -> None:
        in_hand = self._in_hand()
        if in_hand and in_hand.setup.board == board:
            self._take(in_hand)
        else:
            self._take(Draft(Setup.of(recommended_start(board).problem)))

    def _in_hand(self) -> Draft | None:
        """The latest board that is none of those on offer, which stepping round comes back to."""
        drafts = reversed(self._history)
        return next((each for each in drafts if each.setup.board.name not in BEST_KNOWN), None)

    def read(self, fetch: Callable[[], str | Path]) -> None:
        """Take pasted text or a dropped file."""
        try:
            self._reading = start_reading(fetch(), self.setup)
        except InputError as error:
            self._say(said(error.wording))

    def _preview(self, doubts: list[tuple[str, Reading]], is_drawing: bool = False) -> None:
        reading = doubts[0][1]
        problem, board = reading.problem, reading.problem.board
        setup = Setup.of(problem.at(position_after(problem.position, reading.jumps)))
        is_whole_board = is_drawing or bool(reading.name)
        self.tool = Tool.SHAPE if is_whole_board else Tool.MARBLES
        self._sketched |= is_whole_board
        self._take(Draft(Setup(board, board.full, None) if is_drawing else setup, reading.name))
        self._doubts = doubts
        if len(doubts) == 1:
            self._accept()

    def _accept(self) -> None:
        reading, self._doubts = self._doubts[0][1], []
        self._remark = None
        if reading.skipped:
            self.shell.tell(passed_over(reading.skipped))
        if reading.jumps:
            self.shell.open(Review(self.shell, reading.problem, reading.jumps))

    def update(self, seconds: float) -> bool:
        if self._reading and self._reading.done():
            pasted, self._reading = self._reading.result(), None
            if pasted.readings:
                self._preview(list(pasted.readings.items()), pasted.is_drawing)
            self._say(pasted.error)
        if self._sketched:
            self.sketch.update(self.stage.board, self.shell.frame.scale)
        if self.tool is Tool.SHAPE:
            self._survey_starts()
            return self._reading is not None
        renderer = self.shell.renderer
        if self._sketched and (renderer.draft(self.board) or not renderer.busy):
            self._sketched = False
        choosing = self._answer.update(seconds)
        return super().update(seconds) or choosing or self._reading is not None

    def _survey_starts(self) -> None:
        board = self.setup.board
        if self._survey is None or self._survey.board != board:
            self._survey = StartSurvey(self.shell.solver, board)
        self._survey.update()
        if self._survey.won and self.setup.position == board.full:
            remark = self._remark
            self._history[-1] = self.draft._replace(setup=Setup.of(self._survey.won))
            self._show()
            self._remark = remark

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return super().shortcuts() | {
            Command.UNDO: self._undo,
            Command.COPY: lambda: self._say(copy_line(self.shell, self.draft)),
        }

    def marks(self) -> Marks:
        suspects = 0 if self._doubts else self._answer.suspects
        return Marks(
            rings=self.setup.target or 0,
            hover=self.pointing.hover,
            blamed=suspects,
            labels=suspects,
        )

    def widgets(self) -> list[Widget]:
        if self.tool is Tool.SHAPE:
            return self._drawing()
        (first, second), setup = self.stage.halves, self.setup
        widgets = [self.board_keys(), *(self.sketch.widgets({}, False) if self._sketched else [])]
        count = setup.position.bit_count()
        figure = number(count), plural("marble", "marbles", count)
        undo = Offer("undo", tr("Undo"), self._undo)
        if self.tool is Tool.RING:
            done = Offer("tool:marbles", tr("Done"), partial(self._use, Tool.MARBLES))
            return [
                *widgets,
                *_heading(first, tr("Ring"), tr("Click to set the ring, again for none"), *figure),
                *button_row(first.band(160, 72), [undo]),
                *self._answer.verdict(second, self._remark),
                Button(second.band(second.height - 174, 84), *done, Look.PRIMARY),
            ]
        edits = [
            Offer("fill", tr("Fill"), lambda: self._edit(setup._replace(position=self.board.full))),
            Offer("clear", tr("Clear"), lambda: self._edit(setup._replace(position=0))),
            undo,
        ]
        return [
            *widgets,
            *_heading(first, tr("My board"), tr("Click holes to add or remove marbles"), *figure),
            *self._picker(first.band(160, 72)),
            *button_row(first.band(250, 72), edits),
            *(self._question(second) if self._doubts else self._answer_or_more(second)),
        ]

    def _picker(self, box: Box) -> list[Widget]:
        board = self.setup.board
        boards = {each: board_title(each) for each in BEST_KNOWN.values()}
        if in_hand := self._in_hand():
            boards[in_hand.setup.board] = board_title(in_hand.setup.board)
        boards[board] = self.draft.name.strip() or boards[board]
        return stepper(box, "board", boards, board, self._switch)

    def _answer_or_more(self, box: Box) -> list[Widget]:
        corner = box.band(box.height - 74).columns(2)[1]
        more = Button(
            corner, "more-tools", tr("More"), self._toggle_more, selected=self._shows_more
        )
        if not self._shows_more:
            return [*self._answer.widgets(box, self._remark, self._edit), more]
        ring, shape, paste, count = box.band(0, box.height - 90).rows(4)
        button, can_count = partial(Button, look=Look.FILLED), self.setup.problem is not None
        return [
            more,
            button(ring, "tool:ring", tr("Move the ring"), partial(self._use, Tool.RING)),
            button(shape, "tool:shape", tr("Change the shape"), partial(self._use, Tool.SHAPE)),
            button(paste, "paste", tr("Paste"), lambda: self.read(clipboard.paste)),
            button(count, "count-games", tr("Count games"), self._count_games, enabled=can_count),
        ]

    def _drawing(self) -> list[Widget]:
        (first, second), board = self.stage.halves, self.setup.board
        survey = self._survey if self._survey and self._survey.board == board else None
        keys = replace(
            self.board_keys(),
            action=lambda: self._toggle_hole(self.sketch.focus),
            step=self.sketch.step,
        )
        has_keyboard = self.focus.visible and self.focus.key == keys.key
        figure = number(board.size), plural("hole", "holes", board.size)
        lattices: dict[Lattice, str] = {
            "square": tr("Square"),
            "diagonal": tr("Diagonals"),
            "triangular": tr("Triangular"),
        }
        edits = [
            Offer("new", tr("New"), lambda: self._take(self.draft.afresh())),
            Offer("undo", tr("Undo"), self._undo),
        ]
        marbles = Offer("tool:marbles", tr("Place the marbles"), partial(self._use, Tool.MARBLES))
        kinds = first.band(160, 66).columns(3, 8)
        panel = board_panel(
            self.shell,
            second,
            self.draft,
            survey.advice if survey and not self._remark else Advice(self._remark or " "),
            writing=self.focus.writing,
            rename=self._rename,
            say=self._say,
        )
        return [
            keys,
            *self.sketch.widgets(survey.verdicts if survey else {}, has_keyboard),
            *_heading(first, tr("Shape"), tr("Click or drag to add or remove holes"), *figure),
            *choice(kinds, "lattice", lattices, board.lattice, self._set_lattice),
            *button_row(first.band(242, 66), edits),
            *button_row(first.band(324, 66), [marbles]),
            *panel,
        ]

    def _question(self, box: Box) -> list[Widget]:
        (question, _), *others = doubts = self._doubts
        return [
            *message(
                box.band(0, 160), "\n".join(filter(None, (self._remark, question))), Tone.PLAIN
            ),
            Button(box.band(186, 84), "yes", tr("Yes"), self._accept, Look.PRIMARY),
            Button(
                box.band(286, 74),
                "swap",
                tr("Swap"),
                lambda: self._preview([*others, doubts[0]]),
                Look.FILLED,
            ),
        ]


def _heading(box: Box, title: str, how: str, count: str, caption: str) -> list[Widget]:
    corner = box.strip(box.width - 100)
    return [
        Text(box.band(0, 86).strip(0, box.width - 104), title, theme.TITLE),
        Text(corner.band(0, 60), count, theme.FIGURE, theme.GOLD, "center"),
        Text(corner.band(56, 30), caption, theme.SMALL, theme.MIST, "center"),
        Text(box.band(92, 40), how, theme.BODY, theme.MIST),
    ]
