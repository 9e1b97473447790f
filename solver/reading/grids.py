"""Finding a board's grids of marks in a text. `peg_mark` turns them into positions."""

import re
import reprlib
from collections import Counter
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solver.board import Board, Jump, Position
from solver.notation import AmbiguousError, IllegalJumpError, UnreadableError, rows_of
from solver.reading.text import MOST_LINES
from solver.reading.words import BLANK_MARKS, PEG_MARKS, RING_MARKS
from solver.wording import plural_sentence, sentence

Marks: TypeAlias = list[str]


_MARK = re.compile(
    r"(?<![^\s,;|\[({])-1(?![^\s,;|\])}])|true|false|none|null|[^\s,;|()\[\]{}\"'`>↑↓↖↗↘↙\\]"
)
_CAPTION = re.compile(r"^[^=:]{0,40}[=:] ?(?:[a-z.]+\((?=\[))?")
_LABEL_STOP = re.compile(r"(?<=^\d)\.(?= )")
_TABLE_RULE = re.compile(r"(?=.*(?:--|==|\+-\+))[-+=|: ]*")
_RULE_OR_JUMP = re.compile(r"[-_*#+]+|(?=.*\d-\d)[-01.]*|\d\d?\.?")
_RULERS = ("abcdefghijklmnopqrstuvw", "123456789", "0123456789")
_LABELS = {r[:n][::way] for r in _RULERS for n in range(3, len(r) + 1) for way in (1, -1)}
_THICKEST_BORDER = 3
_MOST_KINDS = 6


class Row(NamedTuple):
    line: int
    marks: Marks


class Grids(NamedTuple):
    """The grids of one board that a text holds, and the text that is not part of them."""

    grids: list[Marks]
    """Each has a mark for every hole."""
    outside: set[str]
    """The marks that fill the corners where there is no board."""
    above: str
    below: str
    in_bands: bool
    """Whether some stand side by side."""


def rows_in(text: str) -> list[Row]:
    is_ruled, has_stops = "|" in text, "\n3. " in text
    return [
        Row(number, marks)
        for number, line in enumerate(text.splitlines())
        if not (is_ruled and _TABLE_RULE.fullmatch(line))
        for part in _CAPTION.sub("", _LABEL_STOP.sub("", line) if has_stops else line).split("/")
        if (marks := _MARK.findall(part))
    ]


def find_grids(board: Board, text: str, rows: list[Row]) -> Grids:
    shape = _Shape(board)
    stack = shape.stacked(rows[: MOST_LINES + 1])
    in_bands = len(stack) > len(rows)
    rows = [part for row in stack for part in shape.unfolded(row)]
    if len(rows) > MOST_LINES:
        raise UnreadableError(
            sentence("The text has over {most} rows. Give one game at a time.", most=MOST_LINES)
        )
    grids: list[Marks] = []
    outside: set[str] = set()
    used: set[int] = set()
    spare: list[Row] = []
    index = 0
    while index < len(rows):
        border = shape.border_at(rows, index)
        block = rows[index : index + len(board.rows) + 2 * border]
        if grid := shape.fit(_inside([row.marks for row in block], border)):
            grids.append(grid[0])
            outside |= grid[1]
            used.update(row.line for row in block)
            index += len(block)
        else:
            spare.append(rows[index])
            index += 1
    marks = {mark for grid in grids for mark in grid} | outside
    for row in spare:
        if grids and shape.is_loose_row(row.marks, marks):
            raise UnreadableError(
                sentence(
                    "The row {row} is not part of a whole {board} board.",
                    row=reprlib.repr("".join(row.marks)),
                    board=board.name,
                )
            )
    first = min(used, default=0)
    used.update(row.line for row in spare if grids and shape.is_ruler(row.marks))
    rest = ["" if number in used else line for number, line in enumerate(text.splitlines())]
    return Grids(grids, outside, "\n".join(rest[:first]), "\n".join(rest[first:]), in_bands)


