"""Copying and pasting while another program holds the clipboard."""

from datetime import date
from unittest.mock import Mock

import pygame
import pytest

from tests.play.lines import PERFECT

HELD = "Another program is holding the clipboard"


def a_review(player):
    player.start("triangle")
    player.play(PERFECT)
    player.click("review")
    return "copy-game"


def the_days_card(player):
    player.visit("daily", "triangle")
    for _ in range(3):
        player.follow_hints()
        player.click("next")
    return "copy-result"


def the_calendar(player):
    player.visit("daily", "triangle")
    player.follow_hints()
    player.click("back")
    return "copy-result"


def a_drawn_board(player):
    player.visit("solve-my-board", "more-tools", "tool:shape")
    return "copy"


@pytest.mark.parametrize("reach", [a_review, the_days_card, the_calendar, a_drawn_board])
def test_a_copy_that_fails_says_so_until_one_works(player, monkeypatch, reach):
    monkeypatch.setattr("game.model.days.today", lambda: date(2027, 3, 8))
    key = reach(player)
    label = player.controls()[key].label
    with monkeypatch.context() as patch:
        patch.setattr(pygame.scrap, "put_text", Mock(side_effect=pygame.error))
        player.click(key, key)
    assert player.sees(HELD) and len(player.app.shell.notices) == 1
    assert player.controls()[key].label == label and not player.sees("Copied")
    pygame.scrap.put_text("old")
    player.click(key)
    assert not player.sees(HELD) and pygame.scrap.get_text() != "old"


@pytest.mark.parametrize("by_button", [True, False])
def test_a_paste_that_fails_says_so_and_leaves_the_board(player, monkeypatch, by_button):
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=pygame.error))
    player.visit("solve-my-board", "clear", "more-tools")
    if by_button:
        player.click("paste")
    else:
        player.key(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert player.sees(HELD) and player.scene.setup.position == 0
