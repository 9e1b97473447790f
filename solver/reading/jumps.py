"""Lines of labels become jumps, under whichever numbering makes them legal."""

import reprlib
from collections.abc import Iterator
from typing import NamedTuple

from solver.board import Board, Hole, Jump, Position, image_of
from solver.notation import (
    AmbiguousError,
    IllegalJumpError,
    InputError,
    UnreadableError,
    format_jump,
)
from solver.reading.numberings import Numbering, numberings
from solver.reading.tokens import Line, Token

# A wrong numbering seldom gets this far, so a text all shaped like jumps is worth as much.
_JUMPS_BY_LUCK = 3


class Played(NamedTuple):
    position: Position
    """Before the first jump."""
    jumps: tuple[Jump, ...]


class Misfit(NamedTuple):
    """Why a reading failed. Of several, the one with most merit is what the writer meant."""

    merit: tuple[float, float]
    error: InputError


def play(
    board: Board, position: Position | None, layouts: list[list[Line]], notation: str | None
) -> Played | Misfit:
    """The one game that the text gives. With no position, the first jump implies an opening."""
    misfits = []
    for lines in layouts:
        fitting: dict[str, Played] = {}
        has_usual = False
        for numbering in sorted(numberings(board, notation), key=lambda each: each.is_rare):
            if numbering.is_rare and has_usual:
                break
            outcome = _Walk(board, numbering, position).through(lines)
            if isinstance(outcome, Misfit):
                misfits.append(outcome)
            elif numbering.name == notation:
                return outcome
            elif not any(_are_alike(board, outcome, other) for other in fitting.values()):
                fitting.setdefault(numbering.name, outcome)
                has_usual |= not numbering.is_rare
        if len(fitting) > 1:
            choices = (
                f"{name} (beginning {format_jump(board, played.jumps[0])})"
                for name, played in fitting.items()
            )
            raise AmbiguousError(
                f"The jumps are legal in more than one numbering: {' or '.join(choices)}. "
                "Choose one with --notation.",
                notations=tuple(fitting),
            )
        if fitting:
            return next(iter(fitting.values()))
    return best_of(misfits)


def best_of(misfits: list[Misfit]) -> Misfit:
    return max(misfits, key=lambda misfit: misfit.merit)


def _are_alike(board: Board, first: Played, second: Played) -> bool:
    """Whether one game is the other, turned or mirrored."""
    return any(
        image_of(first.position, symmetry) == second.position
        and tuple(jump.image(symmetry) for jump in first.jumps) == second.jumps
        for symmetry in board.symmetries
    )