def jumps_through(board: Board, positions: list[Position]) -> tuple[Jump, ...]:
    """The jump from each position to the next."""
    jumps = []
    for number, (before, after) in enumerate(pairwise(positions), 1):
        jump = jump_from(board, before, after)
        if jump is None and number > 1 and after == positions[0]:
            raise AmbiguousError(sentence("The grids show more than one game. Give one at a time."))
        if jump is None:
            raise IllegalJumpError(
                number, None, sentence("no single jump turns the grid before it into the one after")
            )
        jumps.append(jump)
    return tuple(jumps)


def jump_from(board: Board, before: Position, after: Position) -> Jump | None:
    return next((jump for jump in board.legal_jumps(before) if before ^ jump.mask == after), None)


def looks_like_a_grid(rows: list[Row]) -> bool:
    drawn = ("".join(row.marks) for row in _drawn(rows))
    # Rules, and jumps such as 10-0, are also made of a grid's marks.
    return sum(len(row) for row in drawn if not _RULE_OR_JUMP.fullmatch(row)) > 8


def why_no_grid(board: Board, rows: list[Row]) -> UnreadableError:
    """The fault in a text that should have held a position."""
    if not rows:
        return UnreadableError(sentence("The position is empty."))
    drawn, shape = _drawn(rows), _Shape(board)
    if not drawn:
        return UnreadableError(
            sentence("That is not a position. Write x for a marble and . for none.")
        )
    # A row with a slip in it still has some of the marks that the others have.
    in_use = {mark for row in drawn for mark in row.marks}
    found = [row.marks for row in rows if not in_use.isdisjoint(row.marks)]
    if len(found) != len(shape.rows):
        found = [row.marks for row in drawn]
    if len(found) != len(shape.rows):
        return UnreadableError(
            plural_sentence(
                "The {board} board has {count} row, but the position has {found}.",
                "The {board} board has {count} rows, but the position has {found}.",
                len(shape.rows),
                board=board.name,
                found=len(found),
            )
        )
    for number, (marks, holes) in enumerate(zip(found, shape.rows, strict=True), 1):
        if len(marks) != len(holes) and min(map(len, found)) != shape.width:
            return UnreadableError(
                plural_sentence(
                    "Row {number} of the position has {count} hole, but on the {board} board it "
                    "has {holes}.",
                    "Row {number} of the position has {count} holes, but on the {board} board it "
                    "has {holes}.",
                    len(marks),
                    number=number,
                    board=board.name,
                    holes=len(holes),
                )
            )
    return UnreadableError(
        sentence("The grid does not have the shape of the {board} board.", board=board.name)
    )


def _drawn(rows: list[Row]) -> list[Row]:
    """The rows that are made of the usual marks alone."""
    usual = PEG_MARKS | RING_MARKS | BLANK_MARKS | {"-1"}
    return [row for row in rows if usual.issuperset(row.marks)]


def _inside(block: list[Marks], border: int) -> list[Marks]:
    return [marks[border:-border] for marks in block[border:-border]] if border else block


def _are_labels(column: list[str]) -> bool:
    return "".join(column) in _LABELS


