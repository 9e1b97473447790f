"""Grade the chosen shapes and sort them into chapters: `python -m assets.puzzles.make_ladder`.

The limits are on positions and not on time, so that every machine writes the same table.
"""

import argparse
import json
import tomllib
from pathlib import Path
from typing import Any

from assets.puzzles.grading import chance_of
from assets.tables.writing import write_table
from game.content.puzzles import TABLE
from solver.board import count_moves
from solver.notation import format_moves
from solver.problem import Problem
from solver.reading import parse_board, parse_position, parse_target
from solver.search.budget import Budget
from solver.search.shortest import shortest

SHAPES = Path(__file__).with_name("shapes.toml")
_COLUMNS = ("id", "title", "board", "position", "target")
_MOST_POSITIONS = 3e7
_IN_A_CHAPTER = 15
_NEARLY_SURE = 0.9
"""Above this, chances say little, and a beginner is better served by the fewest marbles first."""

Entry = dict[str, Any]


def entry_of(row: list[str], known: Entry | None = None) -> Entry:
    """What is `known` of the same problem is not worked out again."""
    shape, problem = dict(zip(_COLUMNS, row, strict=True)), _problem_of(*row[2:])
    is_same = known and all(known[key] == shape[key] for key in _COLUMNS[2:])
    entry = (known if known and is_same else shape | _par_of(problem, shape["title"])) | shape
    if "chance" not in entry:
        entry["chance"] = chance_of(problem)
        print(entry["id"], entry["par"], entry["par_proven"], entry["chance"], flush=True)
    return entry


def ladder_of(known: dict[str, Entry]) -> list[Entry]:
    """The chapters, given the entries that are known already, by id."""
    shapes = tomllib.loads(SHAPES.read_text(encoding="utf-8"))
    entries = sorted((entry_of(row, known.get(row[0])) for row in shapes["puzzles"]), key=_place)
    starts = range(0, len(entries), _IN_A_CHAPTER)
    return [
        {"title": title, "blurb": blurb, "puzzles": entries[start : start + _IN_A_CHAPTER]}
        for (title, blurb), start in zip(shapes["chapters"], starts, strict=True)
    ]


def _place(entry: Entry) -> tuple[bool, float, int, str]:
    problem = _problem_of(entry["board"], entry["position"], entry["target"])
    ease = min(entry["chance"], _NEARLY_SURE)
    return problem.has_pattern, -ease, problem.position.bit_count(), entry["id"]


def _problem_of(board_name: str, position: str, target: str) -> Problem:
    board = parse_board(board_name)
    return Problem(board, parse_position(board, position), parse_target(board, target))


def _par_of(problem: Problem, title: str) -> Entry:
    best = shortest(problem, Budget(most_positions=_MOST_POSITIONS))
    if best is None:
        raise SystemExit(f"{title} cannot be solved.")
    solution = " ".join(format_moves(problem.board, best.jumps))
    return {"par": count_moves(best.jumps), "par_proven": best.proven, "solution": solution}


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the ladder's table.")
    parser.add_argument("--again", choices=("chances", "all"), help="what to work out afresh")
    again = parser.parse_args().again
    table = [] if again == "all" else json.loads(TABLE.read_bytes())
    known = {entry["id"]: entry for chapter in table for entry in chapter["puzzles"]}
    if again:
        for entry in known.values():
            entry.pop("chance", None)
    write_table(TABLE, ladder_of(known))


if __name__ == "__main__":
    main()
