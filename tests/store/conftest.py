import pytest

from game.model.store import Store


@pytest.fixture
def launch(tmp_path):
    """Opens the store in `tmp_path`, as a launch of the game does."""
    stores = []

    def open_store(folder=tmp_path):
        stores.append(Store(folder))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()
