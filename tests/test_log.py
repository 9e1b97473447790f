"""The log, and the notices that go with it."""

import logging
import sys
import threading

import pygame
import pytest

from game.system import log
from game.system.sounds import Sounds


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("LAST_MARBLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "errors.log"


def fail_in_a_thread():
    thread = threading.Thread(target=lambda: 1 / 0, name="dusting")
    thread.start()
    thread.join()


def test_with_nothing_to_write_nothing_is_made(file):
    with log.keeping_log():
        assert log.take_notice() is None
    assert not file.parent.exists()


def test_a_failed_thread_is_logged_each_time_and_told_once(file):
    with log.keeping_log():
        fail_in_a_thread()
        fail_in_a_thread()
        assert log.take_notice() == "Part of the game has stopped working (dusting)."
        assert log.take_notice() is None
    assert file.read_text().count("ZeroDivisionError") == 2


def test_the_log_stays_small(file):
    with log.keeping_log():
        for number in range(100):
            logging.getLogger("any.module").error("%s entry %d", "x" * 10_000, number)
    sizes = {path.name: path.stat().st_size for path in file.parent.iterdir()}
    assert sizes.keys() == {"errors.log", "errors.log.1"}
    assert max(sizes.values()) <= log.MOST_BYTES
    assert "entry 99" in file.read_text()


@pytest.mark.parametrize("obstacle", ["a file for a folder", "a full disk"])
def test_an_unwritable_log_does_no_harm(file, obstacle, capsys):
    if obstacle == "a file for a folder":
        file.parent.touch()
    elif sys.platform == "linux":
        file.parent.mkdir()
        file.symlink_to("/dev/full")
    else:
        pytest.skip("needs /dev/full")
    with log.keeping_log():
        fail_in_a_thread()
        assert "stopped working" in log.take_notice()
        assert "could not be written" in log.whereabouts()
    assert capsys.readouterr().err == ""


def test_the_player_is_told_when_sound_fails(file, monkeypatch):
    monkeypatch.setattr(pygame.mixer, "set_num_channels", lambda count: 1 / 0)
    with log.keeping_log():
        sounds = Sounds()
        sounds.volume = 1
        sounds.play("click")
        sounds.close()
        assert log.take_notice() == "Sound has stopped working."
    assert "ZeroDivisionError" in file.read_text()
