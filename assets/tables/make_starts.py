"""Work out where each opening can end: `python -m assets.tables.make_starts`."""

import json

from solver.board import Board, Hole
from solver.catalogue import BOARDS
from solver.classes import finishing_holes
from solver.problem import Problem, Verdict
from solver.search.budget import Budget
from solver.search.fewest_pegs import fewest_pegs
from solver.search.verdict import decide
from solver.starts import TABLE, Start


def _can_end_on(board: Board, hole: Hole, finish: Hole) -> bool:
    verdict = decide(Problem(board, board.full_but(hole), 1 << finish), Budget()).verdict
    if verdict is Verdict.UNKNOWN:
        raise RuntimeError(f"No verdict on {board.name} from {board.hole_names[hole]}.")
    return verdict is Verdict.PERFECT


def _search(board: Board, hole: Hole) -> Start:
    position = board.full_but(hole)
    finishes = [end for end in finishing_holes(board, position) if _can_end_on(board, hole, end)]
    if finishes:
        return Start(board, hole, tuple(finishes), 1)
    best = fewest_pegs(board, position, Budget())
    if not best.proven:
        raise RuntimeError(f"No proven best on {board.name} from {board.hole_names[hole]}.")
    return Start(board, hole, (), position.bit_count() - len(best.jumps))


def derive_starts(board: Board) -> tuple[Start, ...]:
    """Search one hole of each kind, and turn its answer onto the others."""
    starts: dict[Hole, Start] = {}
    for hole in range(board.size):
        if hole not in starts:
            found = _search(board, hole)
            for symmetry in board.symmetries:
                finishes = tuple(sorted(symmetry[finish] for finish in found.finishes))
                starts[symmetry[hole]] = Start(board, symmetry[hole], finishes, found.fewest_pegs)
    return tuple(starts[hole] for hole in range(board.size))


def _line(start: Start) -> str:
    names = start.board.hole_names
    row = {"finishes": [names[hole] for hole in start.finishes], "fewest_pegs": start.fewest_pegs}
    return f'    "{names[start.hole]}": {json.dumps(row)}'


def main() -> None:
    # One start a line, so that a change to the table can be read in a diff.
    blocks = (
        f'  "{name}": {{\n' + ",\n".join(map(_line, derive_starts(board))) + "\n  }"
        for name, board in BOARDS.items()
    )
    TABLE.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
