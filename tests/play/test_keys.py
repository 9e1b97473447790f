"""Shortcuts on each system, and on keyboards with other letters."""

import pygame
import pytest

from game.system import input as game_input
from tests.play.lines import PERFECT

CTRL, ALT, COMMAND = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI


@pytest.fixture
def playing(player):
    player.start("triangle")
    player.play(PERFECT.split()[0])
    return player


def pretend(monkeypatch, platform):
    monkeypatch.setattr(game_input, "sys", type("System", (), {"platform": platform}))


@pytest.mark.parametrize(
    ("platform", "chords"),
    [
        ("darwin", [("h", COMMAND), ("space", COMMAND), ("tab", COMMAND), ("left", CTRL)]),
        ("win32", [("z", COMMAND), ("v", COMMAND), ("left", COMMAND), ("space", ALT)]),
        ("win32", [("tab", ALT), ("escape", CTRL), ("z", CTRL | pygame.KMOD_RALT)]),
    ],
)
def test_the_systems_chords_do_nothing_in_the_game(playing, monkeypatch, platform, chords):
    pretend(monkeypatch, platform)
    for name, held in chords:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=held))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.key.key_code(name), mod=held))
    assert playing.app._input.actions(0) == []


def test_a_mac_has_its_own_shortcuts(playing, monkeypatch):
    pretend(monkeypatch, "darwin")
    playing.key(pygame.K_z, mod=COMMAND | pygame.KMOD_CAPS)
    assert playing.round.cursor == 0
    playing.key(pygame.K_z, mod=COMMAND | pygame.KMOD_LSHIFT)
    assert playing.round.cursor == 1
    playing.click("full-screen-icon")
    for _ in range(2):  # The second press is for the Window menu to answer.
        playing.key(pygame.K_f, mod=COMMAND | CTRL)
        assert not playing.app.shell.settings.fullscreen


@pytest.mark.parametrize(
    ("letter", "place", "undoes"),
    [
        ("\N{CYRILLIC SMALL LETTER YA}", pygame.KSCAN_Z, True),
        ("\N{GREEK SMALL LETTER ZETA}", pygame.KSCAN_Z, True),
        ("z", pygame.KSCAN_Y, True),  # German
        ("w", pygame.KSCAN_Z, False),  # French
    ],
)
def test_undo_on_other_layouts(playing, letter, place, undoes):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        playing.send(kind, key=ord(letter), scancode=place, mod=CTRL)
    assert playing.round.cursor == (0 if undoes else 1)