class _Walk:
    """Plays the text on the board under one numbering."""

    def __init__(self, board: Board, numbering: Numbering, position: Position | None) -> None:
        self._board, self._numbering = board, numbering
        self._by_ends = board.jumps_by_ends
        # No position is without pegs, so 0 can stand for one that is not yet known.
        self._start = self._position = position or 0
        self._jumps: list[Jump] = []

    def through(self, lines: list[Line]) -> Played | Misfit:
        if self._numbering.in_pairs:
            lines = [list(_paired(line)) for line in lines]
        try:
            for line in lines:
                index = 0
                while index < len(line):
                    index = self._play_move(line, index)
        except InputError as error:
            return Misfit(self._merit(lines), error)
        return Played(self._start, tuple(self._jumps))

    def _play_move(self, line: Line, index: int) -> int:
        """Plays one peg's run of jumps from this token, and gives the index after it."""
        origin = line[index]
        while True:
            index = self._landing(origin, line, index + 1)
            landing = line[index]
            jump = self._play(origin, landing)
            if self._names_the_captured(jump, landing.gap, line[index + 1 : index + 3]):
                index += 1
            if index + 1 == len(line) or not self._goes_on(landing.gap, line[index + 1]):
                return index + 1
            origin = landing

    def _landing(self, origin: Token, line: Line, index: int) -> int:
        """The index of the hole jumped into: this one, or the next in a from-over-to triple."""
        start, ahead = self._hole(origin), line[index : index + 2]
        if len(ahead) == 2:
            over, end = (self._numbering.holes.get(token.label) for token in ahead)
            jump = self._by_ends.get((start, end))
            if jump and jump.over == over and not any(token.is_cut_off for token in ahead):
                return index + 1
        # In "4 13-15" the 13 belongs to what follows it.
        is_taken = len(ahead) == 2 and ahead[1].is_linked and not ahead[0].is_linked
        if not ahead or ahead[0].is_cut_off or is_taken:
            raise UnreadableError(
                f"Jump {len(self._jumps) + 1} starts at {reprlib.repr(origin.label)} but goes "
                f"nowhere. Write jumps like {format_jump(self._board, self._board.jumps[0])}."
            )
        return index

    def _names_the_captured(self, jump: Jump, joiner: str, ahead: Line) -> bool:
        """As in "4 to 1 over 2", unless that hole begins a jump of its own."""
        if not ahead or self._numbering.holes.get(ahead[0].label) != jump.over:
            return False
        return not any(token.is_linked or token.gap == joiner for token in ahead[1:])

    def _goes_on(self, joiner: str, token: Token) -> bool:
        """With only spaces or columns to go by, an empty hole is a landing and a peg a start."""
        hole = self._numbering.holes.get(token.label)
        return token.is_linked or (
            token.gap == joiner and hole is not None and not self._position >> hole & 1
        )

    def _hole(self, token: Token) -> Hole:
        hole = self._numbering.holes.get(token.label)
        if hole is None:
            raise UnreadableError(
                f"Jump {len(self._jumps) + 1} has {reprlib.repr(token.label)}, but the "
                f"{self._board.name} board has no such hole{self._aside}."
            )
        return hole

    def _play(self, origin: Token, landing: Token) -> Jump:
        start, end = self._hole(origin), self._hole(landing)
        if not self._start:
            self._start = self._position = self._board.full_but(end)
        jump = self._by_ends.get((start, end))
        if jump is None:
            reason = f"{landing.label} is not two holes from {origin.label} in a straight line"
        elif not self._position >> start & 1:
            reason = f"there is no marble on {origin.label}"
        elif self._position >> end & 1:
            reason = f"{landing.label} is not empty"
        elif not self._position >> jump.over & 1:
            over = next(label for label, hole in self._numbering.holes.items() if hole == jump.over)
            reason = f"there is no marble to jump over on {over}"
        else:
            self._position ^= jump.mask
            self._jumps.append(jump)
            return jump
        text = f"{origin.label}-{landing.label}"
        raise IllegalJumpError(len(self._jumps) + 1, text, reason + self._aside)

    @property
    def _aside(self) -> str:
        name = self._numbering.name
        return "" if name == "names" else f" (in the notation {name})"

    def _merit(self, lines: list[Line]) -> tuple[float, float]:
        """How far the game got and how much looks like jumps, then how many labels are holes."""
        tokens = [token for line in lines for token in line]
        holes = [self._numbering.holes.get(token.label) for token in tokens]
        shaped: set[int] = set()
        for index in range(1, len(holes)):
            if (holes[index - 1], holes[index]) in self._by_ends and tokens[index].is_linked:
                shaped.update((index - 1, index))
            jump = self._by_ends.get((holes[index - 2], holes[index]))
            if jump and index > 1 and jump.over == holes[index - 1]:
                shaped.update((index - 2, index - 1, index))
        merit = len(self._jumps) + _JUMPS_BY_LUCK * len(shaped) / len(holes)
        return merit, 1 - holes.count(None) / len(holes)


def _paired(line: Line) -> Iterator[Token]:
    for index in range(0, len(line), 2):
        first, *rest = line[index : index + 2]
        # A link inside a pair is kept, which makes the label one that no hole has.
        others = "".join(("-" if token.is_linked else ",") + token.label for token in rest)
        yield Token(first.gap, first.label + others)
