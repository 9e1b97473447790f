"""The layout of a screen with a board on it: beside the board, or below it when upright."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.layout import Box, Frame

_PANEL_WIDTH = 440
_PANEL_HEIGHT_UPRIGHT = 480


@dataclass(frozen=True)
class Stage:
    board: pygame.Rect
    """In pixels; the rest are in units."""
    title: Box
    subtitle: Box
    figures: Box
    message: Box
    main_action: Box
    actions: Box
    links: Box


@lru_cache(maxsize=1)
def stage_for(frame: Frame) -> Stage:
    return _upright(frame) if frame.portrait else _wide(frame)


def _wide(frame: Frame) -> Stage:
    whole = frame.whole
    side = min(whole.height - 30, whole.width - _PANEL_WIDTH - 100)
    gap = min(110, 30 + (whole.width - side - _PANEL_WIDTH - 100) / 4)
    both = whole.centred(side + gap + _PANEL_WIDTH + 20, side)
    panel = both.strip(side + gap, _PANEL_WIDTH).centred(_PANEL_WIDTH, 770)
    return Stage(
        board=both.strip(0, side).pixels(frame.scale),
        title=panel.band(0, 86),
        subtitle=panel.band(86, 40),
        figures=panel.band(152, 100),
        message=panel.band(276, 150),
        main_action=panel.band(450, 84),
        actions=panel.band(550, 74),
        links=panel.band(706, 62),
    )


def _upright(frame: Frame) -> Stage:
    whole = frame.whole.band(84)
    side = min(whole.width - 40, whole.height - _PANEL_HEIGHT_UPRIGHT - 50)
    both = whole.centred(side, side + _PANEL_HEIGHT_UPRIGHT + 50)
    panel = both.band(side + 26, _PANEL_HEIGHT_UPRIGHT).centred(830, _PANEL_HEIGHT_UPRIGHT)
    return Stage(
        board=both.band(0, side).pixels(frame.scale),
        title=panel.band(0, 86).strip(0, 430),
        subtitle=panel.band(84, 40).strip(0, 430),
        figures=panel.band(20, 100).strip(450),
        message=panel.band(150, 100),
        main_action=panel.band(274, 92).strip(0, 380),
        actions=panel.band(274, 92).strip(394),
        links=panel.band(396, 68),
    )
