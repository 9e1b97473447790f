"""List the ladder of puzzles."""

import argparse

from game.cli.output import print_json, print_table, problem_object
from game.content.puzzles import Puzzle, chapters


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Par is the fewest moves: proven, unless it is marked as the best found."


def run(arguments: argparse.Namespace) -> None:
    if arguments.json:
        puzzles = [
            _puzzle_object(puzzle) | {"chapter": chapter.title}
            for chapter in chapters()
            for puzzle in chapter.puzzles
        ]
        print_json({"puzzles": puzzles})
        return
    for number, chapter in enumerate(chapters(), 1):
        print(f"{number}. {chapter.title}: {chapter.blurb}\n")
        headings = ["Puzzle", "Board", "Position", "Target", "Par"]
        print_table([headings, *map(_puzzle_row, chapter.puzzles)])
        print()


def _puzzle_object(puzzle: Puzzle) -> dict[str, object]:
    problem = puzzle.problem
    return {
        "id": puzzle.id,
        "title": puzzle.title,
        "board": problem.board.name,
        **problem_object(problem),
        "par": puzzle.par.moves,
        "par_proven": puzzle.par.proven,
    }


def _puzzle_row(puzzle: Puzzle) -> list[str]:
    fields = _puzzle_object(puzzle)
    par = f"{puzzle.par.moves}{'' if puzzle.par.proven else ' (best found)'}"
    return [*(str(fields[key]) for key in ("title", "board", "position", "target")), par]