class _Shape:
    """A board's rows, against which rows of marks are measured."""

    def __init__(self, board: Board) -> None:
        self.rows = rows_of(board)
        self.width = max(map(len, board.rows))
        self._board, self._size = board, board.size

    def stacked(self, rows: list[Row]) -> list[Row]:
        """Grids that stand side by side, put one below another."""
        widths, stack, index = list(map(len, self.rows)), [], 0
        while index < len(rows):
            count = len(rows[index].marks) // widths[0]
            band = list(zip(rows[index : index + len(widths)], widths, strict=False))
            if (
                count > 1
                and len(band) == len(widths)
                and len(band[-1][0].marks) == count * widths[-1]
                and all(len(row.marks) == count * width for row, width in band)
                and len({mark for row, _ in band for mark in row.marks}) == 2
            ):
                stack += [
                    Row(row.line, row.marks[n * width : (n + 1) * width])
                    for n in range(count)
                    for row, width in band
                ]
                index += len(band)
            else:
                stack.append(rows[index])
                index += 1
        return stack

    def unfolded(self, row: Row) -> list[Row]:
        """Whole boards that are written on one line, cut into their rows."""
        if len(row.marks) < self._size:
            return [row]
        kinds = len(set(row.marks))
        if kinds == 1 and row.marks[0] != "x":
            return [row]  # a rule, such as ==========
        boxes = ([self.width + more] * (len(self.rows) + more) for more in (0, 2, 4))
        for widths in (list(map(len, self.rows)), *boxes):
            count, over = divmod(len(row.marks), sum(widths))
            if not over and kinds <= 2 + (sum(widths) > self._size):
                marks = iter(row.marks)
                return [Row(row.line, [next(marks) for _ in range(n)]) for n in widths * count]
        return [row]

    def border_at(self, rows: list[Row], index: int) -> int:
        """The thickness of the border of one mark that begins here and runs round a board, or 0."""
        top = rows[index].marks
        border = (len(top) - self.width) // 2
        end = index + len(self.rows) + 2 * border
        if not 0 < border <= _THICKEST_BORDER or end > len(rows):
            return 0
        block = [row.marks for row in rows[index:end]]
        is_closed = all(marks == top for marks in block[:border] + block[-border:]) and all(
            len(marks) > 2 * border and set(top) == {*marks[:border], *marks[-border:]} == {top[0]}
            for marks in block
        )
        return border if is_closed else 0

    def is_loose_row(self, marks: Marks, in_use: set[str]) -> bool:
        """Whether a line beside a grid is one row too many, and not a number, a rule or a jump."""
        is_number = len(marks) <= 2 and marks[0].isdigit()
        is_rule = len(marks) > self.width + 2 and len(set(marks)) == 1
        strays = [mark for mark in marks if mark not in in_use and mark not in "xo.●○"]
        is_slip = len(marks) > 3 and len(strays) == 1 and strays[0] not in "->0123456789"
        return not in_use.isdisjoint(marks) and (is_slip or not (strays or is_number or is_rule))

    def is_ruler(self, marks: Marks) -> bool:
        return len(marks) == self.width and any(r.startswith("".join(marks)) for r in _RULERS)

    def fit(self, block: list[Marks]) -> tuple[Marks, set[str]] | None:
        """Each hole's mark and the marks outside the board, if these rows have its shape."""
        if len(block) != len(self.rows) or len(block[-1]) < len(self.rows[-1]):
            return None
        # Most text fails here, at once: its rows have too many marks, or too many kinds of them.
        if len(block[0]) > self.width + 2 or len(set(block[len(block) // 2][1:-1])) > _MOST_KINDS:
            return None
        grid: Marks = []
        outside: set[str] = set()
        for marks, holes in zip(self._unlabelled(block), self.rows, strict=True):
            columns = [self._board.cells[hole][0] for hole in holes]
            if len(marks) == len(holes):
                grid += marks
            elif len(marks) == self.width:
                grid += [marks[column] for column in columns]
                outside.update(mark for column, mark in enumerate(marks) if column not in columns)
            else:
                return None
        # A slip or two is reported later. More marks than that are words or jumps.
        counts = Counter(grid)
        strays = len(grid) - sum(count for _, count in counts.most_common(2))
        is_cut_from_more = len(outside) > 1 or (outside & PEG_MARKS & counts.keys())
        return None if strays > 2 or is_cut_from_more else (grid, outside)

    def _unlabelled(self, block: list[Marks]) -> list[Marks]:
        """Less the rows' labels, or the numbered triangle that the commands draw at the side."""
        if _are_labels([marks[0] for marks in block]):
            block = [marks[1:] for marks in block]
        if all(block) and _are_labels([marks[-1] for marks in block]):
            return [marks[:-1] for marks in block]
        if self._board.lattice == "triangular" and block[0][1:] == ["1"]:
            names = ("".join(self._board.hole_names[hole] for hole in row) for row in self.rows)
            pairs = list(zip(block, map(list, names), strict=True))
            if all(marks[-len(key) :] == key for marks, key in pairs):
                return [marks[: -len(key)] for marks, key in pairs]
        return block
