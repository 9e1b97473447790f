"""Find the solution with the fewest moves."""

import argparse

from game.cli import options
from game.cli.output import goal_in_words, line_object, print_json, print_line, print_problem
from game.cli.progress import shown_budget, start_clock
from solver.board import Jump, count_moves
from solver.problem import Problem
from solver.search.budget import OutOfBudgetError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_problem(parser)
    options.add_seconds(parser)


def run(arguments: argparse.Namespace) -> None:
    problem = options.problem_from(arguments)
    if not arguments.json:
        print_problem(problem)
    began = start_clock()
    jumps, proven = _search(problem, arguments.seconds)
    if arguments.json:
        moves = None if jumps is None else count_moves(jumps)
        print_json({"moves": moves, "proven": proven} | line_object(problem, jumps or (), began))
    else:
        print(_in_words(problem, jumps is not None, proven))
        print_line(problem, jumps or ())


def _search(problem: Problem, seconds: float) -> tuple[tuple[Jump, ...] | None, bool]:
    """The best line found, if any, and whether that is proved to be all there is to find."""
    from solver.search.shortest import shortest

    try:
        with shown_budget(seconds) as budget:
            best = shortest(problem, budget)
    except OutOfBudgetError:
        return None, False
    return (None, True) if best is None else (best.jumps, best.proven)


def _in_words(problem: Problem, found: bool, proven: bool) -> str:
    goal = goal_in_words(problem)
    if found and proven:
        return f"The fewest moves possible to end {goal}."
    if proven:
        return f"The game cannot end {goal}."
    limit = "the search ran out of time (see --seconds) or of memory"
    if found:
        return f"The fewest moves found to end {goal}.\nNot proved: {limit}."
    return f"No way to end {goal} was found before {limit}."
