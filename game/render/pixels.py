"""Arrays of light, and their way into surfaces.

Colours are linear and lie in the first axis. They are stored with a gamma of 2, which is near
enough to a screen's and costs only a square root.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

# pygame loads this module on first use, which is not safe between threads. Naming it loads it now.
from pygame.surfarray import pixels2d

Field: TypeAlias = NDArray[np.floating[Any]]
Colour: TypeAlias = tuple[int, int, int]
Checkpoint: TypeAlias = Callable[[], None]
"""Called between pieces of work; it raises if the picture is no longer wanted."""

# Small enough to stay in the processor's cache, and to hand the interpreter back often.
_STRIP_PIXELS = 40_000
_NOISE_SIDE = 256


def carry_on() -> None:
    """The checkpoint of work that is never given up."""


def linear(colour: Colour) -> Field:
    return np.square(np.array(colour, np.float32) / 255).reshape(3, 1, 1)


def ramp(value: Field, zero: float, one: float) -> Field:
    """Rises smoothly from 0 to 1 as the value goes from `zero` to `one`."""
    share = np.clip((value - zero) * (1 / (one - zero)), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def length(x: Field, y: Field) -> Field:
    # Several times faster than np.hypot.
    return np.sqrt(x * x + y * y)


def blob(x: Field, y: Field, radius: float) -> Field:
    # The floor keeps out denormal numbers, which are very slow.
    return np.exp(np.maximum((x * x + y * y) * (-1 / radius**2), -20))


def coverage(outside: Field, pitch: float) -> Field:
    """How much of each pixel a shape covers, from the distance outside it in holes."""
    return np.clip(0.5 - outside * pitch, 0, 1)


def by_the_lamp(x: Field, y: Field) -> tuple[Field, Field]:
    """How far each point lies towards the lamp, at the upper left, and to one side of it."""
    return -0.63 * x - 0.776 * y, 0.776 * x - 0.63 * y


def axis(count: int, reach: float) -> Field:
    """The centres of `count` pixels that span from -reach to reach."""
    return (np.arange(count, dtype=np.float32) + 0.5) * (2 * reach / count) - reach


def grid(side: int, reach: float) -> tuple[Field, Field]:
    steps = axis(side, reach)
    return steps[None, :], steps[:, None]


def strips(width: int, height: int, checkpoint: Checkpoint) -> Iterator[slice]:
    rows = max(1, _STRIP_PIXELS // width)
    for top in range(0, height, rows):
        checkpoint()
        yield slice(top, min(top + rows, height))


@cache
def _lattice() -> Field:
    return np.random.default_rng(1697).random(_NOISE_SIDE**2, np.float32) * 2 - 1


def noise(x: Field, y: Field) -> Field:
    """Smooth noise between -1 and 1, with features about one unit across."""
    left, top = np.floor(x), np.floor(y)
    across, down = ramp(x - left, 0, 1), ramp(y - top, 0, 1)
    corner = left.astype(np.intp) + top.astype(np.intp) * _NOISE_SIDE
    a, b, c, d = (
        _lattice().take((corner + step) & (_NOISE_SIDE**2 - 1))
        for step in (0, 1, _NOISE_SIDE, _NOISE_SIDE + 1)
    )
    upper = a + (b - a) * across
    return upper + (c + (d - c) * across - upper) * down


def write(surface: pygame.Surface, rows: slice, light: Field, alpha: Field | None = None) -> None:
    """Fill these rows of a 32-bit surface."""
    levels = (np.sqrt(np.clip(light, 0, 1)) * 255 + 0.5).astype(np.uint32)
    red, green, blue, opacity = surface.get_shifts()
    packed = levels[0] << red | levels[1] << green | levels[2] << blue
    if alpha is not None:
        packed = packed | (np.clip(alpha, 0, 1) * 255 + 0.5).astype(np.uint32) << opacity
    pixels2d(surface).T[rows] = packed


def sprite(light: Field, alpha: Field) -> pygame.Surface:
    surface = pygame.Surface(alpha.shape[::-1], pygame.SRCALPHA, 32)
    write(surface, slice(None), light, alpha)
    return surface


def layered(*layers: tuple[Field, Field]) -> pygame.Surface:
    """A sprite from pairs of light and alpha, the lowest first."""
    tone: Field = np.zeros((3, 1, 1), np.float32)
    cover: Field = np.zeros((1, 1), np.float32)
    for light, alpha in layers:
        # Mixed as the blitter would mix them, after the gamma.
        tone = tone + (np.sqrt(light) - tone) * alpha
        cover = cover + (1 - cover) * alpha
    return sprite(np.square(tone / np.maximum(cover, 1e-4)), cover)
