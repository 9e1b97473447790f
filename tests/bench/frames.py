"""The window's speed, on a real X desktop: `python -m tests.bench.frames`."""

import os
import random
import sys
import tempfile
import time
from contextlib import closing

import numpy as np
import psutil

from game.app import App
from game.system.pace import Pace
from game.system.window import Window
from solver.catalogue import BOARDS
from solver.problem import Problem
from solver.starts import recommended_start
from tests.desktop import desktop
from tests.player import Player

# Xvfb has no refresh rate, so the game is told one.
SCREENS = {
    "1080p, 60 Hz": ((1920, 1080), 60),
    "1080p, 120 Hz": ((1920, 1080), 120),
    "1080p, 144 Hz": ((1920, 1080), 144),
    "4K, 60 Hz": ((3840, 2160), 60),
}


class TimedPlayer(Player):
    """Runs the game's own frames at its own pace, and times them."""

    def __init__(self, size):
        self.forget()
        self.before_frame = lambda: None
        self._pace, self._seconds, self._shown_at = Pace(), 0.0, None
        super().__init__(size)

    def forget(self):
        self.work, self.flips, self.intervals = [], [], []

    def frames(self, count=1, seconds=None):
        for _ in range(count):
            self.before_frame()
            self._seconds = self._pace.wait(self._show_frame())

    def wait(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.frames()

    def _show_frame(self):
        app, stepped = self.app, None

        def step(seconds):
            nonlocal stepped
            drew = App.step(app, seconds)
            stepped = time.perf_counter() if drew else None
            return drew

        app.step, began = step, time.perf_counter()
        length = app.show_frame(self._seconds)
        now = time.perf_counter()
        if stepped:
            self.work.append(1000 * (stepped - began))
            self.flips.append(1000 * (now - stepped))
            if self._shown_at:
                self.intervals.append(1000 * (now - self._shown_at))
        self._shown_at = stepped and now
        return length

    def report(self, what):
        work = "median {:.1f}, 99% {:.1f}, worst {:.1f}".format(
            *np.percentile(self.work, [50, 99, 100])
        )
        spread = " ".join(f"{ms:.1f}" for ms in np.percentile(self.intervals, [1, 10, 50, 90, 99]))
        print(
            f"  {what}, {len(self.work)} frames, in ms: work {work}; handing over to X, median "
            f"{np.median(self.flips):.1f}; intervals at 1, 10, 50, 90 and 99%: {spread}, "
            f"mean {np.mean(self.intervals):.2f}"
        )
        self.forget()


def keep_solver_loaded(player):
    """Put hard problems behind whatever the game asks, so that the solver never rests."""
    solver, board, rng = player.app.shell.solver, BOARDS["wiegleb45"], random.Random(1)
    want, chores = solver.want, []

    def chore():
        opening = recommended_start(board).problem
        position = opening.position
        for _ in range(10):
            position ^= rng.choice(board.legal_jumps(position) or board.jumps).mask
        return Problem(board, position, opening.target)

    def top_up():
        chores[:] = [each for each in chores if solver.solution(each) is None]
        chores.extend(chore() for _ in range(4 - len(chores)))

    solver.want = lambda questions: want([*questions, *chores])
    player.before_frame = top_up


def measure_frames(size, refresh_rate):
    Window.refresh_rate = refresh_rate
    player = TimedPlayer(size)
    with closing(player.app):
        player.click("full-screen-icon", "sound-icon")
        player.until(lambda: player.app.window.surface.size == size)
        player.start("european")
        player.hint()
        player.settle()
        worker = psutil.Process(player.app.shell.solver.pid)
        # On a first launch it goes on compiling for a few seconds, on a second thread.
        player.until(lambda: worker.cpu_percent(0.3) < 5)
        for loaded in (False, True):
            if loaded:
                player.click("play-again")
                player.settle()
                keep_solver_loaded(player)
            player.forget()
            worker.cpu_percent()
            while not player.round.is_over:
                jump = player.hint()
                player.drag(jump.start, jump.end)
                player.wait(0.2)
            player.report(f"jumps, with the solver at {worker.cpu_percent():.0f}%")
        player.wait(4)
        player.click("play-again")
        player.wait(2)
        player.report("the celebration and a restart")
        print(f"  memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")

        player.click("full-screen-icon")
        player.forget()
        for step in range(60):
            player.resize((size[0] - 300 - 8 * step, size[1] - 200 - 4 * step))
        player.settle()
        player.report("resizing")


_FIRST_FRAME = """
import time
from game.app import App
app = App()
app.step(0)
app.window.native.flip()
print(time.time())
while app.shell.renderer.busy:
    time.sleep(0.016)
    app.step(0.016)
app.step(0.016)
print(time.time())
app.close()
"""


def measure_launch_and_rest(screen):
    began = time.time()
    menu, shaded = (
        float(line) - began for line in screen.run(sys.executable, "-c", _FIRST_FRAME).stdout
    )
    print(f"  menu drawn after {menu:.2f} s, with its pictures after {shaded:.2f} s")
    game = screen.launch()
    time.sleep(3)
    screen.xdotool("key", "Return", "Return", "h")
    time.sleep(4)
    window = psutil.Process(game.pid)
    print(f"  at rest with a hint showing: {window.cpu_percent(5):.1f}% of a core")
    game.terminate()


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LAST_MARBLE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        if len(sys.argv) > 1:
            measure_frames(*SCREENS[sys.argv[1]])
            return
        for name, (size, refresh_rate) in SCREENS.items():
            print(name)
            with desktop(size) as screen:
                command = sys.executable, "-m", "tests.bench.frames", name
                child = screen.run(*command, SDL_AUDIODRIVER="dummy")
                print(child.stdout.read(), end="")
                if refresh_rate == 60:
                    measure_launch_and_rest(screen)


if __name__ == "__main__":
    main()
