"""The wait that a player sees for a verdict: `python -m tests.bench.waits`.

Random games are played through the real client, polled once a frame and thinking ahead as the
game does. The player takes `--thinking` seconds between one marble landing and the next jump,
and the wait runs from that jump's landing to its verdict. Time in which the solver would be idle
is skipped, which changes no result.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from contextlib import closing

import psutil

from solver.background.client import SolverClient
from solver.catalogue import BOARDS, CLASSICS
from solver.problem import Verdict
from solver.starts import recommended_start

FRAME_SECONDS = 1 / 60
FLIGHT_SECONDS = 0.25


def run_frames(client, done):
    """Seconds until the condition held."""
    began = time.perf_counter()
    while not done():
        if client.unavailable:
            raise RuntimeError("The solver's process keeps dying.")
        time.sleep(FRAME_SECONDS)
        client.poll()
    return time.perf_counter() - began


def think(client, seconds):
    deadline = time.perf_counter() + seconds
    run_frames(client, lambda: not client.busy or time.perf_counter() >= deadline)


def time_to_verdict(client, problem):
    client.want(client.think_ahead(problem))
    return run_frames(client, lambda: client.solution(problem) is not None)


def play(client, problem, chance, thinking):
    """For each jump: its wait, its verdict, and whether the game could be won before it."""
    spent = time_to_verdict(client, problem)
    while jumps := problem.board.legal_jumps(problem.position):
        think(client, max(0.0, FLIGHT_SECONDS - spent) + thinking)
        was_open = client.solution(problem).verdict is not Verdict.LOST
        problem = problem.at(problem.position ^ chance.choice(jumps).mask)
        spent = time_to_verdict(client, problem)
        yield max(0.0, spent - FLIGHT_SECONDS), client.solution(problem).verdict, was_open


def peak_megabytes(pid):
    """Linux and Windows record the peak. Elsewhere this is the present size."""
    if psutil.LINUX:
        with open(f"/proc/{pid}/status") as status:
            return next(int(line.split()[1]) for line in status if "VmHWM" in line) * 1024 / 1e6
    memory = psutil.Process(pid).memory_info()
    return getattr(memory, "peak_wset", memory.rss) / 1e6


def report_start_up(label):
    with closing(SolverClient()) as client:
        client.start()
        print(f"Ready, {label}: {run_frames(client, lambda: client.ready):.2f} s")


def report_waits(board, games, thinking):
    chance = random.Random(board.name)
    problem = recommended_start(board).problem
    with closing(SolverClient()) as client:
        client.start()
        run_frames(client, lambda: client.ready)
        jumps = [jump for _ in range(games) for jump in play(client, problem, chance, thinking)]
        megabytes = peak_megabytes(client.pid)
    # Every jump from a lost position is known at once, and would only flatter the figures.
    waits = [wait * 1000 for wait, _, was_open in jumps if was_open]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    unknown = sum(verdict is Verdict.UNKNOWN for _, verdict, _ in jumps)
    print(
        f"{board.name}: {len(jumps)} jumps, {unknown} unknown. Of the {len(waits)} from a position"
        f" not yet lost, {sum(map(bool, waits))} waited: median {percentiles[49]:.0f} ms,"
        f" 99% {percentiles[98]:.0f} ms, worst {max(waits):.0f} ms. Peak memory {megabytes:.0f} MB."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--thinking", type=float, default=1.0)
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=CLASSICS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LAST_MARBLE_HOME"] = home
        report_start_up("first launch")
        report_start_up("later launches")
        print(f"{arguments.games} games a board, thinking {arguments.thinking:g} s a jump")
        for name in arguments.boards:
            report_waits(BOARDS[name], arguments.games, arguments.thinking)


if __name__ == "__main__":
    main()
