from contextlib import closing

import pytest

from game.render.renderer import Renderer
from solver.background.client import SolverClient
from tests.player import Player


class Lent:
    """A real service that outlives the game which borrows it."""

    def __init__(self, service):
        vars(self)["_service"] = service

    def __getattr__(self, name):
        return getattr(self._service, name)

    def __setattr__(self, name, value):
        setattr(self._service, name, value)

    def close(self):
        pass


@pytest.fixture(scope="package")
def services():
    """Starting a worker and shading the boards for every test would take most of the run."""
    with closing(SolverClient()) as solver, closing(Renderer()) as renderer:
        yield Lent(solver), Lent(renderer)


@pytest.fixture
def launch(tmp_path, monkeypatch, services):
    """Starts the game on this test's own saved data, closing the copy started before."""
    solver, renderer = services
    monkeypatch.setattr("game.app.data_folder", lambda: tmp_path)
    monkeypatch.setattr("game.app.Renderer", lambda: renderer)
    running = []

    def launch(size=(800, 600), own_solver=False):
        while running:
            running.pop().app.close()
        monkeypatch.setattr("game.app.SolverClient", SolverClient if own_solver else lambda: solver)
        running.append(Player(size))
        return running[0]

    yield launch
    for player in running:
        player.app.close()


@pytest.fixture
def player(launch):
    return launch()
