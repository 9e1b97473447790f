"""Starts a packaged game as a player would, and watches its processes."""

import os
import pwd
import subprocess
import time
from contextlib import contextmanager

import psutil

from tests.desktop import NO_BUS, is_alive, wait_for
from tests.systems.rehearsal import PATIENCE, Onlooker, Rehearsal

SCREEN = (1920, 1080)


class User:
    """An ordinary user with an empty home: `nobody`, if this is run as root."""

    def __init__(self, home):
        self.home = home
        home.mkdir()
        self._identity = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(home, nobody.pw_uid, nobody.pw_gid)
            self._identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def start(self, *command, variables=None, **options):
        environment = {"HOME": str(self.home), **NO_BUS, **(variables or {})}
        return subprocess.Popen(command, cwd="/", env=environment, **self._identity, **options)

    def output(self, *command):
        with self.start(*command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            text = process.stdout.read()
        assert process.returncode == 0, (command, text)
        return text


class Launch:
    def __init__(self, screen, process):
        self._screen, self.process = screen, process
        self.onlooker = Onlooker(screen, process, (0, 0, *SCREEN))

    def family(self):
        game = psutil.Process(self.process.pid)
        return [game, *game.children(recursive=True)]

    def play_by_hints(self):
        self.onlooker.play_to_perfect()
        windows = self._screen.xdotool("search", "--onlyvisible", "--class", "last-marble").split()
        assert len(windows) == 1, windows

    def background_seconds(self):
        """The processor time that the background processes take before they fall idle."""
        previous, children = -1.0, self.family()[1:]
        while (spent := sum(sum(child.cpu_times()[:2]) for child in children)) > previous:
            previous = spent
            time.sleep(1)
        return spent

    def end(self, killed=False):
        children = self.family()[1:]
        if killed:
            self.process.kill()
        else:
            self._screen.xdotool("key", "alt+F4")
            assert self.process.wait(PATIENCE) == 0
        wait_for(lambda: not any(map(is_alive, children)), patience=10)


@contextmanager
def launched(program, user, screen):
    """The game at its menu, and the seconds that it took to get there."""
    # A pointer over the Start button would light it up.
    screen.xdotool("mousemove", 0, 0)
    menu = Rehearsal(SCREEN).menu
    wait_for(lambda: not Onlooker(screen, None, (0, 0, *SCREEN)).sees(menu))
    began = time.perf_counter()
    with user.start(program, variables={"DISPLAY": screen.environment["DISPLAY"]}) as process:
        try:
            launch = Launch(screen, process)
            launch.onlooker.wait_to_see(menu)
            yield launch, time.perf_counter() - began
        finally:
            process.kill()
