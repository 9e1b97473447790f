"""Keeping every gamepad open, and turning a held stick or direction pad into repeated steps."""

import ctypes
import logging
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_FIRST_REPEAT, _REPEAT = 0.35, 0.11
_PUSHED, _LET_GO = 0.6, 0.35
"""Shares of a stick's travel. They differ, so that a stick at the threshold does not chatter."""
_FULL_TRAVEL = 32767


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._stick = [0.0, 0.0]
        self._held: tuple[int, int] | None = None
        self._due = 0.0

    def start(self) -> None:
        """Looking for devices takes a moment, so this waits until the menu is showing."""
        if sys.platform == "win32":
            # Kept loaded, since Wine's has a thread that crashes when SDL unloads it.
            with suppress(OSError):
                ctypes.WinDLL("xinput1_4")
        try:
            controller.init()
        except pygame.error:
            logging.getLogger(__name__).exception("Gamepads cannot be used.")

    def plugged(self) -> None:
        """One came or went."""
        self.hold(None)
        self._open = [pad for pad in self._open if pad.attached()]
        for index in range(controller.get_count()):
            try:
                if (pad := controller.Controller(index)) not in self._open:
                    self._open.append(pad)
            except (pygame.error, RuntimeError):
                logging.getLogger(__name__).info("Device %s is not a gamepad.", index)

    def hold(self, way: tuple[int, int] | None) -> tuple[int, int] | None:
        self._held, self._due = way, _FIRST_REPEAT
        return way

    def tilt(self, axis: int, value: int) -> tuple[int, int] | None:
        """The step that a stick has just begun, if any."""
        self._stick[axis] = value / _FULL_TRAVEL
        x, y = self._stick
        if max(abs(x), abs(y)) < _LET_GO:
            return self.hold(None)
        way = (1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)
        return self.hold(way) if max(abs(x), abs(y)) > _PUSHED and way != self._held else None

    def repeat(self, seconds: float) -> tuple[int, int] | None:
        self._due -= seconds
        if self._held is None or self._due > 0:
            return None
        self._due = _REPEAT
        return self._held
