"""Which of a grid's two marks is the marble, and so what position it shows."""

import re
import reprlib
from collections import Counter

from solver.board import Board, Position, position_of
from solver.notation import AmbiguousError, UnreadableError
from solver.reading.grids import Grids
from solver.reading.text import tidy
from solver.reading.words import BLANK_MARKS, MARBLE_WORDS, PEG_MARKS, RING_MARKS
from solver.wording import sentence

_LEGEND = re.compile(
    rf"(?<![^\s(])['\"]?(\S)['\"]? ?(?:=|:| is| are| means) ?(?:an? )?(?:{MARBLE_WORDS})\b"
    rf"|\b(?:{MARBLE_WORDS}) ?(?:=|:| is| are) ?['\"]?([^\s\d])(?![^\s,;)'\"])"
)


def positions_in(found: Grids, peg: str | None) -> list[Position]:
    mark = _peg_mark(found, peg)
    positions = [
        position_of(hole for hole, each in enumerate(grid) if each == mark) for grid in found.grids
    ]
    if not all(positions):
        raise UnreadableError(sentence("The position has no marbles. Write x for a marble."))
    return positions


def check_way_round(board: Board, found: Grids, peg: str | None) -> None:
    """A few crosses among rings are as likely the holes of a game that has just begun."""
    if peg is not None or len(found.grids) > 1 or _legend(found):
        return
    mark, pegs = _peg_mark(found, None), positions_in(found, None)[0]
    rings = (RING_MARKS - {"0"} - found.outside).intersection(found.grids[0]) - {mark}
    most = 3 if "o" in rings else 1
    if rings and pegs.bit_count() <= most and not board.legal_jumps(pegs):
        raise _either(*rings, mark)


def ring_in(found: Grids) -> str | None:
    """The mark that was taken for an empty hole but might be the marble."""
    return next(iter(RING_MARKS.intersection(found.grids[0])), None) if found.grids else None


def _peg_mark(found: Grids, peg: str | None) -> str:
    counts = Counter(mark for grid in found.grids for mark in grid)
    marks = [mark for mark, _ in counts.most_common()]
    if len(marks) > 2:
        raise UnreadableError(
            sentence(
                "The grid has more than two marks: {marks}. Use one mark for a marble and one"
                " for an empty hole.",
                marks=", ".join(map(repr, marks[:4])),
            )
        )
    if peg is not None:
        if tidy(peg) not in marks:
            raise UnreadableError(
                sentence(
                    "The marble's mark is given as {mark}, but the grid has only {marks}.",
                    mark=reprlib.repr(peg),
                    marks=", ".join(map(repr, marks)),
                )
            )
        return tidy(peg)
    if legend := _legend(found):
        return legend
    if " " in marks:
        return max(marks)
    # In a run of grids, the pegs are what there are fewer of as it goes on.
    fewer = [mark for mark in marks if found.grids[0].count(mark) > found.grids[-1].count(mark)]
    if fewer and fewer[0] in RING_MARKS - {"0"}:
        return fewer[0]
    inside = [mark for mark in marks if mark not in found.outside]
    if len(marks) == 1:
        return marks[0] if marks[0] in PEG_MARKS else ""
    pegs = [mark for mark in marks if mark in PEG_MARKS]
    if len(pegs) == 1 and pegs[0] in inside and (RING_MARKS | BLANK_MARKS).intersection(marks):
        return pegs[0]
    if len(inside) == 1 and found.outside <= RING_MARKS | BLANK_MARKS:
        return inside[0]
    if fewer:
        return fewer[0]
    raise _either(*sorted(marks, key=lambda mark: (mark not in PEG_MARKS, mark not in RING_MARKS)))


def _either(*marks: str) -> AmbiguousError:
    return AmbiguousError(
        sentence(
            "Either {first} or {second} could be the marble. Say which with --peg.",
            first=repr(marks[0]),
            second=repr(marks[1]),
        ),
        marks=marks,
    )


def _legend(found: Grids) -> str | None:
    """The mark that the text itself calls a marble, as in "o = peg"."""
    said = {"".join(marks) for marks in _LEGEND.findall(f"{found.above}\n{found.below}")}
    marks = said.intersection(found.grids[0])
    return marks.pop() if len(marks) == 1 else None
