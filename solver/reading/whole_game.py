"""A whole game from whatever a text holds: named fields, grids and jumps."""

import re
from dataclasses import dataclass, field

from solver.board import Board, Jump, Position, positions_along
from solver.catalogue import BEST_KNOWN, BOARDS
from solver.drawings import DRAWING
from solver.notation import InputError, UnreadableError, format_position
from solver.problem import Problem
from solver.reading import grids, mirror, peg_mark, tokens
from solver.reading.blanks import grid_with_blanks
from solver.reading.board_lines import spelt_out
from solver.reading.fields import split_fields
from solver.reading.jumps import Misfit, Played, best_of, play
from solver.reading.keys import split_key
from solver.reading.layouts import layouts_of
from solver.reading.numberings import numberings
from solver.reading.parts import is_grid, parse_board, parse_hole, parse_position, parse_target
from solver.reading.text import quoted, tidy
from solver.starts import start_of
from solver.wording import sentence

# A grid that fits a board shows that the board is right, so a fault in it ends the search.
_CERTAIN = (10_000, 0.0)
_LAST_RESORT = (0, 0.0)


@dataclass(frozen=True)
class Reading:
    problem: Problem
    jumps: tuple[Jump, ...]
    skipped: tuple[str, ...] = field(default=(), compare=False)
    """The lines that were passed over, as they were written. They do not make the game another."""
    name: str = field(default="", compare=False)
    """What the board was called by whoever copied it."""


def read_game(
    text: str,
    board: Board,
    position: Position | None = None,
    *,
    peg: str | None = None,
    notation: str | None = None,
) -> Reading:
    """Whatever was pasted. The board and the position are only the first guesses.

    Bare jumps that cannot be played from the position are tried from the opening that the first
    one implies, and then on the other boards.
    """
    game = _Text(text, peg, notation)
    if not game.named and not game.rows:
        raise UnreadableError(sentence("There is nothing to read: the text is empty."))
    misfits = []
    for each, start in game.attempts(board, position):
        try:
            outcome = game.play_on(each, start)
        except UnreadableError as error:
            outcome = Misfit(_LAST_RESORT, error)
        if isinstance(outcome, Played):
            problem = game.problem(each, outcome.position)
            return Reading(problem, outcome.jumps, game.skipped(outcome), game.name)
        misfits.append(outcome)
        if outcome.merit == _CERTAIN:
            break
    raise best_of(misfits).error


def read_game_from(
    text: str,
    problem: Problem,
    *,
    may_move_start: bool = False,
    peg: str | None = None,
    notation: str | None = None,
) -> Reading:
    """A game on the problem's board, from its position unless the text may and does give one.

    A first jump that cannot be played from the position gives one: the opening that it implies.
    Where several numberings fit, the board's own names win, so what we write always reads back.
    """
    game, board = _Text(text, peg, notation, problem.board), problem.board
    played = game.play_from(board, problem.position, may_move_start)
    if played.position != problem.position or "target" in game.named:
        problem = game.problem(board, played.position)
    return Reading(problem, played.jumps, game.skipped(played), game.name)


def parse_jumps(
    board: Board,
    position: Position,
    text: str,
    *,
    peg: str | None = None,
    notation: str | None = None,
) -> list[Jump]:
    """Jumps, moves or a run of grids, checked for legality. The board's own names win a tie."""
    return list(_Text(text, peg, notation, board).play_from(board, position, False).jumps)


