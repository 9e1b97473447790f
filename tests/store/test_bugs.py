"""Exceptions that nobody expected, in the store's thread."""

import time
from dataclasses import replace

import pytest

from game.model.store import store as store_module
from game.model.store.database import Database
from tests.store.games import keep_games, notices, random_round, sql


def tracebacks(caplog):
    return [record.exc_info[0] for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("method", ["read_current", "read_finishes", "check", "upgrade", "write"])
def test_a_bug_is_logged_and_told_once_and_the_work_is_tried_again(
    launch, tmp_path, monkeypatch, caplog, method
):
    keep_games(tmp_path, 2)
    monkeypatch.setattr(store_module, "RETRY_SECONDS", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr(Database, method, lambda *_, **__: 1 / 0)
        store = launch()
        store.save("a", random_round(1))
        assert [store.flush() for _ in range(3)] == [method != "write"] * 3
        (notice,) = notices(store)
        assert "Saving has stopped working" in notice
    give_up = time.perf_counter() + 30
    while not (store.finished() and sql(tmp_path, "SELECT 1 FROM saves")):
        assert time.perf_counter() < give_up
        time.sleep(0.01)
    assert tracebacks(caplog) == [ZeroDivisionError]


@pytest.mark.parametrize(
    ("slot", "fields"),
    [("\ud800", {}), ("bad", {"hints": 2**64}), ("bad", {"seconds": 1j}), ("refused", {})],
    ids=["unencodable", "huge", "wrong-type", "refused"],
)
def test_a_poisonous_row_stops_no_other(launch, tmp_path, caplog, slot, fields):
    keep_games(tmp_path, 2)
    sql(
        tmp_path,
        "CREATE TRIGGER picky BEFORE INSERT ON saves WHEN new.slot = 'refused' "
        "BEGIN SELECT RAISE(ABORT, 'no'); END",
    )
    store = launch()
    store.save("before", random_round(1))
    store.save(slot, replace(random_round(2), **fields))
    store.save("after", random_round(3))
    store.finish("after", random_round(3))
    store.note("score", "a", 1)
    (notice,) = notices(store)
    assert "stopped working" in notice
    assert not store.flush()
    other = launch()
    assert notices(other) == []
    assert (other.slots(), other.notes("score")) == (["after", "before"], {"a": 1})
    assert (len(store.finished()), len(other.finished()), len(tracebacks(caplog))) == (3, 3, 1)
    store.save(slot, random_round(2))
    assert store.flush() == (slot == "bad")
