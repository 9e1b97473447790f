"""Real processes: killed, racing each other, and short of room or of rights."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.model.store.database import FILE_NAME, Database
from tests.store.games import COPY, VERSION_1_FILES, dump, notices, random_round

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@pytest.fixture
def start():
    processes = []

    def start_player(*arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "tests.store.player", *arguments],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        processes.append(process)
        return process

    yield start_player
    for process in processes:
        with process:
            process.kill()


def test_a_kill_loses_at_most_the_save_in_flight(start, launch, tmp_path):
    chance = random.Random(1)
    for _ in range(6):
        player = start("endless", tmp_path)
        first = player.stdout.readline()
        time.sleep(chance.uniform(0, 0.03))
        player.kill()
        confirmed = int((first + player.stdout.read()).split()[-1])
        store = launch()
        saved = store.load("a")
        assert saved.hints in (confirmed, confirmed + 1)
        assert saved == replace(random_round(saved.hints, "triangle"), hints=saved.hints)
        assert notices(store) == []


def test_a_save_reaches_the_disk_without_a_flush(start, launch, tmp_path):
    start("unflushed", tmp_path)
    give_up = time.perf_counter() + 30
    while not launch().slots() and time.perf_counter() < give_up:
        time.sleep(0.05)
    assert launch().load("a") == random_round(1)


@posix_only
def test_a_kill_at_any_step_of_a_migration_leaves_one_version_or_the_other(start, tmp_path):
    assert start("killed_migrating", tmp_path).wait() == 0
    homes = sorted(tmp_path.iterdir(), key=lambda home: int(home.name))
    old, new = dump(VERSION_1_FILES[0]), dump(homes[-1] / FILE_NAME)
    assert new[0] == (2,)
    left_behind = {path.name for home in homes for path in home.iterdir()}
    assert {f"{FILE_NAME}-journal", "saved-version-1.part"} < left_behind
    for home in homes:
        assert dump(home / FILE_NAME) in (old, new)
        assert not (home / COPY).exists() or dump(home / COPY) == old
        Database(home).upgrade()
        assert {path.name: dump(path) for path in home.glob("*.sqlite3")} == {
            FILE_NAME: new,
            COPY: old,
        }
        assert not list(home.glob("*.part"))


@pytest.mark.parametrize("kind", ["new", "damaged", "old"])
def test_two_copies_at_once_lose_nothing(start, launch, tmp_path, kind):
    old = VERSION_1_FILES[0]
    at_first = {"new": b"", "damaged": b"garbage" * 999, "old": old.read_bytes()}[kind]
    (tmp_path / FILE_NAME).write_bytes(at_first)
    players = [start("rival", tmp_path, name) for name in ("one", "other")]
    for player in players:
        player.stdout.readline()
    for player in players:
        print(file=player.stdin, flush=True)
    assert [player.wait() for player in players] == [0, 0]
    store = launch()
    assert notices(store) == []
    assert (store.load("one").id, store.load("other").id) == ("one-39", "other-39")
    assert store.load("shared") in (store.load("one"), store.load("other"))
    assert len(store.finished()) == 80 + (kind == "old")
    set_aside = [path.read_bytes() for path in tmp_path.glob("damaged-*")]
    assert set_aside == [at_first] * (kind == "damaged")
    assert list(map(dump, tmp_path.glob("saved-*"))) == [dump(old)] * (kind == "old")


@pytest.fixture(params=[1, 2], ids=["version-1", "version-2"])
def folder(request):
    """With eight finished games. Not `tmp_path`, whose parents are closed to other users."""
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(VERSION_1_FILES[1], Path(name) / FILE_NAME)
        if request.param == 2:
            Database(Path(name)).upgrade()
        yield Path(name)


def play_where_saving_fails(player):
    saved, (notice,), slots, finished, helped = json.loads(player.stdout.read())
    assert "cannot save" in notice
    assert (saved, slots[:2], finished, player.wait()) == (False, ["new", "classic/english"], 8, 0)
    assert "english|d3 d4 d6|d4" in helped


@posix_only
def test_a_full_disk_is_reported_and_the_game_is_saved_once_there_is_room(start, launch, folder):
    play_where_saving_fails(start("full_disk", folder))
    store = launch(folder)
    assert (store.load("new"), notices(store)) == (random_round(2), [])
    assert {path.name for path in folder.iterdir()} == {FILE_NAME, COPY}
    assert dump(folder / COPY) == dump(VERSION_1_FILES[1])


@posix_only
@pytest.mark.parametrize("mode", [0o555, 0o777], ids=["folder-too", "file-only"])
def test_a_read_only_file_is_read_and_reported(start, folder, mode):
    (folder / FILE_NAME).chmod(0o444)
    folder.chmod(mode)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    play_where_saving_fails(start("read_only", folder))
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