class _Text:
    """A text taken apart once, to be tried on one board or several."""

    def __init__(
        self, text: str, peg: str | None, notation: str | None, board: Board | None = None
    ) -> None:
        tidied = tidy(text)  # Refuses what is too long before anything else looks at it.
        self._written, self.name = spelt_out(text)
        if self._written is not text:
            text, tidied = self._written, tidy(self._written)
        self._key, text = split_key(text, board)
        if notation is None:
            text = mirror.in_names(text, board)
        self.named, self._body, self._skipped = split_fields(
            tidied if text is self._written else tidy(text)
        )
        self.rows = grids.rows_in(self._body)
        self._seems_drawn = grids.looks_like_a_grid(self.rows)
        self._peg, self._notation = peg, notation
        self._layouts: dict[tuple[str, str], list[list[tokens.Line]]] = {}
        self._undrawn = ""
        """What is left of the body around the grids of the board that was tried last."""

    def skipped(self, played: Played) -> tuple[str, ...]:
        """The lines that gave nothing to the game that was played last, or may have had more."""
        lines = self._undrawn.splitlines()
        unread = [line for line in lines if line not in played.lines or tokens.hides_a_jump(line)]
        return quoted(self._written, self._skipped + unread)

    def attempts(
        self, guess: Board, position: Position | None
    ) -> list[tuple[Board, Position | None]]:
        """The boards to try, the likeliest first, each with the position to try bare jumps from."""
        titled = [self._key.board] if self._key else _boards_named_in(self._body)[:1]
        boards = list(dict.fromkeys([*titled, guess, *BEST_KNOWN.values()]))
        if "board" in self.named:
            boards = [self._stated_board()]
        elif not titled and len(re.findall(r"[a-w]\d", self._body)) > 1:
            # A triangle's holes can be named like d4 too, but seldom are.
            boards.sort(key=lambda board: board.lattice == "triangular")
        openings: list[tuple[Board, Position | None]] = [(board, None) for board in boards]
        if position and guess in boards:
            openings.insert(boards.index(guess) if titled else 0, (guess, position))
        return openings

    def problem(self, board: Board, position: Position) -> Problem:
        if "target" in self.named:
            text = self.named["target"]
            target = parse_target(board, text, peg=self._peg, notation=self._notation)
            return Problem(board, position, target)
        empty = board.full ^ position
        if empty.bit_count() == 1:
            return start_of(board, empty.bit_length() - 1).problem
        return Problem(board, position)

    def play_from(self, board: Board, position: Position, may_move_start: bool) -> Played:
        if "board" in self.named and (stated := self._stated_board()) != board:
            raise UnreadableError(
                sentence(
                    "The game is on the {stated} board, not {board}.",
                    stated=stated.name,
                    board=board.name,
                )
            )
        if not self.rows and self._stated_start(board) is None:
            return Played(position, ())
        played = self.play_on(board, position, is_set=True)
        if isinstance(played, Misfit) and may_move_start:
            opened = self.play_on(board, None, is_set=True)
            played = opened if isinstance(opened, Played) else best_of([played, opened])
        if isinstance(played, Misfit):
            raise played.error
        # A run of grids may leave out the one before the first jump.
        lead = grids.jump_from(board, position, played.position)
        if lead and not any(self._layouts.values()) and self._stated_start(board) is None:
            return Played(position, (lead, *played.jumps))
        if played.position != position and not may_move_start:
            raise UnreadableError(
                sentence(
                    "The game starts from {position}, which is not the position that was set.",
                    position=format_position(board, played.position),
                )
            )
        return played

    def play_on(
        self, board: Board, guess: Position | None, is_set: bool = False
    ) -> Played | Misfit:
        """From the text's own start or else from `guess`, which `is_set` if the reader chose it."""
        start = self._stated_start(board)
        found = grids.find_grids(board, self._body, self.rows)
        if not found.grids:
            found = grid_with_blanks(board, self._written, self._body) or found
        if not found.grids and self._seems_drawn:
            raise grids.why_no_grid(board, self.rows)
        self._undrawn = f"{found.above}\n{found.below}"
        outcome = self._play_among(found, self._peg, board, start, guess, is_set)
        if isinstance(outcome, Misfit) and self._peg is None and self._layouts_around(found):
            # The jumps may show that the grid's marks are the other way round.
            ring = peg_mark.ring_in(found)
            swapped = ring and self._play_among(found, ring, board, start, guess, is_set)
            return swapped if isinstance(swapped, Played) else outcome
        return outcome

    def _play_among(
        self,
        found: grids.Grids,
        peg: str | None,
        board: Board,
        start: Position | None,
        guess: Position | None,
        is_set: bool,
    ) -> Played | Misfit:
        layouts = self._layouts_around(found)
        try:
            drawn = peg_mark.positions_in(found, peg) if found.grids else []
            if not layouts and (start or drawn):
                if not start:
                    peg_mark.check_way_round(board, found, peg)
                run = [start, *drawn] if start and drawn[:1] != [start] else drawn
                return Played(run[0], grids.jumps_through(board, run))
        except InputError as error:
            return Misfit(_CERTAIN, error)
        if not layouts:
            raise UnreadableError(sentence("The text holds no position and no jumps."))
        if drawn and not start and not tokens.has_plain_jumps(found.above):
            start = drawn[0]
        outcome = self._play(board, start or guess, layouts, knows_start=is_set or bool(start))
        if isinstance(outcome, Played) and set(drawn) - set(positions_along(*outcome[:2])):
            fault = UnreadableError(
                sentence("The jumps do not pass through every grid that is drawn.")
            )
            return Misfit(_CERTAIN if start else _LAST_RESORT, fault)
        return outcome

    def _play(
        self,
        board: Board,
        position: Position | None,
        layouts: list[list[tokens.Line]],
        knows_start: bool,
    ) -> Played | Misfit:
        notation = self._notation
        if notation is None and self._key and self._key.board == board:
            return play(board, position, layouts, [self._key.numbering], None)
        if notation is None and knows_start:
            outcome = play(board, position, layouts, numberings(board, "names"), "names")
            if isinstance(outcome, Played):
                return outcome
        return play(board, position, layouts, numberings(board, notation), notation)

    def _layouts_around(self, found: grids.Grids) -> list[list[tokens.Line]]:
        if found.in_bands and len(found.grids) > 2:
            return []  # The grids tell the whole game, and their captions only repeat it.
        key = found.above, found.below
        if key not in self._layouts:
            # What stands above a grid is its title, unless it is plainly jumps.
            above = found.above if tokens.has_plain_jumps(found.above) else ""
            self._layouts[key] = layouts_of(f"{above}\n{found.below}")
        return self._layouts[key]

    def _stated_board(self) -> Board:
        text = self.named["board"]
        if drawing := DRAWING.search(text):
            return parse_board(drawing[0])
        named = _boards_named_in(text) if text.strip() not in BOARDS else []
        return named[0] if named else parse_board(text)

    def _stated_start(self, board: Board) -> Position | None:
        text = self.named.get("position", self.named.get("start"))
        if text is None:
            return None
        labels = tokens.labels_in(text)
        if "position" not in self.named and "/" not in text and len(labels) == 1:
            text = labels[0]
        if "position" in self.named or (is_grid(text) and not re.search("[2-9].*[3-9]", text)):
            return parse_position(board, text, peg=self._peg, notation=self._notation)
        return board.full_but(parse_hole(board, text, notation=self._notation))


def _boards_named_in(text: str) -> list[Board]:
    return [BEST_KNOWN[word] for word in re.findall(r"\w+", text) if word in BEST_KNOWN]
