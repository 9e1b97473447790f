"""Hints and verdicts on the further boards: `python -m tests.bench.boards`.

Everything goes through the real client, polled once a frame, with no thinking ahead. Hints are
followed to the end from one solvable start of each kind. Then random games are played from the
recommended start until they are proved lost or a verdict is `unknown`, since a jump from a lost
position needs no search and would only flatter the figures.
"""

import argparse
import random
import statistics
from contextlib import closing

from solver.background.client import SolverClient
from solver.catalogue import BEST_KNOWN, BOARDS, CLASSICS
from solver.problem import Verdict
from solver.starts import recommended_start, starts_of
from tests.bench.waits import peak_megabytes, run_frames


def ask(client, problem):
    """The solution, and the seconds that it took."""
    client.want([problem])
    seconds = run_frames(client, lambda: client.solution(problem) is not None)
    return client.solution(problem), seconds


def longest_wait_for_a_hint(client, problem):
    waits = []
    while problem.position != problem.target:
        solution, seconds = ask(client, problem)
        if solution.verdict is not Verdict.PERFECT:
            raise RuntimeError(f"Hints led to a {solution.verdict} verdict: {problem}")
        waits.append(seconds)
        problem = problem.at(problem.position ^ solution.jumps[0].mask)
    return max(waits)


def report_hints(client, board):
    first = longest_wait_for_a_hint(client, recommended_start(board).problem)
    slowest = max(
        longest_wait_for_a_hint(client, start.problem)
        for start in starts_of(board)
        if start.finishes and start.hole == min(turn[start.hole] for turn in board.symmetries)
    )
    print(f"  Hints win: {first * 1000:.0f} ms from the recommended start,", end=" ")
    print(f"{max(first, slowest) * 1000:.0f} ms from the slowest.", flush=True)


def random_game(client, problem, chance):
    """The seconds and the verdict after each jump."""
    while jumps := problem.board.legal_jumps(problem.position):
        problem = problem.at(problem.position ^ chance.choice(jumps).mask)
        solution, seconds = ask(client, problem)
        yield seconds, solution.verdict
        if not solution.verdict.is_win:
            return


def report_verdicts(client, board, games):
    problem = recommended_start(board).problem
    answers = [
        answer
        for game in range(games)
        for answer in random_game(client, problem, random.Random(f"{board.name} {game}"))
    ]
    waits = [seconds for seconds, _ in answers]
    unknown = sum(verdict is Verdict.UNKNOWN for _, verdict in answers)
    late = sum(seconds > 1 or verdict is Verdict.UNKNOWN for seconds, verdict in answers)
    print(
        f"  {games} games, {len(answers)} verdicts: {late} not known in 1 s, {unknown} unknown."
        f" Median {statistics.median(waits) * 1000:.0f} ms, worst {max(waits):.2f} s."
        f" Peak memory {peak_megabytes(client.pid):.0f} MB.",
        flush=True,
    )


def main():
    further = [name for name in BEST_KNOWN if name not in CLASSICS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=further)
    arguments = parser.parse_args()
    for name in arguments.boards:
        with closing(SolverClient()) as client:
            client.start()
            print(f"{name}: ready in {run_frames(client, lambda: client.ready):.2f} s")
            report_hints(client, BOARDS[name])
            report_verdicts(client, BOARDS[name], arguments.games)


if __name__ == "__main__":
    main()
