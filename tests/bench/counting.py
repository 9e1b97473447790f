"""Counting and exporting, each as a real command: `python -m tests.bench.counting`.

Also checks the published English figures, which take too long for a test.
"""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

MAIN = Path(__file__).parents[2] / "main.py"
CASES = {
    "count triangle --start 4": {"games": 1_149_568},
    "count english --wins": {"solutions": 40_861_647_040_079_968, "winning_positions": 1_679_072},
    "count english": {"games": 577_116_156_815_309_849_672, "positions": 23_475_688},
    "count european": {"error": "too-large"},
    "export triangle --start 4 --pegs-left all --format csv --out games": {"written": 1_149_568},
}


def measure(line, folder):
    """The command's answer, its seconds by the clock and on the processor, and its peak MB."""
    began, busy, peak = time.perf_counter(), 0.0, 0
    command = [sys.executable, MAIN, *line.split(), "--json"]
    with psutil.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while run.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                busy, peak = sum(run.cpu_times()[:2]), max(peak, run.memory_info().rss)
            time.sleep(0.01)
        return json.load(run.stdout), time.perf_counter() - began, busy, peak / 1e6


def main():
    with tempfile.TemporaryDirectory() as folder:
        # These compile the kernels, if that is still to do.
        measure("count triangle10 --distinct", folder)
        measure("export triangle10 --format csv --out games", folder)
        print("  answer ms   whole s     CPU s   peak MB")
        for line, expected in CASES.items():
            answer, seconds, busy, peak = measure(line, folder)
            assert expected.items() <= answer.items(), answer
            if line == "count english":
                assert answer["by_pegs_left"]["1"] == 81_723_294_080_159_936
                # The quickest loss takes six jumps.
                assert max(map(int, answer["by_pegs_left"])) == 26
            milliseconds = f"{answer['ms']:.1f}" if "ms" in answer else ""
            print(f"{milliseconds:>11}{seconds:10.1f}{busy:10.1f}{peak:10.0f}   {line}", flush=True)


if __name__ == "__main__":
    main()
