"""A long run of the monkey, watching memory: `python -m tests.bench.monkey [EVENTS [SEED]]`."""

import os
import sys
import tempfile
from contextlib import closing

import psutil

from game.scenes.play.day_done import DayDone
from tests.monkey import Monkey
from tests.play.tour import tour
from tests.player import Player


def main(events=200_000, seed=0):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LAST_MARBLE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["BROWSER"] = "true"  # Random clicks may reach a Print button.
        player = Player()
        with closing(player.app):
            # No monkey would win all three of a day's puzzles by itself.
            next(None for _ in tour(player) if isinstance(player.scene, DayDone))
            monkey = Monkey(player, seed)
            for _ in range(10):
                monkey.run(events // 10)
                megabytes = psutil.Process().memory_info().rss / 1e6
                print(
                    f"{monkey.events} events, {monkey.checks} checks, {megabytes:.0f} MB",
                    flush=True,
                )
            print("Screens:", *sorted(monkey.screens))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
