"""The blocks that the lessons teach, in every place where they fit on a board."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from solver.board import Board, Jump, Position, position_after, position_of
from solver.plans import Step, StepKind

# Each is a run of jumps between squares, with the helper's two jumps in capitals. The helper may
# as well start on the far side, and then makes the same two in the other order.
_ROUTINES = (
    (StepKind.THREE, "A3-C3 b1-b3 C3-A3"),
    (StepKind.SIX, "c1-c3 D3-B3 a2-c2 a1-c1 c1-c3 B3-D3"),
    (StepKind.ELL, "C2-C4 a3-c3 d3-b3 a1-a3 a3-c3 C4-C2"),
)


@lru_cache(maxsize=32)
def blocks_on(board: Board) -> tuple[Step, ...]:
    if board.lattice != "square":
        return ()
    holes = {complex(*cell): hole for hole, cell in enumerate(board.cells)}
    blocks: dict[tuple[Position, Position, int], Step] = {}
    for kind, routine in _ROUTINES:
        for way, origin in product(_ways(routine), holes):
            ends = [(holes.get(origin + start), holes.get(origin + end)) for start, end in way]
            jumps = tuple(filter(None, map(board.jumps_by_ends.get, ends)))
            if len(jumps) == len(way):
                block = Step(kind, position_after(0, jumps), jumps[-1].end, jumps)
                blocks.setdefault((block.holes, touched_by(jumps), jumps[-1].end), block)
    return tuple(blocks.values())


def touched_by(jumps: tuple[Jump, ...]) -> Position:
    return position_of(hole for jump in jumps for hole in jump)


def _ways(routine: str) -> Iterator[list[tuple[complex, complex]]]:
    """Each turn and mirror image, with the helper on each side, measured from the first square."""
    for far_side, mirrored, turn in product((False, True), (False, True), (1, 1j, -1, -1j)):
        way = []
        for jump in routine.split():
            start, end = (_square(name, mirrored) * turn for name in jump.split("-"))
            way.append((end, start) if far_side and jump.isupper() else (start, end))
        yield [(start - way[0][0], end - way[0][0]) for start, end in way]


def _square(name: str, mirrored: bool) -> complex:
    return complex(ord(name[0].lower()), -int(name[1]) if mirrored else int(name[1]))
