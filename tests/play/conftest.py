import pytest

from tests.player import Player


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the game on this test's own saved data, closing the copy started before."""
    monkeypatch.setattr("game.app.data_folder", lambda: tmp_path)
    running = []

    def launch(size=(800, 600)):
        while running:
            running.pop().app.close()
        running.append(Player(size))
        return running[0]

    yield launch
    running[0].app.close()


@pytest.fixture
def player(launch):
    return launch()
